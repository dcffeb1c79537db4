// Tells bandmate's pets what OpenCode 1 is doing. 'bandmate disconnect opencode' removes it.
// No hook here throws, prints or waits, and none passes on any prompt or tool text.
import { dialogDelay } from './bandmate/dialogs'
import { Sessions, harmless } from './bandmate/sessions'
import { ENDINGS, type Ending } from './bandmate/tell'

type Properties = {
  sessionID?: string
  id?: string
  requestID?: string
  reply?: string
  permission?: string
  status?: { type: string }
  info?: { id: string; parentID?: string }
  error?: { name?: string }
  part?: { type: string; tool?: string; state?: { status: string } }
}
type Call = { sessionID: string; tool: string }

/** A session that is at work. `dialogs` has the tool of each open one, by its id. */
type Turn = { ending: Ending; dialogs: Map<string, string> }

class Reporter {
  private readonly parents = new Map<string, string>()
  private readonly turns = new Map<string, Turn>()

  constructor(
    private readonly sessions: Sessions,
    private readonly folder: string,
  ) {}

  prompt(session: string): void {
    if (this.turns.has(session)) this.tell(session, ['queued'])
    else this.begin(session, 'prompt')
  }

  /** A tool that was interrupted still ends, after its turn has. During a dialog, another tool must not look like its answer. */
  work(session: string, kinds: string[], tool = ''): void {
    if (this.turns.get(session)?.dialogs.size === 0) this.tell(session, kinds, tool)
  }

  hear(type: string, properties: Properties): void {
    const { sessionID: session = '', status, info, error, part } = properties
    const turn = this.turns.get(session)
    if (type === 'session.created' && info?.parentID !== undefined) {
      this.parents.set(info.id, info.parentID)
    } else if (type === 'session.status' && status?.type !== 'idle') {
      if (turn === undefined) this.begin(session, 'working')
      else turn.ending = 'finished'
    } else if (turn === undefined) {
      return
    } else if (type === 'session.status' || type === 'session.idle') {
      this.turns.delete(session)
      this.tell(session, this.parents.has(session) && turn.ending !== 'failed' ? ['subagent-stop'] : ENDINGS[turn.ending])
    } else if (type === 'session.error') {
      turn.ending = error?.name === 'MessageAbortedError' ? 'interrupted' : 'failed'
    } else if (type === 'session.compacted') {
      this.tell(session, ['compacted'])
    } else if (type === 'message.part.updated' && part?.state?.status === 'error' && turn.ending === 'finished') {
      this.work(session, ['tool-end', 'failed'], part.tool)
    } else if (/^(permission|question)\./.test(type)) {
      this.followDialog(type, properties, session, turn)
    }
  }

  private begin(session: string, kind: string): void {
    this.turns.set(session, { ending: 'finished', dialogs: new Map() })
    this.tell(session, [this.parents.has(session) ? 'subagent-start' : kind])
  }

  private followDialog(type: string, { id, requestID, reply, permission }: Properties, session: string, turn: Turn): void {
    const answered = turn.dialogs.get(requestID ?? '')
    if (type.endsWith('.asked')) {
      const tool = permission ?? 'question'
      const isOpen = () => this.turns.get(session)?.dialogs.has(id ?? '')
      turn.dialogs.set(id ?? '', tool)
      setTimeout(
        harmless(() => isOpen() && this.tell(session, ['waiting'], tool)),
        dialogDelay(tool),
      )
    } else if (turn.dialogs.delete(requestID ?? '')) {
      if (reply === 'reject' || type.endsWith('.rejected')) turn.ending = 'interrupted'
      if (turn.dialogs.size === 0) this.tell(session, ['working'], answered)
    }
  }

  private rootOf(session: string): string {
    const parent = this.parents.get(session)
    return parent === undefined ? session : this.rootOf(parent)
  }

  private tell(session: string, kinds: string[], tool = ''): void {
    const root = this.rootOf(session)
    this.sessions.tell({ root, subagent: root === session ? '' : session, folder: this.folder }, kinds, tool)
  }
}

async function server({ directory }: { directory: string }): Promise<object> {
  const sessions = new Sessions(directory)
  const reporter = new Reporter(sessions, directory)
  return {
    event: harmless(({ event }: { event: { type: string; properties: Properties } }) =>
      reporter.hear(event.type, event.properties),
    ),
    'chat.message': harmless(({ sessionID }: Call) => reporter.prompt(sessionID)),
    'tool.execute.before': harmless(({ sessionID, tool }: Call) => reporter.work(sessionID, ['working'], tool)),
    'tool.execute.after': harmless(({ sessionID, tool }: Call, result?: { metadata?: { exit?: number } }) =>
      reporter.work(sessionID, result?.metadata?.exit ? ['tool-end', 'failed'] : ['tool-end'], tool),
    ),
    'experimental.session.compacting': harmless(({ sessionID }: Call) => reporter.work(sessionID, ['compacting'])),
    dispose: harmless(() => sessions.endAll()),
  }
}

// OpenCode 1 calls `server`. OpenCode 2 calls `setup`, in a server that all terminals share, so bandmate/tui.ts reports for it.
export default { id: 'bandmate', server, setup: (): void => {} }
