export const IDENTITY = { id: 'insight-dock', packageName: '@dsh-quintet/insight-dock' }
