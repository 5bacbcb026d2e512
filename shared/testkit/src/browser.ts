import type { Page } from 'playwright-core'
import type { Dsh } from './dsh.ts'
import type { Reply } from './model/script.ts'
import { DshPage, openPage, type PageOptions } from './page.ts'
import { Session } from './session.ts'
import { until } from './until.ts'

/** The page of a test's DSH, with the scripted model behind it. */
export class WebApp extends DshPage {
  readonly cwd: string
  readonly #dsh: Dsh

  private constructor(dsh: Dsh, page: Page, cwd: string) {
    super(page)
    this.#dsh = dsh
    this.cwd = cwd
  }

  /** Opens a blank session, by default in a new workspace. */
  static async open(dsh: Dsh, options: PageOptions & { cwd?: string } = {}): Promise<WebApp> {
    const cwd = options.cwd ?? (await dsh.workspace())
    await dsh.api.request('workspace', 'create', { path: cwd })
    return new WebApp(dsh, await openPage(options), cwd).visit(dsh.url)
  }

  draft(): Promise<string> {
    return this.#dsh.runtime.line === '0.2' ? this.composer.innerText() : this.composer.inputValue()
  }

  /** Sends a prompt and gives its session as soon as the model has been asked. */
  async send(text: string, ...replies: Reply[]): Promise<Session> {
    const { model } = this.#dsh
    const earlier = model.steps().length
    model.next(...replies)
    await this.submit(text)
    const { sessionId } = await until('a model request', () => model.steps()[earlier])
    return new Session(this.#dsh, sessionId, this.cwd)
  }

  /** Sends a prompt and waits for its turn to end. */
  async prompt(text: string, ...replies: Reply[]): Promise<Session> {
    const session = await this.send(text, ...replies)
    await session.idle()
    return session
  }

  /** Leaves the page meanwhile, since it logs errors while DSH is down. */
  async restartDsh(): Promise<void> {
    await this.page.goto('about:blank')
    await this.#dsh.restart()
    await this.visit(this.#dsh.url)
  }

  async openSettings(section: string): Promise<void> {
    const name = /^(Settings|设置)$/
    if (this.#dsh.runtime.line === '0.2') {
      await this.page.getByRole('button', { name: /^(Account menu|账[户号]菜单)$/ }).click()
      await this.page.getByRole('menuitem', { name: /^(Settings|设置)/ }).click()
    } else {
      await this.page.getByRole('button', { name }).click()
    }
    await this.page.getByRole('dialog').getByRole('button', { name: section, exact: true }).click()
  }
}
