// The rows that we add to the transcript. Neither the model nor the transcript's file gets them.
import type { EngineInterface, RenderElement } from 'claude-code'
import { drawPicture } from './band'
import type { Display } from './display'
import type { Block } from './protocol'
import type { Render } from './sites'

/** A notice reaches the transcript a frame later, and the spacer has to come after it. */
const SPACER_DELAY_MS = 100

export type Transcript = {
  readonly display: Display
  /** By the id of their row. */
  readonly blocks: Map<string, Block>
  /** The id of the one spacer that is drawn. */
  spacer?: string
}

export function newTranscript(display: Display): Transcript {
  return { display, blocks: new Map() }
}

/**
 * Claude Code cuts a roaming pet where it crosses a notice. Blank rows after the last notice keep the two apart, and
 * are drawn only while the pet roams on the perch.
 */
export function addSpacer($: EngineInterface, transcript: Transcript): void {
  $.clock.after(SPACER_DELAY_MS, async () => {
    transcript.spacer = `spacer-${Date.now()}`
    try {
      await $.ui.place({ id: transcript.spacer })
      $.ui.invalidate('ui.render')
    } catch {
      // An older Claude Code cannot place a row.
    }
  })
}

/** A turn's own rows push the notices out of the pet's reach. */
export function removeSpacer(transcript: Transcript): void {
  transcript.spacer = undefined
}

export function showNotice($: EngineInterface, transcript: Transcript, text: string): void {
  $.ui.log(text)
  addSpacer($, transcript)
}

/** An older Claude Code cannot place a row, and logs the lines instead. */
export async function showBlock($: EngineInterface, transcript: Transcript, block: Block): Promise<void> {
  const id = `block-${Date.now()}-${transcript.blocks.size}`
  transcript.blocks.set(id, block)
  try {
    await $.ui.place({ id })
    addSpacer($, transcript)
  } catch {
    block.lines.forEach(line => $.ui.log(line))
  }
}

/** Undefined if we have nothing to draw in this row. */
export function renderRow($: EngineInterface, transcript: Transcript, e: Render<'Placed'>): RenderElement | undefined {
  if (e.props.plugin !== $.plugin.name) return undefined
  const elements = $.ui.resolve(e)
  const { Box, Text } = elements
  const { layout, isHiddenByUser } = transcript.display
  if (e.props.id === transcript.spacer && layout?.perch === 'above' && !isHiddenByUser) {
    return <Box height={layout.rows} />
  }
  const block = transcript.blocks.get(e.props.id)
  if (block === undefined) return undefined
  return (
    <Box marginTop={1} marginLeft={2} columnGap={2}>
      {block.picture && <Box flexShrink={0}>{drawPicture(elements, 'picture', block.picture)}</Box>}
      <Box flexDirection="column">
        {block.lines.map(line => (
          <Text>{line}</Text>
        ))}
      </Box>
    </Box>
  )
}
