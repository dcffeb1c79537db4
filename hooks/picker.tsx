// The dialog of /bandmate pick. The pet does the searching, and Enter sends it an ordinary `pet` command.
import type { EngineInterface, RenderElement } from 'claude-code'
import { drawPicture } from './band'
import { type Pet, send } from './pet'
import type { Match, Placed } from './protocol'
import type { Render } from './sites'

const PANE = 'pick'
const LIST_ROWS = 6
/** The search field and the line of keys. */
const OTHER_ROWS = 2
const NAME_COLUMNS = 14
const LIST_COLUMNS = 42
const STEPS: Record<string, number> = { up: -1, down: 1, pageup: -LIST_ROWS, pagedown: LIST_ROWS }

export type Picker = {
  readonly pet: Pet
  typed: string
  /** The text that `matches` are for, which is behind `typed` until the pet has answered. */
  searched?: string
  matches: Match[]
  selected: number
  /** The picture of a pet that was selected, which may not be the one that is now. */
  preview?: { pet: string; picture: Placed }
  /** Whether Enter was pressed, and waits for the pet's answer. */
  isSubmitted: boolean
}

export function newPicker(pet: Pet): Picker {
  return { pet, typed: '', matches: [], selected: 0, isSubmitted: false }
}

function search($: EngineInterface, picker: Picker, text: string): void {
  picker.typed = text
  send($, picker.pet, { type: 'search', text })
}

export async function openPicker($: EngineInterface, picker: Picker): Promise<void> {
  Object.assign(picker, newPicker(picker.pet), { searched: undefined })
  search($, picker, '')
  const rows = LIST_ROWS + OTHER_ROWS
  const opened = await $.ui.open({ id: PANE, title: 'Pick a pet', focus: true, closeOnEscape: true, rows })
  if (!opened.isPlaced) {
    await $.ui.close({ id: PANE })
    $.ui.log(`The picker could not open (${opened.reason}). Try again, or use /bandmate pet NAME.`)
  }
}

/** Text that matches nothing may still be a nickname, a path or "shiny eevee", so the pet gets it as typed. */
function adoptIfSubmitted($: EngineInterface, picker: Picker): void {
  if (!picker.isSubmitted || picker.searched !== picker.typed) return
  picker.isSubmitted = false
  send($, picker.pet, { type: 'command', text: `pet ${picker.matches[picker.selected]?.pet ?? picker.typed}` })
  $.ui.close({ id: PANE }).catch(() => {})
}

export function showMatches($: EngineInterface, picker: Picker, text: string, matches: Match[]): void {
  if (text !== picker.typed) return
  picker.searched = text
  picker.matches = matches
  select($, picker, 0)
  adoptIfSubmitted($, picker)
}

function select($: EngineInterface, picker: Picker, index: number): void {
  picker.selected = Math.max(0, Math.min(picker.matches.length - 1, index))
  const pet = picker.matches[picker.selected]?.pet
  if (pet !== undefined && !picker.isSubmitted) send($, picker.pet, { type: 'preview', pet })
  $.ui.invalidate('ui.render')
}

export function showPreview($: EngineInterface, picker: Picker, pet: string, picture: Placed): void {
  picker.preview = { pet, picture }
  $.ui.invalidate('ui.render')
}

/** Returns whether the key is one that moves the selection. */
export function moveSelection($: EngineInterface, picker: Picker, key: string): boolean {
  const step = STEPS[key]
  if (step === undefined) return false
  select($, picker, picker.selected + step)
  return true
}

export function renderPicker($: EngineInterface, picker: Picker, e: Render<'Pane'>): RenderElement {
  const elements = $.ui.resolve(e)
  const { Box, Input, Text } = elements
  const { matches, selected, preview } = picker
  const rows = Math.max(1, Math.min(LIST_ROWS, e.props.scroll.bodyRows - OTHER_ROWS))
  const first = selected - (selected % rows)
  const isPreviewed = preview !== undefined && preview.pet === matches[selected]?.pet && preview.picture.rows <= rows
  const submit = (text: string) => {
    if (text !== picker.typed) search($, picker, text)
    picker.isSubmitted = true
    adoptIfSubmitted($, picker)
  }
  return (
    <Box flexDirection="column">
      <Input
        key="search"
        label="Pet"
        placeholder="name, type or number"
        submitLabel="adopt"
        autoFocus
        onInput={text => search($, picker, text)}
        onSubmit={submit}
      />
      <Box height={rows}>
        <Box flexDirection="column" width={LIST_COLUMNS}>
          {matches.slice(first, first + rows).map(({ name, detail }, row) => (
            <Text wrap="truncate-end" inverse={first + row === selected}>
              {`${first + row === selected ? '>' : ' '} ${name.padEnd(NAME_COLUMNS)}${detail} `}
            </Text>
          ))}
        </Box>
        {isPreviewed && <Box flexShrink={0}>{drawPicture(elements, `preview-${preview.pet}`, preview.picture)}</Box>}
      </Box>
      <Text dimColor wrap="truncate-end">
        {`${matches.length} found · ↑↓ choose · Enter adopts · Esc leaves`}
      </Text>
    </Box>
  )
}
