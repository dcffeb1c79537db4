// Tells the pet whether the user is at this terminal, so that it knows which outcomes they have seen.
import type { EngineInterface, EngineState } from 'claude-code'
import { isInputDue } from './client'
import { type Pet, send } from './pet'

export type Presence = { readonly pet: Pet; lastInputAt: number }

export function newPresence(pet: Pet): Presence {
  return { pet, lastInputAt: 0 }
}

/** Sends nothing where the terminal does not report its focus. */
export function reportFocus($: EngineInterface, { pet }: Presence, focus: EngineState['focus'] | undefined): void {
  if (focus === 'focused' || focus === 'blurred') send($, pet, { type: 'focus', focused: focus === 'focused' })
}

/** For a pet that has just started, and so has missed the last change. */
export async function reportCurrentFocus($: EngineInterface, presence: Presence): Promise<void> {
  reportFocus($, presence, (await $.state.get({ plugin: 'engine', key: 'focus' })).value)
}

/** Says only that the user typed, never what. */
export function reportInput($: EngineInterface, presence: Presence): void {
  if (isInputDue(presence)) send($, presence.pet, { type: 'input' })
}
