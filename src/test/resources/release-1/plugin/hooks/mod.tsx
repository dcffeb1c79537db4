// Relays between Claude Code and `bandmate stream`. Every hook passes its event on at once, unchanged.
import type { EngineInterface, PluginOptions, Register, SessionState } from 'claude-code'
import { drawBand } from './band'
import type { Sensed } from './pointer'
import type { AgentState, FromPet, Layout, Pixels, Room, ToPet } from './protocol'

type Token = Awaited<ReturnType<EngineInterface['process']['open']>>['token']

const RESTART_DELAYS_MS = [1_000, 3_000, 9_000]
const SETTLE_MS = 150
const HEALTHY_AFTER_MS = 600_000
const HELP =
  'The commands are poke (or a click), stroke, pet NAME (to adopt another), status, hide and show. ' +
  "A pet or style set in /config outranks 'bandmate config' in this band alone."

let child: Token | undefined
let running = false
let layout: Layout | undefined
let laidOut = false
let imagesTried = false
let site: string | undefined
let room: Room = { type: 'band', columns: 0, maxRows: 0, format: 'png', visible: false, reducedMotion: false }
let hiddenByUser = false
let agent: AgentState = 'idle'

function send($: EngineInterface, message: ToPet): void {
  if (child !== undefined) {
    $.process.send({ token: child, text: `${JSON.stringify(message)}\n` }).catch(() => {})
  }
}

function changeRoom($: EngineInterface, change: Partial<Room>): void {
  const changed = { ...room, ...change }
  if (JSON.stringify(changed) !== JSON.stringify(room)) {
    room = changed
    send($, room)
  }
}

async function sendState($: EngineInterface): Promise<void> {
  const session = await $.session.id()
  send($, { type: 'state', state: agent, session })
}

/** A dialog that the user opened, such as /config, says nothing about the agent. */
function agentState({ status, waitingFor }: SessionState): AgentState {
  if (waitingFor === 'dialog open') return 'unknown'
  return status === 'busy' ? 'working' : status
}

function layOut($: EngineInterface, next: Layout | undefined): void {
  layout = next
  laidOut = false
  $.ui.invalidate('ui.render')
}

/** A refused blit is the only sign that this terminal cannot show an Image, or that a dialog has the band's place. */
async function blit($: EngineInterface, pixels: Pixels): Promise<void> {
  if (site === undefined || !room.visible) return
  const where = { requestId: site, key: 'pet' }
  const { deny } = await $.ui.blit(
    'png' in pixels ? { ...where, source: { png: pixels.png } } : { ...where, cells: pixels.cells },
  )
  imagesTried ||= deny === undefined
  if (deny !== undefined && /\balt\b/.test(deny)) {
    changeRoom($, { format: 'cells' })
  } else if (deny !== undefined && laidOut) {
    // The next render turns it on again, and there is none until the band is back.
    changeRoom($, { visible: false })
    $.clock.after(SETTLE_MS, () => $.ui.invalidate('ui.render'))
  }
}

function receive($: EngineInterface, message: FromPet): void {
  if (message.type === 'layout') {
    layOut($, message)
  } else if (message.type === 'hidden') {
    layOut($, undefined)
  } else if (message.type === 'notice') {
    $.ui.log(message.text)
  } else if (message.type === 'picture' && layout?.pet !== undefined) {
    layout.pet = { ...layout.pet, ...message }
    // In the old box it would be three columns off. The render that is due shows it instead.
    if (laidOut) blit($, message).catch(() => {})
  }
}

async function commandLine($: EngineInterface, options: PluginOptions): Promise<string[]> {
  const launcher = await $.fs.read(`${$.plugin.root}/launcher`).catch(() => 'bandmate')
  const argv = [launcher, 'stream', `--session=${await $.session.id()}`]
  if (options.pet) argv.push(`--pet=${String(options.pet)}`)
  if (options.style) argv.push(`--style=${String(options.style)}`)
  return argv
}

