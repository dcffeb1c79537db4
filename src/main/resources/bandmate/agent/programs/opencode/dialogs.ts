// When a request of OpenCode's is a dialog that the user must answer.
import { execFile } from 'node:child_process'
import { readFile } from 'node:fs/promises'

/** The palette can switch the automatic mode on, and no plugin is told. The terminal then answers within this time. */
const USUAL_DELAY_MS = 400
/** The palette can also switch it off, so a request that stays open is still reported. */
const AUTOMATIC_DELAY_MS = 4_000
const AUTOMATIC_FLAGS = ['--auto', '--yolo', '--dangerously-skip-permissions']

let answersByItself = false

/** OpenCode 1 runs plugins in a worker thread, whose own argv is not the command line. */
function commandLine(): Promise<string[]> {
  const fromPs = (): Promise<string[]> =>
    new Promise(done => execFile('ps', ['-o', 'command=', '-p', String(process.pid)], (_, line) => done(String(line).trim().split(' '))))
  return readFile('/proc/self/cmdline', 'utf8').then(line => line.split('\0'), fromPs)
}

// `opencode run` has no dialogs, and refuses what it is not told to allow.
commandLine().then(
  words => (answersByItself = words[1] === 'run' || words.some(word => AUTOMATIC_FLAGS.includes(word))),
  () => {},
)

/** How long a request for this tool must stay open to be reported. Nothing answers a question but the user. */
export function dialogDelay(tool: string): number {
  return tool === 'question' ? 0 : answersByItself ? AUTOMATIC_DELAY_MS : USUAL_DELAY_MS
}
