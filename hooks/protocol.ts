// The messages of `bandmate stream`, version 1, as docs/stream.md describes them.

export type Pixels = { png: string } | { cells: string }

export type Placed = Pixels & { row: number; column: number; columns: number; rows: number }

export type Style = 'quiet' | 'plain' | 'good' | 'warning' | 'bad' | 'urgent'

export type Text = { row: number; column: number; content: string; style: Style }

export type Layout = {
  type: 'layout'
  rows: number
  texts: Text[]
  perch?: 'above' | 'beside'
  pet?: Placed
  portrait?: Placed
  party?: Record<string, Placed>
}

export type Picture = { type: 'picture'; id?: string } & Pixels

/** An answer of several lines. */
export type Block = { lines: string[]; picture?: Placed }

/** A pet in the picker. `pet` is the word that adopts it. */
export type Match = { pet: string; name: string; detail: string }

/** The commands that only we can carry out. */
export const ACTIONS = ['hide', 'show', 'pane', 'pane off', 'pane follow', 'setup'] as const

export type Action = (typeof ACTIONS)[number]

/** Each is also the words of a command for the program. */
export type PaneAction = Extract<Action, `pane${string}`>

/** The picker needs a running pet, so it is never opened by its name alone. */
export type PetAction = Action | 'pick'

export type FromPet =
  | Layout
  | Picture
  | { type: 'hello'; protocol: number }
  | { type: 'actions'; version?: string }
  | { type: 'hidden' | 'received' }
  | { type: 'action'; action: PetAction }
  | ({ type: 'block' } & Block)
  | { type: 'news'; texts: Text[] }
  | { type: 'matches'; text: string; pets: Match[] }
  | { type: 'preview'; pet: string; picture: Placed }
  | { type: 'completions'; text: string; words: string[] }
  | { type: 'notice' | 'alert' | 'error'; text: string }

/** The space and features that we offer. */
export type Offer = {
  type: 'band'
  columns: number
  maxRows: number
  format: 'png' | 'cells'
  visible: boolean
  attached: boolean
  reducedMotion: boolean
  cellWidth?: number
  cellHeight?: number
  texts: true
  companions: true
  notifies: boolean
  actions: true
  blocks: true
  picker: true
  windowRows: number
  newsColumns: number
  perchColumns: number
  seatColumns: number
  staysBeside: true
  pixelsNeed?: string
}

export type AgentState = 'working' | 'waiting' | 'idle' | 'unknown'

export type Usage = { type: 'usage'; context?: number; limit?: number; limitName?: string; limitResets?: number }

export type ToPet =
  | Offer
  | { type: 'state'; state: AgentState; session: string }
  | { type: 'event'; kind: 'start' }
  | Usage
  | { type: 'focus'; focused: boolean }
  | { type: 'input' }
  | { type: 'preview'; pet: string }
  | { type: 'unsent'; text: string }
  | { type: 'pointer'; row: number; column: number; click: boolean }
  | { type: 'command' | 'complete' | 'search'; text: string }
