// Relays between Claude Code and `bandmate stream`. Every hook passes its event on at once, unchanged.
import type { EngineInterface, PluginOptions, Register, SessionState } from 'claude-code'
import { drawBand } from './band'
import { drawPerch } from './perch'
import type { Sensed } from './pointer'
import type { AgentState, FromPet, Layout, Pixels, Room, ToPet, Usage } from './protocol'
import { usageOf } from './usage'

type Token = Awaited<ReturnType<EngineInterface['process']['open']>>['token']

const RESTART_DELAYS_MS = [1_000, 3_000, 9_000]
const SETTLE_MS = 150
const PERCH_PATIENCE_MS = 600
const RETRY_MS = 500
/** Text on the perch can only be changed by a render, which costs far more than a blit. */
const TEXT_FRAME_MS = 500
const LEAST_CELL_COLUMNS = 20
const HEALTHY_AFTER_MS = 600_000
const PETS_COMMANDS = ['poke', 'stroke', 'feed', 'card', 'evolve', 'jump', 'alert', 'alerts', 'pet', 'status', 'perch', 'band']
const HELP =
  'The commands are poke (or a click), stroke, feed, card, evolve, jump (to the agent that needs you), alert on|off, ' +
  'pet NAME (to adopt another; add "here" for this project alone), status, hide, show, ' +
  'perch (to take no rows), band, and pane (to move to a tmux pane; pane off closes it). ' +
  "A pet or style set in /config outranks 'bandmate config' in this band alone."

let child: Token | undefined
let running = false
let layout: Layout | undefined
let laidOut = false
let imagesTried = false
let site: string | undefined
let room: Room = {
  type: 'band',
  columns: 0,
  maxRows: 0,
  format: 'png',
  visible: false,
  reducedMotion: false,
  texts: true,
  companions: true,
  notifies: true,
  perchColumns: 0,
}
let perchKnown = false
let perchOffered = false
let manyColours: boolean | undefined
let cellColumns = 0
let renderDue = false
let hiddenByUser = false
let agent: AgentState = 'idle'
let usage: Usage | undefined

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

function renderLater($: EngineInterface, millis: number): void {
  if (renderDue) return
  renderDue = true
  $.clock.after(millis, () => {
    renderDue = false
    $.ui.invalidate('ui.render')
  })
}

function layOut($: EngineInterface, next: Layout | undefined): void {
  layout = next
  laidOut = false
  $.ui.invalidate('ui.render')
}

/** A refused blit is the only sign that this terminal cannot show an Image, or that a dialog has the band's place. */
async function blit($: EngineInterface, pixels: Pixels, key = 'pet'): Promise<void> {
  if (site === undefined || !room.visible) return
  const where = { requestId: site, key }
  const { deny, fix } = await $.ui.blit(
    'png' in pixels ? { ...where, source: { png: pixels.png } } : { ...where, cells: pixels.cells },
  )
  imagesTried ||= deny === undefined
  if (deny?.includes('not asked yet') && !deny.includes('no answer') && fix === undefined) {
    // Over a slow connection the terminal has yet to say what it can do.
    renderLater($, RETRY_MS)
  } else if (deny !== undefined && /\balt\b/.test(deny)) {
    changeRoom($, { format: 'cells', pixelsNeed: fix ?? 'another-host' })
  } else if (deny !== undefined && laidOut && key === 'pet') {
    // The next render turns it on again, and there is none until the band is back.
    changeRoom($, { visible: false })
    $.clock.after(SETTLE_MS, () => $.ui.invalidate('ui.render'))
  }
}

/** Through the channel that the user has chosen for Claude Code. Where there is none, the pet has other ways. */
async function notify($: EngineInterface, text: string): Promise<void> {
  try {
    if ((await $.ui.notify(text)).isSent) return
  } catch {
    // An older Claude Code has no such call.
  }
  send($, { type: 'unsent', text })
}

function isTextOnPerch({ perch, pet }: Layout): boolean {
  return perch !== undefined && pet !== undefined && 'cells' in pet
}

