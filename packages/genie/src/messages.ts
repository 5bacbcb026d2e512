/**
 * Genie's errors and warnings, as `[English, Chinese]`. The model and the stored files get the
 * English. `translate` finds a stored text's entry again, so earlier records are translated too.
 */
import type { Language } from '@dsh-quintet/kit/contract'
import { messageOf, Refusal, type RefusalParams } from '@dsh-quintet/kit/errors'
import { LANDING_MESSAGES, LANDING_REFUSALS } from './review/messages.ts'

/** By the code that a page gets. */
export const REFUSALS = {
  ...LANDING_REFUSALS,
  busy: ['{id} is busy. Try again in a moment.', '{id} 正忙，请稍后再试。'],
  cannotWish: [
    'A wish needs an ordinary session in a git repository of yours, and not in a wish’s copy.',
    '许愿需要一个位于你自己 git 仓库里的普通会话，不能在愿望的副本里。',
  ],
  conflict: [
    'It conflicts with {base} in {files}. Nothing was changed.',
    '与 {base} 在 {files} 中冲突，未作任何改动。',
  ],
  changesFilter: [
    'This changes {path}, which one of your git filters runs outside the sandbox. Read the change, and merge it with git.',
    '这项改动涉及 {path}，而你的 git 过滤器会在沙箱之外运行它。请先阅读改动，再用 git 合并。',
  ],
  dirty: [
    '{folder} has uncommitted changes. Commit or stash them first.',
    '{folder} 有未提交的改动，请先提交或 stash。',
  ],
  discarded: ['{id} was discarded. Grant a new wish.', '{id} 已被丢弃，请重新许愿。'],
  elsewhere: [
    '{id} runs in another DSH process. Stop it there.',
    '{id} 在另一个 DSH 进程里运行，请到那里停止。',
  ],
  ended: ['{id} has already ended.', '{id} 已经结束了。'],
  extended: [
    '{branch} has later commits of yours. Merge it with git, to keep them.',
    '{branch} 上还有你后来的提交，请用 git 合并，以免遗漏。',
  ],
  folderGone: ['The folder {folder} has been moved or deleted.', '目录 {folder} 已被移动或删除。'],
  git: ['git could not {step}: {cause}', 'git 执行失败：{cause}'],
  hasGenie: ['That repository already has {name}.', '这个仓库已经有 {name} 了。'],
  holds: [
    'The copy is kept, since it holds {holds}.',
    '副本里还有别处没有的内容，因此保留：{holds}。',
  ],
  noBase: [
    'This wish began on no branch. Merge {branch} yourself.',
    '这个愿望不是从某个分支开始的，请自行合并 {branch}。',
  ],
  noRepository: [
    '{folder} is not in a git working tree. {cause}',
    '{folder} 不在 git 工作区里。{cause}',
  ],
  nothingToCheck: [
    '{id} has no check, or no change to check.',
    '{id} 没有检查命令，或没有可检查的改动。',
  ],
  otherRepository: [
    '{folder} is another repository or a new clone: it has none of these wishes.',
    '{folder} 是另一个仓库或新的克隆，里面没有这些愿望。',
  ],
  outdated: [
    'This has changed since you looked. Review it again.',
    '内容在你查看之后有变化，请重新审阅。',
  ],
  programs: [
    'Running what the repository’s git config names ({programs}) needs approval from the user, on the Genie page.',
    '运行仓库的 git 配置所指定的程序（{programs}）需要你在 Genie 页面上批准。',
  ],
  readOnly: [
    'This session is read-only, and a wish may do no more than its asker.',
    '这个会话是只读的，而愿望的权限不能超过提出它的会话。',
  ],
  rebasing: [
    '{base} is being rebased. Finish or abort that first.',
    '{base} 正在 rebase，请先完成或中止。',
  ],
  relative: ['{folder} is not a full path.', '{folder} 不是完整路径。'],
  unknownGenie: ['That Genie has been deleted.', '这个 Genie 已被删除。'],
  unknownWish: ['There is no wish {id}. List them with genie_wishes.', '没有愿望 {id}。'],
} as const

