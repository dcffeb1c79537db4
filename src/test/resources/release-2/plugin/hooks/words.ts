// What follows /bandmate. The mod carries out these words itself, and the pet all others.

const OWN_WORDS = ['help', 'hide', 'pane', 'setup', 'show']

export const HELP =
  'The commands are poke (or a click), stroke, feed, card, evolve, jump (to the agent that needs you), alert on|off, ' +
  'pet NAME (to adopt another; add "here" for this project alone), set KEY VALUE and unset KEY (for any setting), ' +
  'status, hide, show, perch (to take no rows), band, pane (to move to a tmux pane; pane off closes it), ' +
  'and setup (to build the program). ' +
  "A pet or style set in /config outranks 'bandmate config' in this band alone."

/** The arguments so far, if the draft is our command. */
export function argumentsIn(draft: string): string | undefined {
  return /^\/bandmate\s+([^\n]*)$/.exec(draft)?.[1]
}

/** Our own completions of the last word, with those of the pet that make sense here. */
export function completionsOf(typed: string, fromPet: string[]): string[] {
  const words = typed.toLowerCase().split(/\s+/)
  const last = words[words.length - 1] ?? ''
  const own = words.length === 1 ? OWN_WORDS : words.length === 2 && words[0] === 'pane' ? ['on', 'off'] : []
  const all = new Set([...own.filter(word => word.startsWith(last)), ...fromPet.filter(word => word !== 'quit')])
  return all.has(last) ? [] : [...all].sort()
}
