import type { Elements, RenderElement } from 'claude-code'
import type { Layout, Placed } from './protocol'

const STYLES = {
  urgent: { bold: true, color: '#000000', backgroundColor: '#ffd700' },
  quiet: { dimColor: true },
  plain: {},
  good: { color: 'success' },
  warning: { color: 'warning' },
  bad: { bold: true, color: 'error' },
}

/** The pet's key is what a blit names. */
export function drawPicture({ Image, Raster }: Elements['terminal'], key: string, box: Placed): RenderElement {
  return 'png' in box ? (
    <Image key={key} source={{ png: box.png }} columns={box.columns} rows={box.rows} alt=" " />
  ) : (
    <Raster key={key} cells={box.cells} columns={box.columns} rows={box.rows} />
  )
}

/**
 * A layout as Claude Code's elements. Each is a layer of the band's height, pulled up over the one before, since an
 * absolute box would hold stale cells on the screen.
 */
export function drawBand(elements: Elements['terminal'], layout: Layout, columns: number): RenderElement {
  const { Box, Text, Client } = elements
  const { rows, texts, pet, portrait, party = {} } = layout
  const layer = (row: number, column: number, content: RenderElement) => (
    <Box marginTop={-rows} height={rows} paddingTop={row} paddingLeft={column} flexShrink={0}>
      {content}
    </Box>
  )
  return (
    <Box flexDirection="column" width={columns} paddingTop={rows}>
      {portrait && layer(portrait.row, portrait.column, drawPicture(elements, 'portrait', portrait))}
      {pet && layer(pet.row, pet.column, drawPicture(elements, 'pet', pet))}
      {Object.entries(party).map(([id, box]) => layer(box.row, box.column, drawPicture(elements, id, box)))}
      {texts.map(({ row, column, content, style }) =>
        layer(
          row,
          column,
          <Text wrap="truncate-end" {...STYLES[style]}>
            {content}
          </Text>,
        ),
      )}
      {layer(0, 0, <Client key="pointer" module="./pointer.tsx" props={null} width={columns} height={rows} />)}
    </Box>
  )
}

export function drawBanner({ Text }: Elements['terminal'], text: string): RenderElement {
  return <Text wrap="truncate-end">{text}</Text>
}
