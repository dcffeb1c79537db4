// Asks the pet to complete what follows /bandmate.
import type { EngineInterface } from 'claude-code'
import { type Pet, send } from './pet'
import { ACTIONS } from './protocol'

const TIMEOUT_MS = 500
const MAX_SUGGESTIONS = 12

export type Completer = {
  readonly pet: Pet
  /** Takes the pet's answer to the latest question. */
  onAnswer?: (typed: string, words: string[]) => void
}

function askPet($: EngineInterface, completer: Completer, typed: string): Promise<string[]> {
  return new Promise(resolve => {
    completer.onAnswer = (answered, words) => answered === typed && resolve(words)
    $.clock.after(completer.pet.token === undefined ? 0 : TIMEOUT_MS, () => resolve([]))
    send($, completer.pet, { type: 'complete', text: typed })
  })
}

/** Undefined if the draft is not our command. Empty once its last word is complete, so that Enter submits it. */
export async function complete($: EngineInterface, completer: Completer, draft: string): Promise<string[] | undefined> {
  const typed = /^\/bandmate\s+([^\n]*)$/.exec(draft)?.[1]?.toLowerCase()
  if (typed === undefined) return undefined
  const own = completer.pet.token === undefined ? ACTIONS.filter(action => !action.includes(' ')) : []
  const words = [...own.filter(action => action.startsWith(typed)), ...(await askPet($, completer, typed))].sort()
  return words.includes(typed.split(/\s/).pop() ?? '') ? [] : words.slice(0, MAX_SUGGESTIONS)
}