/** Runs one child to its end. Returns what it said on standard error. */
async function relay($: EngineInterface, options: PluginOptions): Promise<string> {
  const { token } = await $.process.open({ argv: await commandLine($, options) })
  child = token
  send($, room)
  await sendState($)
  send($, { type: 'event', kind: 'start' })
  let unfinished = ''
  let complaint = ''
  for (let piece = await $.process.read({ token }); 'text' in piece; piece = await $.process.read({ token })) {
    if (piece.stream === 'stderr') {
      complaint = (complaint + piece.text).slice(0, 300)
    } else {
      const lines = (unfinished + piece.text).split('\n')
      unfinished = lines.pop() ?? ''
      lines.filter(line => line.startsWith('{')).forEach(line => receive($, JSON.parse(line) as FromPet))
    }
  }
  return complaint
}

async function keepRunning($: EngineInterface, options: PluginOptions): Promise<void> {
  running = true
  let complaint = ''
  for (let failures = 0; ; failures++) {
    const began = Date.now()
    complaint = await relay($, options).catch((error: unknown) => String(error))
    if (child !== undefined) await $.process.close({ token: child }).catch(() => {})
    child = undefined
    layOut($, undefined)
    if (Date.now() - began > HEALTHY_AFTER_MS) failures = 0
    const delay = RESTART_DELAYS_MS[failures]
    if (delay === undefined) break
    await $.clock.sleep(delay)
  }
  running = false
  const why = complaint.replace(/^bandmate: /, '').trim()
  $.ui.log(`The pet has stopped. Try 'bandmate doctor', then /bandmate show. ${why}`)
}

function obey($: EngineInterface, options: PluginOptions, line: string): string | undefined {
  const word = line.split(/\s/)[0]?.toLowerCase() ?? ''
  if (word === 'hide' || word === 'show') {
    hiddenByUser = word === 'hide'
    $.ui.invalidate('ui.render')
    if (!hiddenByUser && !running) keepRunning($, options).catch(() => {})
    return undefined
  }
  if (!['poke', 'stroke', 'pet', 'status'].includes(word)) return HELP
  if (child === undefined) return 'The pet is not running. /bandmate show starts it.'
  send($, { type: 'command', text: line })
  if (word !== 'pet' || line === word || !options.pet) return undefined
  return `This lasts for this session only, because the pet is set to ${String(options.pet)} in /config.`
}

export const register: Register = (on, options) => {
  on('session.start', async ($, e, next) => {
    if (e.isInteractive && e.surface === 'terminal') {
      $.command
        .register({
          name: 'bandmate',
          description: 'Poke, stroke, change or hide the pet',
          argumentHint: 'poke|stroke|pet NAME|status|hide|show|help',
          immediate: true,
        })
        .catch(() => {})
      keepRunning($, options).catch(() => {})
    }
    return next(e)
  })

  on('session.state', async ($, e, next) => {
    agent = agentState(e)
    // A slash command is busy for a moment too, which is not worth showing.
    if (child !== undefined) $.clock.after(agent === 'working' ? SETTLE_MS : 0, () => sendState($).catch(() => {}))
    return next(e)
  })

  // A command's own text can reach the model, so the answer goes to the log.
  on('command.run', { command: 'bandmate' }, async ($, e) => {
    const answer = obey($, options, e.args.trim())
    if (answer !== undefined) $.ui.log(answer)
    return {}
  })

  on('ui.message', async ($, e, next) => {
    const { reducedMotion, column, click } = e.data as Sensed
    changeRoom($, { reducedMotion })
    if (column !== undefined) send($, { type: 'pointer', column, click: click === true })
    return next(e)
  })

  on('ui.render', { component: 'AbovePrompt' }, async ($, e, next) => {
    if (e.surface !== 'terminal') return next(e)
    const { bodyColumns: columns, maxRows, isCollapsed, hasSurvey } = e.props
    site = e.requestId
    changeRoom($, { columns, maxRows, visible: !isCollapsed && !hasSurvey && !hiddenByUser })
    if (layout === undefined || hasSurvey || hiddenByUser) return next(e)

    laidOut = true
    if (!imagesTried && room.format === 'png') {
      // A pet that keeps still sends no picture to be refused.
      $.clock.after(SETTLE_MS, () => layout?.pet && blit($, layout.pet).catch(() => {}))
    }
    return drawBand($.ui.resolve(e), layout, columns)
  })
}
