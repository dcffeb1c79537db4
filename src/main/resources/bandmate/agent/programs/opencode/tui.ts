// Tells bandmate's pets what OpenCode 2 is doing. It passes on no prompt or tool text.
// It runs in each terminal's own process, and hears the events of all terminals, so it reports only the sessions shown here.
import { dialogDelay } from './dialogs'
import { Sessions, harmless } from './sessions'
import { ENDINGS, type Ending } from './tell'

type Data = {
  sessionID?: string
  parentID?: string
  id?: string
  requestID?: string
  name?: string
  action?: string
  reply?: string
  item?: { type: string }
  form?: { id: string; sessionID: string }
  error?: { type?: string }
  metadata?: { exit?: number }
}

/** The part of a terminal plugin's context that we use. */
type Context = {
  ui: { router: { current(): { sessionID?: string } } }
  data: {
    listen(listener: (event: { details: { type: string; data?: Data } }) => void): () => void
    session: {
      get(session: string): { location?: { directory?: string } } | undefined
      root(session: string): string
      family(session: string): string[]
      status(session: string): 'idle' | 'running'
      permission: { list(session: string): { id: string; action: string }[] | undefined }
      form: { list(session: string): { id: string }[] | undefined }
    }
  }
}

/** A session that is at work. It has the name of each running tool and of each open dialog's tool, by their ids. */
type Turn = { isRefused: boolean; wasIdle: boolean; tools: Map<string, string>; dialogs: Map<string, string> }

/** Opening a session that is already at work or waiting sends no event. */
const ROUTE_POLL_MS = 1_000
const EXECUTION_ENDINGS: Record<string, Ending> = {
  'session.execution.succeeded': 'finished',
  'session.execution.interrupted': 'interrupted',
  'session.execution.failed': 'failed',
}

class Reporter {
  private readonly turns = new Map<string, Turn>()
  private readonly parents = new Map<string, string>()
  /** What is about to start each session's next execution: `user`, `synthetic` or `compaction`. */
  private readonly causes = new Map<string, string>()

  constructor(
    private readonly context: Context,
    private readonly sessions: Sessions,
  ) {}

  hear(type: string, data: Data): void {
    const owner = data.sessionID ?? data.form?.sessionID
    // An MCP server's question belongs to no session, and opens over the shown one.
    const session = owner === 'global' ? this.shownRoot() : owner
    if (session === undefined) return
    if (type === 'session.created' && data.parentID) this.parents.set(session, data.parentID)
    const root = this.rootOf(session)
    if (type === 'session.inbox.enqueued') {
      this.enqueue(session, data.item?.type ?? '')
    } else if (!this.sessions.has(root) && root !== this.shownRoot()) {
      this.causes.delete(session)
    } else if (type === 'session.execution.started') {
      this.begin(session)
    } else if (type.startsWith('session.compaction.')) {
      if (!type.endsWith('.delta')) this.tell(session, [type.endsWith('.started') ? 'compacting' : 'compacted'])
    } else {
      if (!this.sessions.has(root)) this.catchUp()
      const turn = this.turns.get(session)
      if (turn !== undefined) this.followTurn(type, data, session, turn)
    }
  }

  /** Reports the work and the dialogs of the shown session that began before we followed it. */
  catchUp(): void {
    const root = this.shownRoot()
    if (root === undefined) return
    const { family, status, permission, form } = this.context.data.session
    const isNew = !this.sessions.has(root)
    for (const session of new Set([root, ...family(root)])) {
      if (isNew && status(session) === 'running') this.begin(session)
      for (const { id, action } of permission.list(session) ?? []) this.openDialog(session, id, action)
      for (const { id } of form.list(session) ?? []) this.openDialog(session, id, 'question')
    }
  }

  /** A server that dies sends no event. The status can lag behind the events, so it has to be idle at two polls in a row. */
  endLostTurns(): void {
    for (const [session, turn] of this.turns) {
      const isIdle = this.context.data.session.status(session) === 'idle'
      if (isIdle && turn.wasIdle) this.end(session, 'interrupted')
      turn.wasIdle = isIdle
    }
  }

  /** The terminal learns a new session's parent only after that session's first events. */
  private rootOf(session: string): string {
    const parent = this.parents.get(session)
    return parent === undefined ? this.context.data.session.root(session) : this.rootOf(parent)
  }

  private shownRoot(): string | undefined {
    const shown = this.context.ui.router.current().sessionID
    return shown === undefined ? undefined : this.rootOf(shown)
  }

