// What the pet has sent to be drawn, and the space that we offer it. sites.ts draws it when Claude Code renders.
import type { EngineInterface } from 'claude-code'
import { applyPicture, changedOffer, newOffer } from './client'
import { type Pet, send } from './pet'
import type { PointerReport } from './pointer'
import type { Layout, Offer, Picture, Pixels, Text } from './protocol'

const SETTLE_MS = 150
export const RETRY_MS = 500
/** Text on the perch can only be changed by a render, which costs far more than a blit. */
const TEXT_FRAME_MS = 500

export type Display = {
  readonly pet: Pet
  offer: Offer
  layout?: Layout
  /** The other agents that wait or have failed, while the pet is on the perch. */
  news: Text[]
  /** Shown in the band while there is no pet to show. */
  banner?: string
  isHiddenByUser: boolean
  /** The render that holds our pictures, which a blit must name. */
  requestId?: string
  /** False between a new layout and its render, when a blit would land in the old box. */
  isRendered: boolean
  /** Whether this terminal has accepted a blit. */
  hasBlitted: boolean
  isRenderScheduled: boolean
}

export function newDisplay(pet: Pet): Display {
  const offer = newOffer()
  return { pet, offer, news: [], isHiddenByUser: false, isRendered: false, hasBlitted: false, isRenderScheduled: false }
}

/** Sends the offer if this changes it. */
export function updateOffer($: EngineInterface, display: Display, change: Partial<Offer>): void {
  const changed = changedOffer(display.offer, change)
  if (changed !== undefined) {
    display.offer = changed
    send($, display.pet, changed)
  }
}

export function renderLater($: EngineInterface, display: Display, millis: number): void {
  if (display.isRenderScheduled) return
  display.isRenderScheduled = true
  $.clock.after(millis, () => {
    display.isRenderScheduled = false
    $.ui.invalidate('ui.render')
  })
}

export function setBanner($: EngineInterface, display: Display, text: string | undefined): void {
  display.banner = text
  $.ui.invalidate('ui.render')
}

export function setNews($: EngineInterface, display: Display, texts: Text[]): void {
  display.news = texts
  $.ui.invalidate('ui.render')
}

export function setHidden($: EngineInterface, display: Display, isHidden: boolean): void {
  display.isHiddenByUser = isHidden
  $.ui.invalidate('ui.render')
}

/** The next terminal to attach may be of another kind, so images get a new try. */
export function setAttached($: EngineInterface, display: Display, attached: boolean): void {
  if (attached === display.offer.attached) return
  display.hasBlitted = false
  updateOffer($, display, { attached, visible: false, format: 'png', pixelsNeed: undefined })
  showLayout($, display, undefined)
}

function isTextOnPerch({ perch, pet }: Layout): boolean {
  return perch !== undefined && pet !== undefined && 'cells' in pet
}

export function showLayout($: EngineInterface, display: Display, next: Layout | undefined): void {
  const isTextFrame = next !== undefined && isTextOnPerch(next) && next.perch === display.layout?.perch
  display.layout = next
  if (isTextFrame) {
    renderLater($, display, TEXT_FRAME_MS)
  } else {
    display.isRendered = false
    $.ui.invalidate('ui.render')
  }
}

export function showPicture($: EngineInterface, display: Display, picture: Picture): void {
  const { layout } = display
  if (layout === undefined || !applyPicture(layout, picture)) return
  if (isTextOnPerch(layout)) renderLater($, display, TEXT_FRAME_MS)
  else if (display.isRendered) blit($, display, picture, picture.id).catch(() => {})
}

/** A refused blit is the only sign that this terminal cannot show an Image, or that a dialog has replaced the band. */
async function blit($: EngineInterface, display: Display, pixels: Pixels, key = 'pet'): Promise<void> {
  if (display.requestId === undefined || !display.offer.visible) return
  const where = { requestId: display.requestId, key }
  const { deny, fix } = await $.ui.blit(
    'png' in pixels ? { ...where, source: { png: pixels.png } } : { ...where, cells: pixels.cells },
  )
  if (deny === undefined) {
    display.hasBlitted = true
  } else if (deny.includes('not asked yet') && !deny.includes('no answer') && fix === undefined) {
    // Over a slow connection the terminal has yet to say what it can do.
    renderLater($, display, RETRY_MS)
  } else if (/\balt\b/.test(deny)) {
    updateOffer($, display, { format: 'cells', pixelsNeed: fix ?? 'another-host' })
  } else if (display.isRendered && key === 'pet') {
    // The next render makes it visible again, and Claude Code renders only once the band is back.
    updateOffer($, display, { visible: false })
    $.clock.after(SETTLE_MS, () => $.ui.invalidate('ui.render'))
  }
}

/** Records the render that now holds our pictures. */
export function markRendered($: EngineInterface, display: Display, requestId: string): void {
  display.requestId = requestId
  display.isRendered = true
  if (!display.hasBlitted && display.offer.format === 'png') {
    // A pet that keeps still sends no picture, so one blit is made just to find out whether images work.
    $.clock.after(SETTLE_MS, () => display.layout?.pet && blit($, display, display.layout.pet).catch(() => {}))
  }
}

/** On the perch the pointer layer covers only the pet, so its columns are counted from the pet's left edge. */
export function reportPointer($: EngineInterface, display: Display, report: PointerReport): void {
  const { reducedMotion, row = 0, column, click = false } = report
  updateOffer($, display, { reducedMotion })
  const left = display.layout?.perch === undefined ? 0 : (display.layout.pet?.column ?? 0)
  if (column !== undefined) send($, display.pet, { type: 'pointer', row, column: left + column, click })
}