export const MESSAGES = {
  ...REFUSALS,
  ...LANDING_MESSAGES,

  // Why a wish is not granted. A page shows these when another plugin hands over a task.
  noGit: ['Git is not installed. {advice}', '尚未安装 git。{advice}'],
  adviceRun: ['Run: {command}', '请运行：{command}'],
  adviceSee: ['See https://{page}', '请参阅 https://{page}'],
  tooMany: [
    '{count} wishes are under way. Wait, or stop one.',
    '已有 {count} 个愿望在进行中，请稍候或停止一个。',
  ],
  branchNamedWish: [
    'A branch named wish keeps git from making wish/… branches. Rename it.',
    '名为 wish 的分支使 git 无法创建 wish/… 分支，请给它改名。',
  ],
  noFolder: [
    'There is no such folder: it may have been renamed, moved or deleted.',
    '这个目录不存在，可能已被改名、移动或删除。',
  ],
  noCommit: [
    'The repository has no commit yet. Make a first one.',
    '仓库还没有任何提交，请先提交一次。',
  ],
  partialClone: [
    'This is a partial clone, and a copy could not fetch the files that it lacks. Use a full or a shallow clone.',
    '这是部分克隆，副本无法获取它缺少的文件。请使用完整克隆或浅克隆。',
  ],
  lfs: [
    'This repository uses Git LFS, whose files would not come back with a branch, so Genie does not copy it.',
    '这个仓库使用 Git LFS，这类文件无法随分支带回，因此 Genie 不会复制它。',
  ],
  unknownBase: [
    'There is no branch, tag or commit {name}, here or on the remote.',
    '本地和远程仓库都没有名为 {name} 的分支、标签或提交。',
  ],
  severalRemotes: [
    'There are several remotes ({remotes}) and none is origin. Run git branch --set-upstream-to for {branch}, or set base to HEAD.',
    '有多个远程仓库（{remotes}），但没有 origin。请为 {branch} 运行 git branch --set-upstream-to，或要求从 HEAD 开始。',
  ],
  noDefaultBranch: [
    '{remote} has no default branch. Push one, or set base to a branch or to HEAD.',
    '{remote} 没有默认分支。请推送一个，或要求从某个分支或 HEAD 开始。',
  ],
  fetch: [
    'Could not fetch from {remote}, so the wish was not started.\n{complaint}\n{advice}',
    '无法从 {remote} 获取，因此愿望没有开始。\n{complaint}\n{advice}',
  ],
  advicePush: [
    'Push that branch first, or set base to another branch or to HEAD.',
    '请先推送该分支，或要求从其他分支或 HEAD 开始。',
  ],
  adviceSignIn: [
    'Sign in, with a credential helper or an SSH agent, so that git fetch needs no prompt.',
    '请通过凭据助手或 SSH agent 登录，使 git fetch 不再需要输入。',
  ],
  adviceHostKey: [
    'Connect to the host once with ssh, and accept its key.',
    '请先用 ssh 连接一次该主机，并接受它的密钥。',
  ],
  adviceAddress: [
    'Correct its address with git remote set-url.',
    '请用 git remote set-url 更正它的地址。',
  ],
  adviceNetwork: [
    'Check the network and git fetch, then ask again.',
    '请检查网络和 git fetch，然后再试。',
  ],
  notApproved: [
    '{what} needs approval from the user, who did not give it.',
    '{what}需要你的批准，但你没有批准。',
  ],
  nobodyToApprove: [
    '{what} needs approval from the user, and nobody can be asked here: use DSH Web.',
    '{what}需要你的批准，但这里无法询问，请使用 DSH Web。',
  ],
  runningPrograms: [
    'Running what the repository’s git config names ({programs})',
    '运行仓库的 git 配置所指定的程序（{programs}）',
  ],

  // A wish's `error`.
  budgetSpent: [
    'It was stopped at its budget of {tokens} tokens, and its work so far was collected. If the user wants it to go on, a follow-up continues it with a new budget.',
    '它用完了 {tokens} token 的预算，已被停止，已完成的工作已取回。跟进一次即可带着新的预算继续。',
  ],
  checkStopped: ['Its check was stopped.', '它的检查被中止了。'],
  copyDeleted: [
    'Its copy was deleted before the work was brought back.',
    '工作还没取回，副本就被删除了。',
  ],
  deepSubmodules: [
    'The submodule {path} is nested more than {limit} deep.',
    '子模块 {path} 的嵌套超过了 {limit} 层。',
  ],
  filterFails: [
    'The git filter {name} does not work in a copy, so files would be committed unfiltered. Have it use only absolute paths, committed files and its own filter settings. {complaint}',
    'git 过滤器 {name} 在副本里无法工作，文件会未经过滤就被提交。请让它只依赖绝对路径、已提交的文件和它自己的 filter 配置。{complaint}',
  ],
  filterDiffers: [
    'The git filter {name} gives another result in a copy than in your repository, so files would be committed wrongly. Have it use only absolute paths, committed files and its own filter settings.',
    'git 过滤器 {name} 在副本里的结果与在你的仓库里不同，提交的文件会出错。请让它只依赖绝对路径、已提交的文件和它自己的 filter 配置。',
  ],
  hostStopped: [
    'DSH stopped before it ended. A follow-up takes it up again.',
    '它还没结束，DSH 就停止了。跟进一次即可继续。',
  ],
  notCollected: [
    'Its work could not be brought back, and is still in {folder}. {cause}',
    '它的工作未能取回，仍在 {folder} 里。{cause}',
  ],
  repositoryMoved: [
    'Its repository was no longer at {repo}, so its work is still in {folder}. Give the new folder on the Genie page, or move it back and send a follow-up.',
    '它的仓库已不在 {repo}，因此工作仍在 {folder} 里。请在 Genie 页面填写新目录，或把仓库移回原处后跟进一次。',
  ],
  setupExited: ['The setup command exited {code}: {output}', '准备命令的退出码为 {code}：{output}'],
  setupTimedOut: ['The setup command timed out: {output}', '准备命令超时：{output}'],
  threadGone: ['DSH no longer has its thread.', 'DSH 中已没有它的会话。'],
  tooManyIncluded: [
    '{list} names {count} files; the limit is {limit}. Have a setup command make such files instead.',
    '{list} 指定了 {count} 个文件，上限是 {limit} 个。请改用准备命令来生成这些文件。',
  ],

  // A wish's warnings.
  awaitsSpace: [
    'The disk was full, so its work is still in {folder}. It is brought back once there is room.',
    '磁盘已满，它的工作仍在 {folder} 里，腾出空间后会自动取回。',
  ],
  conflictMarkers: [
    '{branch} may hold an unfinished merge: see the markers in {files}.',
    '{branch} 上可能有未完成的合并，请查看 {files} 中的冲突标记。',
  ],
  leftOutChanges: [
    'Left out: uncommitted changes in {count} file(s) of your checkout. They are still there, and the wish began without them.',
    '未包含：你的检出目录里 {count} 个文件中未提交的改动。它们仍在原处，只是这个愿望开始时没有带上。',
  ],
  leftOutCommits: [
    'Left out: {count} unpushed or unmerged commit(s) on {branch}. Set base to HEAD to start from what is checked out.',
    '未包含：{branch} 上 {count} 个未推送或未合并的提交。若要基于当前检出的内容，请要求从 HEAD 开始。',
  ],
  leftOutRemote: [
    'Left out: {count} new commit(s) on {branch}, since your branch has merged wishes that are not pushed. Pull to have both.',
    '未包含：{branch} 上的 {count} 个新提交，因为你的分支上有已合并但尚未推送的愿望。先 pull 即可两者兼有。',
  ],
  leftOutSubmodule: [
    'Left out: the submodule {path}, which your checkout lacks. To have it in later wishes, run: git submodule update --init --recursive',
    '未包含：子模块 {path}，你的检出里没有它。若要让以后的愿望包含它，请运行：git submodule update --init --recursive',
  ],
  leftOutSubmoduleCommit: [
    'Left out: commit {commit} of the submodule {path}, which your checkout lacks and which could not be fetched. {complaint}',
    '未包含：子模块 {path} 的提交 {commit}，你的检出里没有它，也无法获取。{complaint}',
  ],
  noIdentity: [
    'Git has no user.name or user.email here, so the commits are by Genie.',
    '这里的 git 没有设置 user.name 或 user.email，因此提交的作者是 Genie。',
  ],
  notChecked: ['The check was not run on {branch}.', '没有在 {branch} 上运行检查。'],
  setAside: [
    'The files that were left in its copy are in {folder}.',
    '副本里剩下的文件已移到 {folder}。',
  ],
  setupChanged: [
    'The setup command changed {files}, which will count as the wish’s work.',
    '准备命令改动了 {files}，这些改动会算作愿望的工作。',
  ],
  setupChangesLeftOut: [
    'The setup command changed {files}. That is left out of the wish’s commits, unless the thread commits it or changes the same file.',
    '准备命令改动了 {files}。除非会话自己提交或再改动这些文件，否则它们不会进入愿望的提交。',
  ],
  unread: [
    'It ended before it took up this follow-up: {text}',
    '它还没处理这条跟进就结束了：{text}',
  ],

  // What only a copy holds.
  holdsBranch: ['branch {branch}', '分支 {branch}'],
  holdsChanges: ['uncommitted changes', '未提交的改动'],
  holdsCommits: ['commits of {branch} that the repository lacks', '仓库里没有的 {branch} 的提交'],
  holdsLooseCommits: ['commits on no branch', '不在任何分支上的提交'],
  holdsRepository: ['a repository in {path}', '{path} 里的仓库'],
  holdsStash: ['a stash', '一个 stash'],
  holdsSubmodule: [
    'work in the submodule {path}, which no branch brings back',
    '子模块 {path} 里的工作（无法随分支带回）',
  ],
  holdsUncollected: ['work that was not brought back', '尚未取回的工作'],
  holdsWorktree: ['another worktree', '另一个 worktree'],
} as const

