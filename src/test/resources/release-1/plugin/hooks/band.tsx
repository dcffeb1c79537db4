import type { Elements, RenderElement } from 'claude-code'
import type { Layout, Placed } from './protocol'

const URGENT = { bold: true, color: '#000000', backgroundColor: '#ffd700' }
const QUIET = { dimColor: true }

/** A layout as Claude Code's elements. The pet's key is what a blit names. */
export function drawBand(elements: Elements['terminal'], layout: Layout, columns: number): RenderElement {
  const { Box, Text, Image, Raster, Client } = elements
  const { rows, caption, urgent, pet, portrait } = layout
  const picture = (key: string, box: Placed | undefined, from: number) =>
    box !== undefined && (
      <Box marginTop={box.row} marginLeft={box.column - from} flexShrink={0}>
        {'png' in box ? (
          <Image key={key} source={{ png: box.png }} columns={box.columns} rows={box.rows} alt=" " />
        ) : (
          <Raster key={key} cells={box.cells} columns={box.columns} rows={box.rows} />
        )}
      </Box>
    )
  return (
    <Box flexDirection="column" width={columns}>
      <Box flexDirection="row" height={rows}>
        {picture('portrait', portrait, 0)}
        {picture('pet', pet, portrait?.columns ?? 0)}
      </Box>
      <Text wrap="truncate-end" {...(urgent ? URGENT : QUIET)}>
        {caption}
      </Text>
      {/* Pulled up over the band. An absolute box would hold stale cells on the screen. */}
      <Box marginTop={-rows - 1}>
        <Client key="pointer" module="./pointer.tsx" props={null} width={columns} height={rows + 1} />
      </Box>
    </Box>
  )
}
