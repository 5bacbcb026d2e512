export const IDENTITY = { id: 'iris', packageName: '@dsh-quintet/iris' }

export const CARDS_SECTION = 'iris:capabilities'
export const CONTROLS = ['iris_search', 'iris_activate', 'iris_recommend']