type Key = keyof typeof MESSAGES
type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never
type Names<Named extends Key> = NamesIn<(typeof MESSAGES)[Named][0]>
type Params<Named extends Key> = [Names<Named>] extends [never]
  ? []
  : [Record<Names<Named>, string | number>]

const PLACEHOLDER = /\{(\w+)\}/g
/** These hold another message. */
const NESTED = ['advice', 'cause', 'what']

function fill(template: string, params: RefusalParams = {}): string {
  return template.replace(PLACEHOLDER, (_, name: string) => String(params[name]))
}

export function message<Named extends Key>(key: Named, ...[params]: Params<Named>): string {
  return fill(MESSAGES[key][0], params)
}

export function refusal<Code extends keyof typeof REFUSALS>(
  code: Code,
  ...[params]: Params<Code>
): Refusal {
  return new Refusal(code, fill(REFUSALS[code][0], params), params)
}

function patternOf(template: string): RegExp {
  const escaped = template.replace(/[.*+?^$()|[\]\\]/g, '\\$&')
  return new RegExp(`^${escaped.replace(PLACEHOLDER, '(?<$1>.*?)')}$`, 's')
}

const fixedStart = (template: string): number => `${template}{`.indexOf('{')

/** A text that is none of ours, such as git's or the model service's own words, stays as it is. */
export function translate(text: string, language: Language): string {
  if (language === 'en') return text
  // One that begins with a placeholder would also match a message that quotes it.
  const entries = Object.values(MESSAGES).sort(([a], [b]) => fixedStart(b) - fixedStart(a))
  for (const [english, chinese] of entries) {
    const match = patternOf(english).exec(text)
    if (!match) continue
    const params = { ...match.groups }
    for (const name of NESTED) params[name] &&= translate(params[name], language)
    return fill(chinese, params)
  }
  return text
}

/** For a failure that reaches the user as bare text: from a command, or through another plugin. */
export function rethrowIn(language: Language): (error: unknown) => never {
  return (error) => {
    const text = translate(messageOf(error), language)
    throw text === messageOf(error) ? error : new Error(text, { cause: error })
  }
}
