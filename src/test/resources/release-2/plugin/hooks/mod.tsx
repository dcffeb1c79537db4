// Relays between Claude Code and `bandmate stream`. Every hook passes its event on at once, unchanged.
import type { EngineInterface, PluginOptions, Register, SessionState } from 'claude-code'
import { drawBand, drawBanner } from './band'
import { drawPerch } from './perch'
import type { Sensed } from './pointer'
import type { AgentState, FromPet, Layout, Pixels, Room, ToPet, Usage } from './protocol'
import { usageOf } from './usage'
import { HELP, argumentsIn, completionsOf } from './words'

type Token = Awaited<ReturnType<EngineInterface['process']['open']>>['token']

const RESTART_DELAYS_MS = [1_000, 3_000, 9_000]
const SETTLE_MS = 150
const PERCH_PATIENCE_MS = 600
const RETRY_MS = 500
/** Text on the perch can only be changed by a render, which costs far more than a blit. */
const TEXT_FRAME_MS = 500
const LEAST_CELL_COLUMNS = 15
const HEALTHY_AFTER_MS = 600_000
const COMPLETION_PATIENCE_MS = 500
const MOST_COMPLETIONS = 12
const OFFER = 'bandmate: type /bandmate setup to build your pet. It runs in the background.'

let launcher: string | undefined
let settingUp = false
/** Stands in the band while there is no pet to show. */
let banner: string | undefined
let onCompletions: (typed: string, words: string[]) => void = () => {}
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
  seatColumns: 0,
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
  } else if (message.type === 'completions') {
    onCompletions(message.text, message.words)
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

function commandLine(options: PluginOptions, words: string[]): string[] {
  const argv = [launcher ?? 'bandmate', ...words]
  if (options.pet) argv.push(`--pet=${String(options.pet)}`)
  if (options.style) argv.push(`--style=${String(options.style)}`)
  return argv
}

/** Hands over each line of a child's output until it ends. Returns the end of what it said on standard error. */
async function readLines($: EngineInterface, token: Token, listener: (line: string) => void): Promise<string> {
  let unfinished = ''
  let complaint = ''
  for (let piece = await $.process.read({ token }); 'text' in piece; piece = await $.process.read({ token })) {
    if (piece.stream === 'stderr') {
      complaint = (complaint + piece.text).slice(-600)
    } else {
      const lines = (unfinished + piece.text).split('\n')
      unfinished = lines.pop() ?? ''
      lines.forEach(listener)
    }
  }
  return complaint
}

/** Runs one pet to its end. Returns what it said on standard error. */
async function relay($: EngineInterface, options: PluginOptions): Promise<string> {
  const { token } = await $.process.open({ argv: commandLine(options, ['stream', `--session=${await $.session.id()}`]) })
  child = token
  send($, room)
  await sendState($)
  send($, { type: 'event', kind: 'start' })
  if (usage !== undefined) send($, usage)
  return readLines($, token, line => line.startsWith('{') && receive($, JSON.parse(line) as FromPet))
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

function showBanner($: EngineInterface, text: string | undefined): void {
  banner = text
  $.ui.invalidate('ui.render')
}

/** Says whether the program is "ready", "outdated" or "missing". */
async function findProgram($: EngineInterface): Promise<string> {
  const { stdout } = await $.process.run(['/bin/sh', `${$.plugin.root}/hooks/setup.sh`, 'find'])
  const [standing = 'missing', path] = stdout.split('\n')
  launcher = path || undefined
  return standing
}

/** An outdated program is brought up to date first. If that fails, it still runs. */
async function start($: EngineInterface, options: PluginOptions): Promise<void> {
  const standing = await findProgram($)
  if (standing === 'outdated') await setUp($)
  showBanner($, launcher === undefined ? OFFER : undefined)
  if (launcher !== undefined && !running) await keepRunning($, options)
}

async function setUp($: EngineInterface): Promise<void> {
  settingUp = true
  try {
    showBanner($, 'bandmate: Looking for Java and Maven...')
    const { token } = await $.process.open({ argv: ['/bin/sh', `${$.plugin.root}/hooks/setup.sh`, 'install'] })
    const complaint = await readLines($, token, line => line.endsWith('...') && showBanner($, `bandmate: ${line}`))
    await $.process.close({ token }).catch(() => {})
    const why = complaint.trim().split('\n').pop()?.replace(/^install\.sh: /, '')
    const isReady = (await findProgram($)) === 'ready'
    $.ui.log(isReady ? `Installed ${launcher}.` : `Setup failed: ${why} Then type /bandmate setup again.`)
  } finally {
    settingUp = false
    showBanner($, launcher === undefined ? OFFER : undefined)
  }
}

async function setUpOnRequest($: EngineInterface, options: PluginOptions): Promise<void> {
  if ((await findProgram($)) === 'ready') $.ui.log(`The program is installed already, as ${launcher}.`)
  else await setUp($)
  if (launcher !== undefined && !running) await keepRunning($, options)
}

function askCompletions($: EngineInterface, typed: string): Promise<string[]> {
  return new Promise(resolve => {
    onCompletions = (answered, words) => answered === typed && resolve(words)
    $.clock.after(child === undefined ? 0 : COMPLETION_PATIENCE_MS, () => resolve([]))
    send($, { type: 'complete', text: typed })
  })
}

async function movePane($: EngineInterface, options: PluginOptions, action: string): Promise<void> {
  const { stderr } = await $.process.run(commandLine(options, ['tmux', action]))
  if (stderr !== '') $.ui.log(stderr.replace(/^bandmate: /, '').trim())
}

function obey($: EngineInterface, options: PluginOptions, line: string): string | undefined {
  const word = line.split(/\s/)[0]?.toLowerCase() ?? ''
  if (word === 'hide' || word === 'show') {
    hiddenByUser = word === 'hide'
    $.ui.invalidate('ui.render')
    if (!hiddenByUser && !running && !settingUp) start($, options).catch(() => {})
    return undefined
  }
  if (word === '' || word === 'help' || word === '?') return HELP
  if (word === 'quit' || word === 'exit') return `There is no command '${word}'. /bandmate hide puts the pet away.`
  if (settingUp) return 'The program is being built.'
  if (word === 'setup') {
    setUpOnRequest($, options).catch((error: unknown) => $.ui.log(String(error)))
    return undefined
  }
  if (launcher === undefined) return 'The program is not installed yet. /bandmate setup builds it.'
  if (word === 'pane') {
    movePane($, options, /\soff$/i.test(line) ? 'off' : 'on').catch((error: unknown) => $.ui.log(String(error)))
    return undefined
  }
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
          argumentHint: 'jump|alert on|feed|card|pet NAME|set KEY VALUE|perch|pane|hide|help',
          immediate: true,
        })
        .catch(() => {})
      start($, options).catch(() => {})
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

  on('prompt.autocomplete', async ($, e, next) => {
    const typed = argumentsIn(e.text.slice(0, e.cursor))
    if (typed === undefined) return next(e)
    const words = completionsOf(typed, await askCompletions($, typed)).slice(0, MOST_COMPLETIONS)
    return { suggestions: [...(await next(e)).suggestions, ...words.map(text => ({ text }))] }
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
    if (hasSurvey || hiddenByUser) return next(e)
    if (banner !== undefined) return drawBanner($.ui.resolve(e), banner)
    if (layout === undefined || layout.perch !== undefined) return next(e)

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
    changeRoom($, { perchColumns: fits ? floatColumns : 0, seatColumns: maxColumns })
    const perched = layout?.perch === undefined || hiddenByUser ? undefined : layout
    await fitCell($, Math.min(maxColumns, perched?.pet?.columns ?? 0))
    if (perched === undefined && cellColumns === 0) return next(e)

    if (perched !== undefined) drawnAt($, e.requestId)
    return drawPerch($.ui.resolve(e), perched, cellColumns, room)
  })
}
