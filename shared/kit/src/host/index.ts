export type { HandOff } from '../contract/between-plugins.ts'
export { type AgentSetup, setUpEachAgent } from './agent-setup.ts'
export {
  hasSession,
  isRunning,
  liveAgent,
  onActivity,
  onSessionEvent,
  resumedAgent,
  sessionHeader,
} from './agents.ts'
export { archivable, archiveSession, unarchiveSession } from './archive.ts'
export {
  type PromptSection,
  promptSections,
  type Shape,
  type Shaper,
  shapeRequests,
} from './assembly.ts'
export { type CommandSpec, registerCommand } from './commands.ts'
export { canCompact, lastEndedTurn, replaceHistory } from './compaction.ts'
export {
  declareHidden,
  followVisibleTools,
  onRevealRequest,
  requestReveal,
  toolDeclarations,
} from './declarations.ts'
export type { Agent, Context, SessionHeader } from './dsh.ts'
export { intercept, listen } from './events.ts'
export { parentOf } from './forks.ts'
export {
  acceptHandOffs,
  announceTakers,
  canHandOff,
  handOff,
  onTakersChange,
} from './hand-offs.ts'
export { canFilterHistory, filterHistory } from './history-filter.ts'
export { HOST_SERVICES, type Host, type PluginIdentity } from './host.ts'
export {
  addedAt,
  answeredCalls,
  forkPoint,
  hasBegun,
  historyBytes,
  positionOf,
  readMessages,
} from './log.ts'
export { onToolsChange, ToolMask } from './mask.ts'
export { type Notice, type Request, retract, steer } from './messages.ts'
export {
  appendableChanges,
  askModel,
  currentModel,
  type ModelChoice,
  namedModel,
  requireModel,
  splitModelName,
} from './models.ts'
export { mountPlugin } from './plugins.ts'
export { type Confirmation, confirm } from './questions.ts'
export { keepWhileSessionsLast } from './retention.ts'
export { defineRole } from './role-setup.ts'
export { type Role, recordRole, roleOf } from './roles.ts'
export { allOf, runConfined } from './shell.ts'
export type { Program, ShellLine } from './shell-dialect.ts'
export { listSkills } from './skills.ts'
export { startHost } from './start.ts'
export { readTurns, sessionsBegunWithout } from './stored-sessions.ts'
export { hourly } from './timers.ts'
export {
  canListTools,
  fixesToolsEarly,
  guardCalls,
  isCodeMode,
  isModelCall,
  isSharedTool,
  toolSchemas,
} from './toolbox.ts'
export { defineTool, giveTools, registerTools, type ToolCall, type ToolSpec } from './tools.ts'
export {
  afterRequest,
  beforeFirstTool,
  beforeStep,
  beforeStop,
  beforeTurn,
  type FinishedTurn,
  followTurns,
  onPromptClaimed,
} from './turns.ts'
export { vetCommand } from './vetting.ts'
export { followWork, turnsIn } from './work.ts'
export { isReadOnly, workingFolder, workspaceFolders } from './workspace.ts'
