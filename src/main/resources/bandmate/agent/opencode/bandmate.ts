// Tells bandmate's pets what OpenCode is doing. 'bandmate disconnect opencode' removes it.
// No hook here throws, prints or waits, and none passes on any prompt or tool text.
import { spawn } from 'node:child_process'
import { fileURLToPath } from 'node:url'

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
type Turn = { ending: 'finished' | 'interrupted' | 'failed'; dialogs: Map<string, string> }

const TELL = fileURLToPath(new URL('./bandmate/tell.sh', import.meta.url))
const TIMEOUT_MS = 2_000
const ENDINGS = { finished: ['done'], interrupted: ['idle'], failed: ['failed', 'idle'] }

class Reporter {
  private readonly parents = new Map<string, string>()
  private readonly turns = new Map<string, Turn>()
  private readonly sessions = new Set<string>()
  /** Stands for OpenCode until its first prompt gives it a session. */
  private readonly placeholder = `opencode-${process.pid}-${Date.now()}`
  private written: Promise<unknown> = Promise.resolve()

  constructor(private readonly folder: string) {
    this.tell(this.placeholder, ['start'])
  }

  prompt(session: string): void {
    if (this.turns.has(session)) this.tell(session, ['queued'])
    else this.begin(session, 'prompt')
  }

  /** A tool that was interrupted still ends, after its turn has. */
  work(session: string, kinds: string[], tool = ''): void {
    if (this.turns.has(session)) this.tell(session, kinds, tool)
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
      this.tell(session, ['tool-end', 'failed'], part.tool)
    } else if (/^(permission|question)\./.test(type)) {
      this.followDialog(type, properties, session, turn)
    }
  }

  end(): void {
    for (const session of [...this.sessions]) this.tell(session, ['end'])
  }

  private begin(session: string, kind: string): void {
    this.turns.set(session, { ending: 'finished', dialogs: new Map() })
    this.tell(session, [this.parents.has(session) ? 'subagent-start' : kind])
    if (this.sessions.has(this.placeholder)) this.tell(this.placeholder, ['end'])
  }

  private followDialog(type: string, { id, requestID, reply, permission }: Properties, session: string, turn: Turn): void {
    const answered = turn.dialogs.get(requestID ?? '')
    if (type.endsWith('.asked')) {
      turn.dialogs.set(id ?? '', permission ?? 'question')
      this.tell(session, ['waiting'], permission ?? 'question')
    } else if (turn.dialogs.delete(requestID ?? '')) {
      if (reply === 'reject' || type.endsWith('.rejected')) turn.ending = 'interrupted'
      if (turn.dialogs.size === 0) this.tell(session, ['working'], answered)
    }
  }

  private rootOf(session: string): string {
    const parent = this.parents.get(session)
    return parent === undefined ? session : this.rootOf(parent)
  }

  /** One at a time, so that the events stay in order. */
  private tell(session: string, kinds: string[], tool = ''): void {
    const root = this.rootOf(session)
    if (kinds.includes('end')) this.sessions.delete(root)
    else this.sessions.add(root)
    const fields = ['opencode', String(process.pid), root, this.folder, root === session ? '' : session, tool]
    const write = (): Promise<unknown> =>
      new Promise(done => {
        spawn('/bin/sh', [TELL, ...fields, ...kinds], { cwd: '/', stdio: 'ignore', timeout: TIMEOUT_MS })
          .on('error', done)
          .on('exit', done)
      })
    this.written = this.written.then(write).catch(() => {})
  }
}

function harmless<Input extends unknown[]>(hook: (...input: Input) => void): (...input: Input) => Promise<void> {
  return async (...input) => {
    try {
      hook(...input)
    } catch {
      // Throwing would fail the agent's tool.
    }
  }
}

export async function Bandmate({ directory }: { directory: string }): Promise<object> {
  const reporter = new Reporter(directory)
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
    dispose: harmless(() => reporter.end()),
  }
}
