// A background session runs in a worker process of Claude Code's daemon. The mod API has no event for a terminal that
// attaches or detaches, so a worker polls Claude Code's own record of it. Other sessions never poll.
import type { EngineInterface } from 'claude-code'

const POLL_MS = 500
/** The shell is the worker's child, so it knows the worker's process id. */
const PRINT_RECORD_PATH = 'printf %s "${CLAUDE_CONFIG_DIR:-$HOME/.claude}/sessions/$PPID.json"'

/** A spare worker is started ahead of time, and has no session yet. */
export type Role = 'spare' | 'detached' | 'attached'

type SessionRecord = { spare?: boolean; unwatched?: boolean }

/** Undefined if the record is missing or half written. */
async function readRole($: EngineInterface, path: string): Promise<Role | undefined> {
  try {
    const { spare, unwatched } = JSON.parse(await $.fs.read(path)) as SessionRecord
    return spare ? 'spare' : unwatched ? 'detached' : 'attached'
  } catch {
    return undefined
  }
}

/** Calls `onChange` with this process's role now, and again whenever that changes. */
export async function watchRole($: EngineInterface, onChange: (role: Role) => void): Promise<void> {
  if ((await $.env.get('CLAUDE_JOB_DIR')) === undefined) return onChange('attached')

  const { stdout: path } = await $.process.run(['/bin/sh', '-c', PRINT_RECORD_PATH])
  let role: Role | undefined
  while (true) {
    const next = (await readRole($, path)) ?? role ?? 'attached'
    if (next !== role) onChange(next)
    role = next
    await $.clock.sleep(POLL_MS)
  }
}
