export const IDENTITY = { id: 'mimir', packageName: '@dsh-quintet/mimir' }
