import type { ClientModule } from 'claude-code'

export type PointerReport = { reducedMotion: boolean; row?: number; column?: number; click?: boolean }

/** An invisible layer over the band. Only a Client gets pointer events and the reduced-motion setting. */
const Pointer: ClientModule<null, boolean> = (_props, surface) => {
  const reducedMotion = surface.isMotionReduced
  if (surface.state !== reducedMotion) {
    surface.setState(reducedMotion)
    surface.post({ reducedMotion })
    surface.onPointer(event => {
      // Only the last post of a frame is delivered, so a click is reported on the button's release.
      if (event.type === 'up' || (event.type === 'move' && event.button === undefined)) {
        surface.post({ reducedMotion, row: event.y, column: event.x + 0.5, click: event.type === 'up' })
      }
    })
  }
  const { Box } = surface.elements
  return <Box />
}

export default Pointer