function receive($: EngineInterface, message: FromPet): void {
  if (message.type === 'layout' && isTextOnPerch(message) && message.perch === layout?.perch) {
    layout = message
    renderLater($, TEXT_FRAME_MS)
  } else if (message.type === 'layout') {
    layOut($, message)
  } else if (message.type === 'hidden') {
    layOut($, undefined)
  } else if (message.type === 'notice') {
    $.ui.log(message.text)
  } else if (message.type === 'alert') {
    notify($, message.text).catch(() => {})
  } else if (message.type === 'picture' && message.id !== undefined) {
    const box = layout?.party?.[message.id]
    if (box !== undefined) Object.assign(box, message)
    if (box !== undefined && laidOut) blit($, message, message.id).catch(() => {})
  } else if (message.type === 'picture' && layout?.pet !== undefined) {
    layout.pet = { ...layout.pet, ...message }
    if (isTextOnPerch(layout)) renderLater($, TEXT_FRAME_MS)
    // In the old box it would be three columns off. The render that is due shows it instead.
    else if (laidOut) blit($, message).catch(() => {})
  }
}

async function commandLine($: EngineInterface, options: PluginOptions, words: string[]): Promise<string[]> {
  const launcher = await $.fs.read(`${$.plugin.root}/launcher`).catch(() => 'bandmate')
  const argv = [launcher, ...words]
  if (options.pet) argv.push(`--pet=${String(options.pet)}`)
  if (options.style) argv.push(`--style=${String(options.style)}`)
  return argv
}

