// Connects Claude Code's events to `bandmate stream`. Hooks that only observe pass their event on at once, unchanged.
import type { Register } from 'claude-code'
import { reportState, reportUsage } from './agent'
import { complete } from './completion'
import { newMod, runCommand, startSession } from './controller'
import { reportPointer } from './display'
import { moveSelection, renderPicker } from './picker'
import type { PointerReport } from './pointer'
import { reportFocus, reportInput } from './presence'
import { newSites, renderBand, renderFooter, renderPerch, waitForPerch } from './sites'
import { renderRow } from './transcript'

export const register: Register = (on, options) => {
  const mod = newMod(options)
  const sites = newSites(mod.display)

  on('session.start', async ($, e, next) => {
    if (e.isInteractive && e.surface === 'terminal') {
      $.command
        .register({
          name: 'bandmate',
          description: 'Choose a pet, or find the agent that needs you',
          argumentHint: 'pet NAME|pick|status|jump|alert on|off|help',
          immediate: true,
        })
        .catch(() => {})
      startSession($, mod)
      waitForPerch($, sites)
    }
    return next(e)
  })

  on('session.state', async ($, e, next) => {
    reportState($, mod.agent, e)
    return next(e)
  })

  on('session.measure', async ($, e, next) => {
    reportUsage($, mod.agent, e)
    return next(e)
  })

  on('state.set', { plugin: 'engine', key: 'focus' }, async ($, e, next) => {
    reportFocus($, mod.presence, e.value)
    return next(e)
  })

  on('prompt.edit', async ($, e, next) => {
    reportInput($, mod.presence)
    return next(e)
  })

  // Text that a command returns can reach the model, so every answer goes to a row of our own instead.
  on('command.run', { command: 'bandmate' }, async ($, e) => {
    await runCommand($, mod, e.args.trim())
    return {}
  })

  on('prompt.autocomplete', async ($, e, next) => {
    const words = await complete($, mod.completer, e.text.slice(0, e.cursor))
    if (words === undefined) return next(e)
    return { suggestions: [...(await next(e)).suggestions, ...words.map(text => ({ text }))] }
  })

  on('ui.message', async ($, e, next) => {
    reportPointer($, mod.display, e.data as PointerReport)
    return next(e)
  })

  on('ui.render', { component: 'AbovePrompt' }, async ($, e, next) => {
    return (e.surface === 'terminal' ? renderBand($, sites, e) : undefined) ?? next(e)
  })

  on('ui.render', { component: 'BesidePrompt' }, async ($, e, next) => {
    return (e.surface === 'terminal' ? await renderPerch($, sites, e) : undefined) ?? next(e)
  })

  on('ui.render', { component: 'SessionMode' }, async ($, e, next) => {
    return (e.surface === 'terminal' ? renderFooter($, sites, e) : undefined) ?? next(e)
  })

  on('ui.render', { component: 'Placed' }, async ($, e, next) => {
    return (e.surface === 'terminal' ? renderRow($, mod.transcript, e) : undefined) ?? next(e)
  })

  on('ui.render', { component: 'Pane', requestId: 'pick' }, async ($, e, next) => {
    return e.surface === 'terminal' ? renderPicker($, mod.picker, e) : next(e)
  })

  on('ui.key', { component: 'Pane', requestId: 'pick' }, async ($, e, next) => {
    return moveSelection($, mod.picker, e.key) ? {} : next(e)
  })
}
