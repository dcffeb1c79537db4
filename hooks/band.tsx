import type { Elements, RenderElement } from 'claude-code'
import type { Layout, Placed } from './protocol'

export const STYLES = {
  // With sixteen colours, a bold black is grey.
  urgent: { color: '#000000', backgroundColor: '#ffd700' },
  quiet: { dimColor: true },
  plain: {},
  good: { color: 'success' },
  warning: { color: 'warning' },
  bad: { bold: true, color: 'error' },
}

/** A blit finds the picture by its key. */
export function drawPicture({ Image, Raster }: Elements['terminal'], key: string, box: Placed): RenderElement {
  return 'png' in box ? (
    <Image key={key} source={{ png: box.png }} columns={box.columns} rows={box.rows} alt=" " />
  ) : (
    <Raster key={key} cells={box.cells} columns={box.columns} rows={box.rows} />
  )
}

/**
 * A layout as Claude Code's elements, each pulled up into the band by its margins. Claude Code copies the cells of an
 * unchanged box from the last frame, so an absolute box, or one larger than its content, would leave trails.
 */
export function drawBand(elements: Elements['terminal'], layout: Layout, columns: number): RenderElement {
  const { Box, Text, Client } = elements
  const { rows, texts, pet, portrait, party = {} } = layout
  const place = (row: number, column: number, height: number, content: RenderElement) => (
    <Box marginTop={row - rows} marginBottom={rows - row - height} marginLeft={column} height={height} flexShrink={0}>
      {content}
    </Box>
  )
  const picture = (key: string, box: Placed) => place(box.row, box.column, box.rows, drawPicture(elements, key, box))
  return (
    <Box flexDirection="column" alignItems="flex-start" width={columns} paddingTop={rows}>
      {portrait && picture('portrait', portrait)}
      {pet && picture('pet', pet)}
      {Object.entries(party).map(([id, box]) => picture(id, box))}
      {texts.map(({ row, column, content, style }) =>
        place(
          row,
          column,
          1,
          <Text wrap="truncate-end" {...STYLES[style]}>
            {content}
          </Text>,
        ),
      )}
      {place(0, 0, rows, <Client key="pointer" module="./pointer.tsx" props={null} width={columns} height={rows} />)}
    </Box>
  )
}

export function drawBanner({ Text }: Elements['terminal'], text: string): RenderElement {
  return <Text wrap="truncate-end">{text}</Text>
}