/** Runs one child to its end. Returns what it said on standard error. */
async function relay($: EngineInterface, options: PluginOptions): Promise<string> {
  const argv = await commandLine($, options, ['stream', `--session=${await $.session.id()}`])
  const { token } = await $.process.open({ argv })
  child = token
  send($, room)
  await sendState($)
  send($, { type: 'event', kind: 'start' })
  if (usage !== undefined) send($, usage)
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

async function movePane($: EngineInterface, options: PluginOptions, action: string): Promise<void> {
  const { stderr } = await $.process.run(await commandLine($, options, ['tmux', action]))
  if (stderr !== '') $.ui.log(stderr.replace(/^bandmate: /, '').trim())
}

function obey($: EngineInterface, options: PluginOptions, line: string): string | undefined {
  const word = line.split(/\s/)[0]?.toLowerCase() ?? ''
  if (word === 'hide' || word === 'show') {
    hiddenByUser = word === 'hide'
    $.ui.invalidate('ui.render')
    if (!hiddenByUser && !running) keepRunning($, options).catch(() => {})
    return undefined
  }
  if (word === 'pane') {
    movePane($, options, /\soff$/i.test(line) ? 'off' : 'on').catch((error: unknown) => $.ui.log(String(error)))
    return undefined
  }
  if (!PETS_COMMANDS.includes(word)) return HELP
  if (child === undefined) return 'The pet is not running. /bandmate show starts it.'
  send($, { type: 'command', text: line })
  if (word !== 'pet' || line === word || /\s(here|for|usual)\b/i.test(line) || !options.pet) return undefined
  return `This lasts for this session only, because the pet is set to ${String(options.pet)} in /config.`
}

/** From here on, blits go to this site. */
function drawnAt($: EngineInterface, requestId: string): void {
  site = requestId
  laidOut = true
  if (!imagesTried && room.format === 'png') {
    // A pet that keeps still sends no picture to be refused.
    $.clock.after(SETTLE_MS, () => layout?.pet && blit($, layout.pet).catch(() => {}))
  }
}

/** Otherwise Claude Code rounds the colours of a Text to sixteen, though not those of the band's Raster. */
async function hasManyColours($: EngineInterface): Promise<boolean> {
  manyColours ??= /256|truecolor|24bit|direct/.test(`${await $.env.get('TERM')} ${await $.env.get('COLORTERM')}`)
  return manyColours
}

/** The prompt gives up the cell's columns, so they change only while nothing is typed in it. */
async function fitCell($: EngineInterface, wanted: number): Promise<void> {
  if (wanted === cellColumns) return
  if ((await $.prompt.read()).text === '') cellColumns = wanted
  else renderLater($, RETRY_MS)
}

/** Nothing says that the perch has gone, except that it is not offered at the next render. */
function checkPerch($: EngineInterface): void {
  perchOffered = false
  renderLater($, 0)
  $.clock.after(PERCH_PATIENCE_MS, () => perchOffered || changeRoom($, { perchColumns: 0 }))
}

export const register: Register = (on, options) => {
  on('session.start', async ($, e, next) => {
    if (e.isInteractive && e.surface === 'terminal') {
      $.command
        .register({
          name: 'bandmate',
          description: 'Jump to the agent that needs you, or poke, change or hide the pet',
          argumentHint: 'jump|alert on|poke|stroke|pet NAME|status|perch|band|pane|hide|show|help',
          immediate: true,
        })
        .catch(() => {})
      keepRunning($, options).catch(() => {})
      // Nothing says that there is no perch, except that it is never offered.
      $.clock.after(PERCH_PATIENCE_MS, () => {
        perchKnown = true
        $.ui.invalidate('ui.render')
      })
    }
    return next(e)
  })

  on('session.state', async ($, e, next) => {
    agent = agentState(e)
    // A slash command is busy for a moment too, which is not worth showing.
    if (child !== undefined) $.clock.after(agent === 'working' ? SETTLE_MS : 0, () => sendState($).catch(() => {}))
    return next(e)
  })

  on('session.measure', async ($, e, next) => {
    usage = usageOf(e)
    send($, usage)
    return next(e)
  })

  // A command's own text can reach the model, so the answer goes to the log.
  on('command.run', { command: 'bandmate' }, async ($, e) => {
    const answer = obey($, options, e.args.trim())
    if (answer !== undefined) $.ui.log(answer)
    return {}
  })

  on('ui.message', async ($, e, next) => {
    const { reducedMotion, row = 0, column, click } = e.data as Sensed
    changeRoom($, { reducedMotion })
    const left = layout?.perch === undefined ? 0 : (layout.pet?.column ?? 0)
    if (column !== undefined) send($, { type: 'pointer', row, column: left + column, click: click === true })
    return next(e)
  })

  on('ui.render', { component: 'AbovePrompt' }, async ($, e, next) => {
    if (e.surface !== 'terminal') return next(e)
    const { bodyColumns: columns, maxRows, isCollapsed, hasSurvey } = e.props
    const placeKnown = perchKnown || e.viewport?.isFullscreen !== true
    if (room.perchColumns > 0 && (columns !== room.columns || e.viewport?.isFullscreen !== true)) checkPerch($)
    changeRoom($, { columns, maxRows, visible: placeKnown && !isCollapsed && !hasSurvey && !hiddenByUser })
    if (layout === undefined || layout.perch !== undefined || hasSurvey || hiddenByUser) return next(e)

    drawnAt($, e.requestId)
    return drawBand($.ui.resolve(e), layout, columns)
  })

  on('ui.render', { component: 'BesidePrompt' }, async ($, e, next) => {
    if (e.surface !== 'terminal') return next(e)
    const { maxColumns, floatColumns } = e.props
    if (!perchKnown) renderLater($, 0)
    perchKnown = true
    perchOffered = true
    const fits = maxColumns >= LEAST_CELL_COLUMNS && (room.format === 'png' || (await hasManyColours($)))
    changeRoom($, { perchColumns: fits ? floatColumns : 0 })
    const perched = layout?.perch === undefined || hiddenByUser ? undefined : layout
    await fitCell($, Math.min(maxColumns, perched?.pet?.columns ?? 0))
    if (perched === undefined && cellColumns === 0) return next(e)

    if (perched !== undefined) drawnAt($, e.requestId)
    return drawPerch($.ui.resolve(e), perched, cellColumns, room.perchColumns)
  })
}
