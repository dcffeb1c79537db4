// bandmate's extension for pi. 'bandmate disconnect pi' removes it.
import type { ExtensionAPI } from '@earendil-works/pi-coding-agent'
import { Host } from './host'
import { Reporter } from './reporter'

export default function bandmate(pi: ExtensionAPI): void {
  let host: Host | undefined
  new Reporter(() => host?.isPicking ?? false).listenTo(pi)

  // pi's other modes have no prompt to draw a band above.
  pi.on('session_start', (_, context) => {
    host?.close()
    host = context.mode === 'tui' ? new Host(context, pi.getSettings().terminal?.showImages ?? true) : undefined
  })
  pi.on('session_shutdown', () => {
    host?.close()
    host = undefined
  })
  pi.on('turn_end', () => host?.reportUsage())
  pi.on('session_compact', () => host?.reportUsage())
  pi.on('model_select', () => host?.reportUsage())

  pi.registerCommand('bandmate', {
    description: 'Talk to your pet: jump, status, pick, hide, help',
    getArgumentCompletions: typed => host?.complete(typed) ?? null,
    handler: async line => host?.runCommand(line.trim() || 'help'),
  })
}
