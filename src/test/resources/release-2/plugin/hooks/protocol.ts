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

export type FromPet =
  | Layout
  | ({ type: 'picture'; id?: string } & Pixels)
  | { type: 'hello'; protocol: number }
  | { type: 'hidden' }
  | { type: 'completions'; text: string; words: string[] }
  | { type: 'notice' | 'alert' | 'error'; text: string }

export type Room = {
  type: 'band'
  columns: number
  maxRows: number
  format: 'png' | 'cells'
  visible: boolean
  reducedMotion: boolean
  texts: true
  companions: true
  notifies: true
  perchColumns: number
  seatColumns: number
  pixelsNeed?: string
}

export type AgentState = 'working' | 'waiting' | 'idle' | 'unknown'

export type Usage = { type: 'usage'; context?: number; limit?: number; limitName?: string; limitResets?: number }

export type ToPet =
  | Room
  | { type: 'state'; state: AgentState; session: string }
  | { type: 'event'; kind: 'start' }
  | Usage
  | { type: 'unsent'; text: string }
  | { type: 'pointer'; row: number; column: number; click: boolean }
  | { type: 'command' | 'complete'; text: string }