  /** A prompt to a session that is not shown here was typed in another terminal, which reports it from now on. */
  private enqueue(session: string, cause: string): void {
    if (cause === 'user' && this.sessions.has(session) && session !== this.shownRoot()) {
      this.context.data.session.family(session).forEach(member => this.turns.delete(member))
      this.turns.delete(session)
      this.sessions.end(session)
    } else if (!this.turns.has(session)) {
      this.causes.set(session, cause)
    } else if (cause === 'user') {
      this.tell(session, ['queued'])
    }
  }

  /** /compact has an execution of its own, which is no turn. */
  private begin(session: string): void {
    const cause = this.causes.get(session)
    this.causes.delete(session)
    if (cause === 'compaction' || this.turns.has(session)) return
    this.turns.set(session, { isRefused: false, wasIdle: false, tools: new Map(), dialogs: new Map() })
    this.tell(session, [this.isSubagent(session) ? 'subagent-start' : cause === 'synthetic' ? 'resume' : 'prompt'])
  }

  private followTurn(type: string, data: Data, session: string, turn: Turn): void {
    const { id = '', name = '' } = data
    switch (type) {
      case 'session.step.started':
        turn.isRefused = false
        return
      case 'session.tool.input.started':
        return void turn.tools.set(id, name)
      case 'session.tool.called':
        return this.tellOfTool(session, turn, id, ['working'])
      case 'session.tool.success':
        return this.endTool(session, turn, id, Boolean(data.metadata?.exit))
      case 'session.tool.failed':
        return this.endTool(session, turn, id, !turn.isRefused && data.error?.type !== 'aborted')
      case 'permission.asked':
        return this.openDialog(session, id, data.action ?? 'permission')
      case 'form.created':
        return this.openDialog(session, data.form?.id ?? '', 'question')
      case 'permission.replied':
        return this.closeDialog(session, turn, data.requestID ?? '', data.reply === 'reject')
      case 'form.replied':
      case 'form.cancelled':
        return this.closeDialog(session, turn, id, type === 'form.cancelled')
    }
    const ending = EXECUTION_ENDINGS[type]
    if (ending !== undefined) this.end(session, turn.isRefused ? 'interrupted' : ending)
  }

  private end(session: string, ending: Ending): void {
    this.turns.delete(session)
    this.tell(session, this.isSubagent(session) && ending !== 'failed' ? ['subagent-stop'] : ENDINGS[ending])
  }

  private endTool(session: string, turn: Turn, id: string, hasFailed: boolean): void {
    this.tellOfTool(session, turn, id, hasFailed ? ['tool-end', 'failed'] : ['tool-end'])
    turn.tools.delete(id)
  }

  /** During a dialog, another tool must not look like its answer. */
  private tellOfTool(session: string, turn: Turn, id: string, kinds: string[]): void {
    if (turn.dialogs.size === 0) this.tell(session, kinds, turn.tools.get(id))
  }

  private openDialog(session: string, id: string, tool: string): void {
    const turn = this.turns.get(session)
    if (turn === undefined || turn.dialogs.has(id)) return
    turn.dialogs.set(id, tool)
    const isOpen = () => this.turns.get(session)?.dialogs.has(id)
    setTimeout(
      harmless(() => isOpen() && this.tell(session, ['waiting'], tool)),
      dialogDelay(tool),
    )
  }

  private closeDialog(session: string, turn: Turn, id: string, isRefused: boolean): void {
    const tool = turn.dialogs.get(id)
    turn.isRefused ||= isRefused
    if (turn.dialogs.delete(id) && turn.dialogs.size === 0) this.tell(session, ['working'], tool)
  }

  private isSubagent(session: string): boolean {
    return this.rootOf(session) !== session
  }

  private tell(session: string, kinds: string[], tool = ''): void {
    const root = this.rootOf(session)
    const folder = this.context.data.session.get(root)?.location?.directory ?? process.cwd()
    this.sessions.tell({ root, subagent: root === session ? '' : session, folder }, kinds, tool)
  }
}

function setup(context: Context): () => void {
  const sessions = new Sessions(process.cwd())
  const reporter = new Reporter(context, sessions)
  const stopListening = context.data.listen(harmless(({ details }) => reporter.hear(details.type, details.data ?? {})))
  const poll = setInterval(
    harmless(() => {
      reporter.catchUp()
      reporter.endLostTurns()
    }),
    ROUTE_POLL_MS,
  )
  return () => {
    stopListening()
    clearInterval(poll)
    sessions.endAll()
  }
}

export default { id: 'bandmate.tui', setup }
