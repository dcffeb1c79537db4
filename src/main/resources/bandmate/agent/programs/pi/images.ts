// Adds a layout's images to the band's lines. pi's own Image takes whole lines, and ours share theirs with the caption.
import { allocateImageId, encodeITerm2, encodeKitty, getCapabilities } from '@earendil-works/pi-tui'
import type { Layout, Placed } from './protocol'

const SAVE_CURSOR = '\x1b7'
const RESTORE_CURSOR = '\x1b8'
/** Draws nothing, but makes a line differ from what it was. */
const CHANGE_MARK = '\x1b[0m'

type Png = Placed & { png: string }

/** From back to front. */
export function boxesOf({ portrait, pet, party = {} }: Layout): Placed[] {
  return [portrait, pet, ...Object.values(party)].filter(box => box !== undefined)
}

export class Images {
  /** kitty's id for each image that may be on the screen. */
  private readonly ids: number[] = []
  private isOnScreen = false
  private isMarked = false

  /**
   * Undefined if there is no image to draw. They all go on the last line and reach up from it, because pi erases each
   * line as it writes it. Every line is made to change, since erasing is what removes an iTerm2 image.
   */
  addTo(lines: string[], layout: Layout, width: number): string[] | undefined {
    const boxes = boxesOf(layout).filter((box): box is Png => 'png' in box && box.column + box.columns <= width)
    if (boxes.length === 0) return undefined
    const images = boxes.map((box, index) => this.place(box, index, lines.length - 1 - box.row)).join('')
    this.isOnScreen = true
    this.isMarked = !this.isMarked
    const drawn = [...lines.slice(0, -1), this.deletions() + lines.at(-1) + images]
    return this.isMarked ? drawn.map(line => line + CHANGE_MARK) : drawn
  }

  /** What to write to the terminal when the band stops showing images. */
  removeAll(): string {
    const deletions = this.isOnScreen ? this.deletions() : ''
    this.isOnScreen = false
    return deletions
  }

  /** pi moves and crops a line by its first kitty command, which it reads up to the semicolon. So these come first. */
  private deletions(): string {
    return this.ids.map(id => `\x1b_Ga=d,d=I,i=${id},q=2;\x1b\\`).join('')
  }

  private place({ png, column, columns, rows }: Png, index: number, rowsUp: number): string {
    const image =
      getCapabilities().images === 'kitty'
        ? encodeKitty(png, { columns, rows, imageId: (this.ids[index] ??= allocateImageId()), moveCursor: false })
        : encodeITerm2(png, { width: columns, height: rows, preserveAspectRatio: false })
    return `${SAVE_CURSOR}${rowsUp > 0 ? `\x1b[${rowsUp}A` : ''}\x1b[${column + 1}G${image}${RESTORE_CURSOR}`
  }
}
