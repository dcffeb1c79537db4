// The rows that we add to the transcript. Neither the model nor the transcript's file gets them.
import type { EngineInterface, RenderElement } from 'claude-code'
import { drawPicture } from './band'
import type { Block } from './protocol'
import type { Render } from './sites'

/** The blocks, by the id of their row. */
export type Transcript = Map<string, Block>

/** An older Claude Code cannot place a row, and logs the lines instead. */
export async function showBlock($: EngineInterface, transcript: Transcript, block: Block): Promise<void> {
  const id = `block-${Date.now()}-${transcript.size}`
  transcript.set(id, block)
  try {
    await $.ui.place({ id })
  } catch {
    block.lines.forEach(line => $.ui.log(line))
  }
}

/** Undefined if we have nothing to draw in this row. */
export function renderRow($: EngineInterface, transcript: Transcript, e: Render<'Placed'>): RenderElement | undefined {
  if (e.props.plugin !== $.plugin.name) return undefined
  const elements = $.ui.resolve(e)
  const { Box, Text } = elements
  const block = transcript.get(e.props.id)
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
