import { basename, isAbsolute } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { quote } from 'shell-quote'
import which from 'which'
import type { Config } from '../config.ts'
import { installed } from '../programs.ts'
import type { Sources } from './sources.ts'

export interface Engine {
  dialect: 'latexmk' | 'tectonic'
  /** For the shell, in the paper's folder. */
  command: string
}

type Options = Omit<Config['latex'], 'timeoutMs'>

const PROGRAMS = new Map([
  ['pdflatex', '-pdf'],
  ['xelatex', '-xelatex'],
  ['lualatex', '-lualatex'],
])
const ENGINES = ['auto', 'latexmk', 'tectonic', ...PROGRAMS.keys()]
const NEEDS_XETEX =
  /\\(?:documentclass|LoadClass|usepackage|RequirePackage)\s*(?:\[[^\]]*\]\s*)?\{[^}]*\b(?:ctex\w*|fontspec|xeCJK|unicode-math|polyglossia)\b/
/** A paper that asks which engine it has loads those packages only where they work. */
const BY_ENGINE = /\\if(?:pdftex|xetex|luatex|tutex)\b.{0,2000}?\\fi\b/gis
const INSTALL =
  'On Debian or Ubuntu: sudo apt-get install latexmk texlive-latex-recommended texlive-latex-extra texlive-xetex texlive-bibtex-extra biber lmodern. On macOS: brew install --cask mactex-no-gui.'

function binaryFor(engine: string, workspaceRoot: string): string {
  if (!isAbsolute(engine) && !ENGINES.includes(engine)) {
    throw new Refusal(
      'engine',
      `latex.engine must be one of ${ENGINES.join(', ')}, not "${engine}".`,
    )
  }
  const names =
    engine === 'auto' ? ['latexmk', 'tectonic'] : [PROGRAMS.has(engine) ? 'latexmk' : engine]
  const [binary] = names.flatMap((name) => installed(name, workspaceRoot) ?? [])
  if (binary) return binary
  const [planted] = names.flatMap((name) => which.sync(name, { nothrow: true }) ?? [])
  if (planted) throw new Refusal('engine', `${planted} is inside the workspace, so it is not run.`)
  throw new Refusal('noTex', `No ${names.join(' or ')} is installed. ${INSTALL}`, {
    install: INSTALL,
  })
}

/** A comment names the program, but only ever chooses from the list. */
function programFor(engine: string, sources: Sources): string {
  const head = sources.linesOf(sources.main)?.slice(0, 20).join('\n') ?? ''
  const named = /^\s*%\s*!\s*TEX\s+(?:TS-)?program\s*=\s*(\w+?)(?:mk)?\s*$/im.exec(head)?.[1] ?? ''
  const code = sources.lines.map(({ text }) => text).join('\n')
  const needed = NEEDS_XETEX.test(code.replace(BY_ENGINE, '')) && '-xelatex'
  return PROGRAMS.get(named.toLowerCase()) ?? PROGRAMS.get(engine) ?? (needed || '-pdf')
}

export function engineFor(options: Options, sources: Sources, workspaceRoot: string): Engine {
  const engine = isAbsolute(options.engine) ? options.engine : options.engine.toLowerCase()
  const binary = binaryFor(engine, workspaceRoot)
  // TeX makes fonts on demand and tectonic fetches packages, and the sandbox keeps both from $HOME.
  const cache = `${sources.folder}/.tex-cache`
  const env = ['env', 'TMPDIR=/tmp', `TEXMFVAR=${cache}`, `TECTONIC_CACHE_DIR=${cache}`]
  if (basename(binary).includes('tectonic')) {
    const trust = options.allowShellEscape ? ['-Z', 'shell-escape'] : ['--untrusted']
    const words = [...env, binary, ...trust, '--keep-logs', '--synctex', sources.main]
    return { dialect: 'tectonic', command: quote(words) }
  }
  if (!basename(binary).includes('latexmk')) {
    throw new Refusal('engine', `latex.engine must lead to latexmk or tectonic, not ${binary}.`)
  }
  const words = [
    ...env,
    ...['openout_any=p', 'openin_any=p', 'max_print_line=10000', binary],
    ...(options.allowLatexmkrc ? [] : ['-norc']),
    programFor(engine, sources),
    options.allowShellEscape ? '-shell-escape' : '-no-shell-escape',
    ...[
      '-file-line-error',
      '-interaction=nonstopmode',
      '-halt-on-error',
      '-synctex=1',
      sources.main,
    ],
  ]
  return { dialect: 'latexmk', command: quote(words) }
}
