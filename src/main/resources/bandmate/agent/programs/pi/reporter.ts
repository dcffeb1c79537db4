// Tells every pet what pi is doing, in all of its modes. It passes on no prompt or tool text.
import type { ExtensionAPI, ExtensionContext } from '@earendil-works/pi-coding-agent'
import { ENDINGS, type Ending, tell } from './tell'

function report(context: ExtensionContext, kinds: string[], tool = ''): Promise<unknown> {
  return tell({ program: 'pi', session: context.sessionManager.getSessionId(), folder: context.cwd, tool }, kinds)
}

/** How the run ends if this reply is its last. A reply that calls a tool is not. */
function endingAfter(stopReason: string): Ending | undefined {
  if (stopReason === 'toolUse') return undefined
  return stopReason === 'error' ? 'failed' : stopReason === 'aborted' ? 'interrupted' : 'finished'
}

/** A turn can have several runs, since pi retries after an error. `ending` is set from a run's last reply on. */
type Turn = { tools: Map<string, string>; ending?: Ending }

/** pi waits for a handler's promise, so only the last handler of a session returns one. */
export class Reporter {
  private turn?: Turn
  private isWaiting = false

  constructor(private readonly isOurDialog: () => boolean) {}

  listenTo(pi: ExtensionAPI): void {
    pi.on('session_start', (_, context) => void report(context, ['start']))
    pi.on('session_shutdown', async (_, context) => void (await report(context, ['end'])))
    pi.on('input', (_, context) => void (this.turn && report(context, ['queued'])))
    pi.on('agent_start', (_, context) => {
      if (this.turn === undefined) void report(context, ['prompt'])
      this.turn = { tools: new Map() }
    })
    pi.on('turn_start', () => {
      if (this.turn !== undefined) this.turn.ending = undefined
    })
    // Another extension's dialog at agent_end would keep that event from us, so we go by the last reply.
    pi.on('message_end', ({ message }) => {
      if (this.turn !== undefined && message.role === 'assistant') this.turn.ending = endingAfter(message.stopReason)
    })
    pi.on('agent_settled', ({ aborted }, context) => {
      if (this.turn !== undefined) void report(context, ENDINGS[aborted ? 'interrupted' : (this.turn.ending ?? 'finished')])
      this.turn = undefined
    })
    pi.on('tool_execution_start', ({ toolCallId, toolName }, context) => {
      this.turn?.tools.set(toolCallId, toolName)
      if (!this.isWaiting) void report(context, ['working'], toolName)
    })
    pi.on('tool_execution_end', ({ toolCallId, toolName, isError }, context) => {
      this.turn?.tools.delete(toolCallId)
      const hasFailed = isError && !context.signal?.aborted
      if (!this.isWaiting) void report(context, hasFailed ? ['tool-end', 'failed'] : ['tool-end'], toolName)
    })
    pi.on('ui_prompt_start', ({ kind }, context) => {
      this.isWaiting = this.isAgentsDialog()
      if (this.isWaiting) void report(context, ['waiting'], kind)
    })
    pi.on('ui_prompt_end', (_, context) => {
      if (this.isWaiting && this.turn !== undefined) void report(context, ['working'], [...this.turn.tools.values()].pop())
      this.isWaiting = false
    })
    pi.on('session_before_compact', (_, context) => void report(context, ['compacting']))
    pi.on('session_compact', (_, context) => void report(context, ['compacted']))
    pi.on('session_compact_failed', (_, context) => void report(context, ['compacted']))
  }

  /** An extension asks on the agent's behalf about a tool, or at the end of a run. The user opened any other dialog. */
  private isAgentsDialog(): boolean {
    return this.turn !== undefined && (this.turn.tools.size > 0 || this.turn.ending !== undefined) && !this.isOurDialog()
  }
}
