// The widget above pi's prompt: offers the pet its space, and shows what the pet draws.
import type { Theme } from '@earendil-works/pi-coding-agent'
import {
  type Component,
  type TUI,
  type TuiMainScreen,
  type TuiMouseEvent,
  type TuiMouseEventResult,
  getCapabilities,
  getCellDimensions,
} from '@earendil-works/pi-tui'
import { applyPicture, changedOffer, newOffer } from './client'
import { Images } from './images'
import type { Layout, Offer, Picture, ToPet } from './protocol'
import { drawRows } from './rows'

/** The band takes at most this share of the window. */
const MAX_HEIGHT = 1 / 3
/** Draws nothing, and lets us find the band's first row among pi's lines. */
const FIRST_ROW_MARK = '\x1b[0;0;0m'

/** The lines of the last render, and what they were drawn for. */
type Drawn = { lines: string[]; width: number; hasImages: boolean }

export class Band implements Component {
  private readonly images = new Images()
  private offer: Offer = { ...newOffer(), notifies: false }
  private layout?: Layout
  private isHidden = false
  private isStale = true
  private drawn: Drawn = { lines: [], width: 0, hasImages: false }

  constructor(
    private readonly tui: TUI,
    private readonly theme: Theme,
    private readonly allowsImages: boolean,
    private readonly send: (message: ToPet) => void,
  ) {}

  sendOffer(): void {
    this.send(this.offer)
  }

  showLayout(layout: Layout | undefined): void {
    this.layout = layout
    this.redraw()
  }

  showPicture(picture: Picture): void {
    if (this.layout !== undefined && applyPicture(this.layout, picture)) this.redraw()
  }

  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden
    this.redraw()
  }

  private redraw(): void {
    this.isStale = true
    this.tui.requestRender()
  }

  invalidate(): void {
    this.isStale = true
  }

  /** An error here would end pi, so a pi whose API has changed gets no band. */
  render(width: number): string[] {
    try {
      return this.linesFor(width)
    } catch {
      return []
    }
  }

  /** pi renders for every key and every piece of a reply, so this draws only after a change. */
  private linesFor(width: number): string[] {
    this.updateOffer(width)
    // An image would show through a dialog that pi lays over the band.
    const hasImages = this.offer.format === 'png' && !this.tui.hasOverlay()
    const hasChanged = this.isStale || hasImages !== this.drawn.hasImages
    if (width !== this.drawn.width || (hasChanged && !this.isInScrollback())) {
      this.drawn = { lines: this.draw(width, hasImages), width, hasImages }
      this.isStale = false
    }
    return this.drawn.lines
  }

  private draw(width: number, hasImages: boolean): string[] {
    const layout = this.isHidden ? undefined : this.layout
    const rows = layout === undefined ? [] : drawRows(layout, width, this.theme)
    const lines = rows.map((row, index) => (index === 0 ? FIRST_ROW_MARK + row : row))
    const withImages = layout !== undefined && hasImages ? this.images.addTo(lines, layout, width) : undefined
    if (withImages === undefined) this.tui.terminal.write(this.images.removeAll())
    return withImages ?? lines
  }

  /** A long draft can push the band out of the window. A change up there makes pi clear the scrollback and write it anew. */
  private isInScrollback(): boolean {
    if (this.tui.mode !== 'regular') return false
    const { previousLines, previousViewportTop } = (this.tui as TuiMainScreen).captureRenderState()
    const firstRow = previousLines.findLastIndex(line => line.includes(FIRST_ROW_MARK))
    return firstRow >= 0 && firstRow < previousViewportTop
  }

  private updateOffer(columns: number): void {
    const hasPixels = this.allowsImages && getCapabilities().images !== null
    const { widthPx, heightPx } = getCellDimensions()
    const changed = changedOffer(this.offer, {
      columns,
      maxRows: Math.floor(this.tui.terminal.rows * MAX_HEIGHT),
      visible: !this.isHidden,
      format: hasPixels ? 'png' : 'cells',
      cellWidth: hasPixels ? widthPx : undefined,
      cellHeight: hasPixels ? heightPx : undefined,
      pixelsNeed: hasPixels || !this.allowsImages ? undefined : 'another-host',
    })
    if (changed === undefined) return
    this.offer = changed
    this.sendOffer()
  }

  handleMouse({ type, x, y }: TuiMouseEvent): TuiMouseEventResult | undefined {
    if (type === 'move' || type === 'click') this.send({ type: 'pointer', row: y, column: x, click: type === 'click' })
    return type === 'press' || type === 'click' ? { handled: true, render: false } : undefined
  }

  dispose(): void {
    this.tui.terminal.write(this.images.removeAll())
  }
}
