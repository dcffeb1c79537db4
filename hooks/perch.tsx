import type { Elements, RenderElement } from 'claude-code'
import { STYLES, drawPicture } from './band'
import type { Layout, Offer, Placed, Text as Words } from './protocol'

const DEFAULT_COLOUR = 0x01000000
const WORDS_PER_CELL = 3

function colour(word: number): string | undefined {
  return word === DEFAULT_COLOUR ? undefined : `#${word.toString(16).padStart(6, '0')}`
}

/** Beside the prompt there is no Raster. Blank cells are left out, so that they cover nothing. */
function drawInText({ Box, Text }: Elements['terminal'], box: Placed & { cells: string }): RenderElement {
  const words = new Uint32Array(Uint8Array.from(atob(box.cells), byte => byte.charCodeAt(0)).buffer)
  const drawRow = (row: number) => {
    const runs: { gap: number; cells: RenderElement[] }[] = []
    let gap = 0
    for (let column = 0; column < box.columns; column++) {
      const at = (row * box.columns + column) * WORDS_PER_CELL
      const cell = words.subarray(at, at + WORDS_PER_CELL)
      const [character = 0x20, foreground = DEFAULT_COLOUR, background = DEFAULT_COLOUR] = cell
      if (foreground === DEFAULT_COLOUR && background === DEFAULT_COLOUR) {
        gap++
        continue
      }
      if (gap > 0 || runs.length === 0) runs.push({ gap, cells: [] })
      gap = 0
      runs.at(-1)?.cells.push(
        <Text color={colour(foreground)} backgroundColor={colour(background)}>
          {String.fromCodePoint(character)}
        </Text>,
      )
    }
    return (
      <Box height={1}>
        {runs.map(run => (
          <Box marginLeft={run.gap} flexShrink={0}>
            <Text>{run.cells}</Text>
          </Box>
        ))}
      </Box>
    )
  }
  return (
    <Box flexDirection="column" width={box.columns}>
      {Array.from({ length: box.rows }, (_, row) => drawRow(row))}
    </Box>
  )
}

/**
 * A cell beside the prompt. The pet never floats above it, since a mod cannot tell what text a float would cover. The pet
 * is not drawn until the cell is wide enough. Even the widest cell may cut off a picture's blank right margin.
 */
export function drawPerch(elements: Elements['terminal'], layout: Layout | undefined, width: number, { seatColumns }: Offer): RenderElement {
  const { Box, Client } = elements
  const pet = layout?.pet
  if (pet === undefined || width < Math.min(seatColumns, pet.columns)) return <Box width={width} height={1} />
  return (
    <Box width={width} overflow="hidden">
      <Box flexDirection="column" flexShrink={0}>
        {'png' in pet ? drawPicture(elements, 'pet', pet) : drawInText(elements, pet)}
        <Box marginTop={-pet.rows}>
          <Client key="pointer" module="./pointer.tsx" props={null} width={pet.columns} height={pet.rows} />
        </Box>
      </Box>
    </Box>
  )
}

/** The news goes at the right of the prompt's footer, after Claude Code's own labels. */
export function drawNews({ Box, Text }: Elements['terminal'], labels: readonly string[], news: Words[]): RenderElement {
  return (
    <Box columnGap={1} flexShrink={0}>
      {labels.length > 0 && <Text dimColor>{labels.join(' & ')}</Text>}
      {news.map(({ content, style }) => (
        <Text {...STYLES[style]}>{content}</Text>
      ))}
    </Box>
  )
}
