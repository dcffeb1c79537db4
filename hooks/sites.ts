// Answers Claude Code's renders of the two sites where the pet can live: the band above the prompt, and the perch.
import type { EngineInterface, RenderElement, RenderInput } from 'claude-code'
import { drawBand, drawBanner } from './band'
import { type Display, RETRY_MS, markRendered, renderLater, updateOffer } from './display'
import { drawNews, drawPerch } from './perch'

/** No event says that there is no perch. We know it only when none is rendered within this time. */
const PERCH_TIMEOUT_MS = 600
const MIN_PERCH_COLUMNS = 15
/** What the footer's own hints need, such as "? for shortcuts". News that does not fit beside them takes a row. */
const FOOTER_HINT_COLUMNS = 40
const MIN_NEWS_COLUMNS = 20
const MANY_COLOURS = /256|truecolor|24bit|direct/

export type Render<Site> = Extract<RenderInput, { component: Site; surface: 'terminal' }>

export type Sites = {
  readonly display: Display
  /** Whether we know yet if there is a perch. Until then the band waits, so that the pet does not jump. */
  isPerchKnown: boolean
  /** Whether the perch was rendered since the last check. */
  wasPerchRendered: boolean
  /** The columns that we take beside the prompt. */
  perchWidth: number
  hasManyColours?: boolean
}

export function newSites(display: Display): Sites {
  return { display, isPerchKnown: false, wasPerchRendered: false, perchWidth: 0 }
}

export function waitForPerch($: EngineInterface, sites: Sites): void {
  $.clock.after(PERCH_TIMEOUT_MS, () => {
    sites.isPerchKnown = true
    $.ui.invalidate('ui.render')
  })
}

/** Asks for a render, and stops offering the perch if it is not part of it. */
function checkPerch($: EngineInterface, sites: Sites): void {
  sites.wasPerchRendered = false
  renderLater($, sites.display, 0)
  $.clock.after(PERCH_TIMEOUT_MS, () => sites.wasPerchRendered || updateOffer($, sites.display, { perchColumns: 0 }))
}

/** Undefined if we have nothing to draw there. */
export function renderBand($: EngineInterface, sites: Sites, e: Render<'AbovePrompt'>): RenderElement | undefined {
  const { display } = sites
  const { offer, banner, layout } = display
  const { bodyColumns: columns, maxRows, isCollapsed, hasSurvey } = e.props
  const mayHavePerch = e.viewport?.isFullscreen === true
  const isShown = offer.attached && !hasSurvey && !display.isHiddenByUser
  if (offer.perchColumns > 0 && (columns !== offer.columns || !mayHavePerch)) checkPerch($, sites)
  const visible = isShown && !isCollapsed && (sites.isPerchKnown || !mayHavePerch)
  updateOffer($, display, { columns, maxRows, visible, windowRows: e.viewport?.rows ?? 0 })

  if (!isShown) return undefined
  if (banner !== undefined) return drawBanner($.ui.resolve(e), banner)
  if (layout === undefined || layout.perch !== undefined) return undefined
  markRendered($, display, e.requestId)
  return drawBand($.ui.resolve(e), layout, columns)
}

/** Without them, Claude Code rounds the colours of the perch's Text to sixteen. The band's Raster keeps its own. */
async function hasManyColours($: EngineInterface, sites: Sites): Promise<boolean> {
  sites.hasManyColours ??= MANY_COLOURS.test(`${await $.env.get('TERM')} ${await $.env.get('COLORTERM')}`)
  return sites.hasManyColours
}

/** The perch's columns come out of the prompt, so a pet that is shown changes them only while the prompt is empty. */
async function resizePerch($: EngineInterface, sites: Sites, width: number): Promise<void> {
  if (width === sites.perchWidth) return
  if ((await $.prompt.read()).text === '') sites.perchWidth = width
  else renderLater($, sites.display, RETRY_MS)
}

/** Undefined if we have nothing to draw there. */
export async function renderPerch(
  $: EngineInterface,
  sites: Sites,
  e: Render<'BesidePrompt'>,
): Promise<RenderElement | undefined> {
  const { display } = sites
  const { maxColumns, floatColumns } = e.props
  if (!sites.isPerchKnown) renderLater($, display, 0)
  sites.isPerchKnown = true
  sites.wasPerchRendered = true
  const fits = maxColumns >= MIN_PERCH_COLUMNS && (display.offer.format === 'png' || (await hasManyColours($, sites)))
  updateOffer($, display, { perchColumns: fits ? floatColumns : 0, seatColumns: maxColumns })

  const layout = display.layout?.perch === undefined || display.isHiddenByUser ? undefined : display.layout
  if (display.layout === undefined || display.isHiddenByUser) sites.perchWidth = 0
  else await resizePerch($, sites, Math.min(maxColumns, layout?.pet?.columns ?? 0))
  const footerColumns = (e.viewport?.columns ?? 0) - sites.perchWidth
  updateOffer($, display, { newsColumns: Math.max(MIN_NEWS_COLUMNS, footerColumns - FOOTER_HINT_COLUMNS) })
  if (layout === undefined && sites.perchWidth === 0) return undefined
  if (layout !== undefined) markRendered($, display, e.requestId)
  return drawPerch($.ui.resolve(e), layout, sites.perchWidth, display.offer)
}

/** Undefined if we have nothing to draw there. */
export function renderFooter($: EngineInterface, sites: Sites, e: Render<'SessionMode'>): RenderElement | undefined {
  const { news, layout, isHiddenByUser } = sites.display
  if (news.length === 0 || layout?.perch === undefined || isHiddenByUser) return undefined
  return drawNews($.ui.resolve(e), e.props.modes, news)
}
