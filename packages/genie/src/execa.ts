import { lazily } from '@dsh-quintet/kit/lazy'

export const loadExeca = lazily(() => import('execa'))
