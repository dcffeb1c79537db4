// Runs tell.sh, for an agent whose plugins are TypeScript.
import { spawn } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const SCRIPT = fileURLToPath(new URL('./tell.sh', import.meta.url))
const TIMEOUT_MS = 2_000

/** The events that end a turn. */
export const ENDINGS = { finished: ['done'], interrupted: ['idle'], failed: ['failed', 'idle'] }

export type Ending = keyof typeof ENDINGS

/** Whom an event is about. `tool` is a name, and never the tool's text. */
export type Subject = { program: string; session: string; folder: string; subagent?: string; tool?: string }

let written: Promise<unknown> = Promise.resolve()

/** Runs one script at a time, so that the events stay in order. It never throws or prints, and need not be awaited. */
export function tell({ program, session, folder, subagent = '', tool = '' }: Subject, kinds: string[]): Promise<unknown> {
  const argv = [SCRIPT, program, String(process.pid), session, folder, subagent, tool, ...kinds]
  const write = (): Promise<unknown> =>
    new Promise(done => {
      spawn('/bin/sh', argv, { cwd: '/', stdio: 'ignore', timeout: TIMEOUT_MS }).on('error', done).on('exit', done)
    })
  written = written.then(write).catch(() => {})
  return written
}
