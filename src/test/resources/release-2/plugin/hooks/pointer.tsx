import type { ClientModule } from 'claude-code'

export type Sensed = { reducedMotion: boolean; row?: number; column?: number; click?: boolean }

/** An invisible layer over the band. Only such a layer hears the pointer, or a wish for less motion. */
const Pointer: ClientModule<null, boolean> = (_props, surface) => {
  const reducedMotion = surface.isMotionReduced
  if (surface.state !== reducedMotion) {
    surface.setState(reducedMotion)
    surface.post({ reducedMotion })
    surface.onPointer(event => {
      // Of two posts in one frame only the later arrives, so a click is told when it ends.
      if (event.type === 'up' || (event.type === 'move' && event.button === undefined)) {
        surface.post({ reducedMotion, row: event.y, column: event.x + 0.5, click: event.type === 'up' })
      }
    })
  }
  const { Box } = surface.elements
  return <Box />
}

export default Pointer
