import type { SessionMeasureInput } from 'claude-code'
import type { Usage } from './protocol'

const LIMIT_NAMES: Record<string, string> = { five_hour: '5h', seven_day: 'weekly', spend_limit: 'spend' }

/** The context's fill, and the rate limit that is nearest its end. */
export function usageOf({ context, rateLimits }: SessionMeasureInput): Usage {
  const [tightest] = [...rateLimits].sort((one, other) => other.percentUsed - one.percentUsed)
  return {
    type: 'usage',
    context: context.percent ?? 0,
    limit: tightest?.percentUsed ?? 0,
    limitName: LIMIT_NAMES[tightest?.kind ?? ''] ?? '',
    limitResets: Math.floor(Date.parse(tightest?.resetsAt ?? '') / 1000) || 0,
  }
}
