import { type Browser, chromium, type Locator, type Page } from 'playwright-core'
import type { Dsh } from './dsh.ts'
import { findChromium } from './machine.ts'
import type { Reply } from './model/script.ts'
import { Session } from './session.ts'
import { until } from './until.ts'

export interface PageOptions {
  locale?: 'en-US' | 'zh-CN'
  colorScheme?: 'light' | 'dark'
  /** The workspace to open. Default: a new one. */
  cwd?: string
}

/** DSH Web in Chromium. Disposing of it fails if the page logged an error. */
export class WebApp {
  readonly page: Page
  readonly cwd: string
  /** A plugin that fails to load or render shows only here: it raises no page error. */
  readonly errors: string[] = []
  readonly #dsh: Dsh
  readonly #browser: Browser

  private constructor(dsh: Dsh, browser: Browser, page: Page, cwd: string) {
    this.#dsh = dsh
    this.#browser = browser
    this.page = page
    this.cwd = cwd
    page.on('pageerror', (error) => this.errors.push(error.message))
    page.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text())
    })
  }

  /** Opens a blank session. */
  static async open(dsh: Dsh, options: PageOptions = {}): Promise<WebApp> {
    const { locale = 'en-US', colorScheme = 'light', cwd = await dsh.workspace() } = options
    await dsh.api.request('workspace', 'create', { path: cwd })
    const browser = await chromium.launch({ executablePath: findChromium() })
    const viewport = { width: 1280, height: 800 }
    const page = await browser.newPage({ locale, colorScheme, viewport })
    page.setDefaultTimeout(30_000)
    // With only a loopback interface the browser is offline, and DSH 0.2 says "Disconnected".
    await page.addInitScript("Object.defineProperty(navigator, 'onLine', { get: () => true })")
    const app = new WebApp(dsh, browser, page, cwd)
    try {
      await page.goto(dsh.url)
      await app.composer.waitFor()
      return app
    } catch (error) {
      await app[Symbol.asyncDispose]()
      throw error
    }
  }

  get composer(): Locator {
    return this.page
      .locator('[data-composer-input][contenteditable=true], textarea:read-write')
      .last()
  }

  draft(): Promise<string> {
    return this.#dsh.runtime.line === '0.2' ? this.composer.innerText() : this.composer.inputValue()
  }

  async submit(text: string): Promise<void> {
    await this.composer.fill(text)
    await this.composer.press('Enter')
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

  async [Symbol.asyncDispose](): Promise<void> {
    const errors = [...this.errors]
    await this.#browser.close()
    if (errors.length > 0) throw new Error(`The page logged errors:\n${errors.join('\n')}`)
  }
}
