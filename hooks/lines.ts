import type { EngineInterface } from 'claude-code'

export type Token = Awaited<ReturnType<EngineInterface['process']['open']>>['token']

const STDERR_LIMIT = 600

/** Calls `onLine` for each line of a child's output until it exits. Returns the end of its standard error. */
export async function readLines($: EngineInterface, token: Token, onLine: (line: string) => void): Promise<string> {
  let unfinished = ''
  let stderr = ''
  for (let piece = await $.process.read({ token }); 'text' in piece; piece = await $.process.read({ token })) {
    if (piece.stream === 'stderr') {
      stderr = (stderr + piece.text).slice(-STDERR_LIMIT)
    } else {
      const lines = (unfinished + piece.text).split('\n')
      unfinished = lines.pop() ?? ''
      lines.forEach(onLine)
    }
  }
  return stderr
}

/** An error of our programs, without the program's name. Claude Code's log adds the plugin's. */
export function errorText(stderr: string): string {
  return stderr.replace(/^(bandmate|install\.sh): /, '').trim()
}
