// Draws a layout's texts, and the pictures that are made of characters, as lines for pi.
import type { Theme } from '@earendil-works/pi-coding-agent'
import { backgroundAnsi, foregroundAnsi, rgbColor, truncateToWidth, visibleWidth } from '@earendil-works/pi-tui'
import { boxesOf } from './images'
import type { Layout, Placed, Style, Text } from './protocol'

const RESET = '\x1b[0m'
const HOST_COLOUR = 0x01000000
const BYTES_PER_CELL = 12
const BLACK = 0x000000
const GOLD = 0xffd700

/** `colours` is an escape sequence. `text` is empty in the columns that a longer text before it fills. */
type Cell = { colours: string; text: string }

const BLANK: Cell = { colours: '', text: ' ' }

function coloursOf(foreground: number, background: number, theme: Theme): string {
  const colour = (rgb: number) => rgbColor((rgb >> 16) & 0xff, (rgb >> 8) & 0xff, rgb & 0xff)
  const mode = theme.getColorMode()
  return (
    (foreground === HOST_COLOUR ? '' : foregroundAnsi(colour(foreground), mode)) +
    (background === HOST_COLOUR ? '' : backgroundAnsi(colour(background), mode))
  )
}

function styled(text: string, style: Style, theme: Theme): string {
  switch (style) {
    case 'urgent':
      return coloursOf(BLACK, GOLD, theme) + theme.bold(text) + RESET
    case 'quiet':
      return theme.fg('muted', text)
    case 'good':
      return theme.fg('success', text)
    case 'warning':
      return theme.fg('warning', text)
    case 'bad':
      return theme.bold(theme.fg('error', text))
    default:
      return text
  }
}

/** An empty cell leaves what is behind it, since two creatures' boxes can overlap. */
function paintPicture(grid: Cell[][], box: Placed, cells: Buffer, theme: Theme): void {
  for (let index = 0; index < cells.length / BYTES_PER_CELL; index++) {
    const word = (number: number) => cells.readUInt32LE(index * BYTES_PER_CELL + number * 4)
    const row = grid[box.row + Math.floor(index / box.columns)] ?? []
    const column = box.column + (index % box.columns)
    const text = String.fromCodePoint(word(0))
    if (column < row.length && (text !== ' ' || word(2) !== HOST_COLOUR)) {
      row[column] = { colours: coloursOf(word(1), word(2), theme), text }
    }
  }
}

function paintText(grid: Cell[][], { row, column, content, style }: Text, theme: Theme): void {
  const cells = grid[row] ?? []
  if (column >= cells.length) return
  const fitting = truncateToWidth(content, cells.length - column, '')
  cells.fill({ colours: '', text: '' }, column, column + visibleWidth(fitting))
  cells[column] = { colours: '', text: styled(fitting, style, theme) }
}

function joined(cells: Cell[]): string {
  const used = cells.slice(0, cells.findLastIndex(cell => cell !== BLANK) + 1)
  return used.map(({ colours, text }, at) => (colours === (used[at - 1]?.colours ?? '') ? text : RESET + colours + text)).join('')
}

/** pi stops with an error at a line that is wider than the window, and a layout may be from before a resize. */
export function drawRows(layout: Layout, width: number, theme: Theme): string[] {
  const grid = Array.from({ length: layout.rows }, () => new Array<Cell>(width).fill(BLANK))
  for (const box of boxesOf(layout)) {
    if ('cells' in box) paintPicture(grid, box, Buffer.from(box.cells, 'base64'), theme)
  }
  layout.texts.forEach(text => paintText(grid, text, theme))
  return grid.map(cells => truncateToWidth(joined(cells), width, ''))
}
