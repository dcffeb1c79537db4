// Tells the pet what Claude Code is doing and how full its context is.
import type { EngineInterface, SessionMeasureInput, SessionState } from 'claude-code'
import { type Pet, send } from './pet'
import type { AgentState, Usage } from './protocol'

const LIMIT_NAMES: Record<string, string> = { five_hour: '5h', seven_day: 'weekly', spend_limit: 'spend' }
/** A slash command is busy for a moment too, which is not worth showing. */
const WORKING_DELAY_MS = 150

/** The latest reports, which are kept for a pet that starts later. */
export type Agent = { readonly pet: Pet; state: AgentState; usage?: Usage }

export function newAgent(pet: Pet): Agent {
  return { pet, state: 'idle' }
}

async function sendState($: EngineInterface, agent: Agent): Promise<void> {
  const session = await $.session.id()
  send($, agent.pet, { type: 'state', state: agent.state, session })
}

/** Brings a pet that has just started up to date. */
export async function introduce($: EngineInterface, agent: Agent): Promise<void> {
  await sendState($, agent)
  send($, agent.pet, { type: 'event', kind: 'start' })
  if (agent.usage !== undefined) send($, agent.pet, agent.usage)
}

/** A dialog may be the user's own, such as /config, so the hooks decide. A teammate's request is shown by its lead. */
function stateOf({ status, waitingFor }: SessionState): AgentState {
  if (waitingFor === 'dialog open') return 'unknown'
  return status === 'busy' || waitingFor === 'worker request' ? 'working' : status
}

export function reportState($: EngineInterface, agent: Agent, state: SessionState): void {
  agent.state = stateOf(state)
  if (agent.pet.token === undefined) return
  $.clock.after(agent.state === 'working' ? WORKING_DELAY_MS : 0, () => sendState($, agent).catch(() => {}))
}

/** Reports the context's usage, and the rate limit that is closest to being reached. */
export function reportUsage($: EngineInterface, agent: Agent, { context, rateLimits }: SessionMeasureInput): void {
  const [closest] = [...rateLimits].sort((one, other) => other.percentUsed - one.percentUsed)
  agent.usage = {
    type: 'usage',
    context: context.percent ?? 0,
    limit: closest?.percentUsed ?? 0,
    limitName: LIMIT_NAMES[closest?.kind ?? ''] ?? '',
    limitResets: Math.floor(Date.parse(closest?.resetsAt ?? '') / 1000) || 0,
  }
  send($, agent.pet, agent.usage)
}
