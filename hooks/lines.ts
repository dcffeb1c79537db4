import type { EngineInterface } from 'claude-code'
import { addStderr, addStdout, newOutput } from './client'

export type Token = Awaited<ReturnType<EngineInterface['process']['open']>>['token']

/** Calls `onLine` for each line of a child's output until it exits. Returns the end of its standard error. */
export async function readLines($: EngineInterface, token: Token, onLine: (line: string) => void): Promise<string> {
  const output = newOutput()
  for (let piece = await $.process.read({ token }); 'text' in piece; piece = await $.process.read({ token })) {
    if (piece.stream === 'stderr') addStderr(output, piece.text)
    else addStdout(output, piece.text).forEach(onLine)
  }
  return output.stderr
}
