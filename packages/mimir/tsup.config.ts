import { pluginBundles } from '@dsh-quintet/build/tsup'

export default pluginBundles(import.meta.dirname)
