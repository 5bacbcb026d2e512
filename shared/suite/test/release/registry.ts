import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runServer } from 'verdaccio'

/** A real npm registry on loopback. It has no uplink, so it knows only what it is given. */
export async function serveRegistry(dir) {
  mkdirSync(dir, { recursive: true })
  const server = await runServer({
    self_path: dir,
    configPath: join(dir, 'config.yaml'),
    storage: join(dir, 'storage'),
    auth: { htpasswd: { file: join(dir, 'htpasswd') } },
    uplinks: {},
    packages: { '**': { access: '$all', publish: '$authenticated' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`
  const signUp = await fetch(`${url}-/user/org.couchdb.user:maintainer`, {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'maintainer', password: 'rehearsal' }),
  })
  const { token } = await signUp.json()
  return {
    url,
    /** Makes it the only registry that the user of `home` knows. */
    logIn(home, more = '') {
      const login = `${url.replace('http:', '')}:_authToken=${token}`
      writeFileSync(join(home, '.npmrc'), `registry=${url}\n${login}\n${more}`)
    },
    /** The published manifests of a package, by version. */
    async versions(name) {
      return (await (await fetch(`${url}${name}`)).json()).versions ?? {}
    },
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}
