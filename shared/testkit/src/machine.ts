import { probe } from '@deepseek-ai/node-addon-landlock-run'
import { execaSync } from 'execa'
import which from 'which'

/** What a suite may need, with the line that installs it on Debian. */
export const NEEDS = {
  python: { name: 'Python (for DSH 0.2)', install: 'apt-get install python3 python3-venv' },
  chromium: { name: 'Chromium', install: 'apt-get install chromium fonts-noto-cjk' },
  tex: {
    name: 'TeX',
    install:
      'apt-get install latexmk texlive-latex-recommended texlive-latex-extra texlive-xetex texlive-bibtex-extra biber lmodern',
  },
  svg: { name: 'rsvg-convert', install: 'apt-get install librsvg2-bin' },
  sandbox: { name: 'a sandbox', install: 'apt-get install bubblewrap' },
}
export type Need = keyof typeof NEEDS

export function findChromium(): string | undefined {
  const names = [
    process.env.CHROMIUM_BIN,
    'chromium',
    'chromium-browser',
    'google-chrome',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ]
  return names.map((name) => name && which.sync(name, { nothrow: true })).find(Boolean) ?? undefined
}

export function hasTex(): boolean {
  return ['latexmk', 'xelatex', 'biber'].every((name) => which.sync(name, { nothrow: true }))
}

export function hasSvgConverter(): boolean {
  return !!which.sync('rsvg-convert', { nothrow: true })
}

export function hasLandlock(): boolean {
  return process.platform === 'linux' && probe() !== 'unusable'
}

export function hasSandbox(): boolean {
  if (process.platform === 'darwin' || hasLandlock()) return true
  return !execaSync('bwrap', ['--ro-bind', '/', '/', 'true'], { reject: false }).failed
}
