export const IDENTITY = { id: 'miopiik', packageName: '@dsh-quintet/miopiik' }
