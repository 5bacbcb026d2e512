# Mends the web profile of the 0.2.1-rc.2 Python wheel, whose bundle misplaces two imports.
# Without the second row the page never finishes loading. No plugin needs this.
- id: office-to-pdf
  disabled: true
# The expression installs a resolve hook before the row is imported, then leaves the row enabled.
- id: workspace-controller
  disabled: !!js >-
    (globalThis.pickerHook ??= process.getBuiltinModule('node:module').registerHooks({ resolve: (name, context, next) => next(name, name === '@deepseek-ai/dsh-host-directory-picker'
    ? { ...context, parentURL: 'file:///snapshot/node/node_modules/@deepseek-ai/dsh/node_modules/@deepseek-ai/dsh-host-directory-picker-browse/lib/index.js' } : context) }), false)
