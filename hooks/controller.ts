// Starts the pet, passes its messages to the right part, and carries out /bandmate.
import type { EngineInterface, PluginOptions } from 'claude-code'
import { type Agent, introduce, newAgent } from './agent'
import type { Completer } from './completion'
import {
  type Display,
  newDisplay,
  setAttached,
  setBanner,
  setHidden,
  setNews,
  showLayout,
  showPicture,
} from './display'
import { type Pet, newPet, send, supervise } from './pet'
import { type Picker, newPicker, openPicker, showMatches, showPreview } from './picker'
import { type Presence, newPresence, reportCurrentFocus } from './presence'
import { type Program, build, checkVersion, commandLine, find, newProgram, offerPackages, setPane } from './program'
import { ACTIONS, type FromPet, type PetAction } from './protocol'
import { type Transcript, showBlock } from './transcript'
import { watchRole } from './worker'

const ACTION_TIMEOUT_MS = 1_000
const SETUP_OFFER = 'bandmate: type /bandmate setup to build your pet. It runs in the background.'

export type Mod = Readonly<{
  program: Program
  pet: Pet
  agent: Agent
  presence: Presence
  display: Display
  completer: Completer
  transcript: Transcript
  picker: Picker
  /** `onAction` is set while a command waits to hear whether it is one of ours. */
  command: { onAction?: (action?: PetAction) => void }
}>

export function newMod(options: PluginOptions): Mod {
  const pet = newPet()
  const display = newDisplay(pet)
  return {
    program: newProgram(options),
    pet,
    agent: newAgent(pet),
    presence: newPresence(pet),
    display,
    completer: { pet },
    transcript: new Map(),
    picker: newPicker(pet),
    command: {},
  }
}

/** A spare worker gets no pet until it has a session. A detached session has one, undrawn, to alert and count turns. */
export function startSession($: EngineInterface, mod: Mod): void {
  let isStarted = false
  watchRole($, role => {
    setAttached($, mod.display, role === 'attached')
    if (role === 'spare' || isStarted) return
    isStarted = true
    startPet($, mod).catch(() => {})
  }).catch(() => {})
}

/** An outdated program is rebuilt first, and still runs if that fails. A missing one is built only on request. */
async function startPet($: EngineInterface, mod: Mod, isSetupRequested = false): Promise<void> {
  const { program, pet, display } = mod
  const status = await find($, program)
  try {
    const needsConsent = status === 'missing' && isSetupRequested && (await offerPackages($, program))
    if (status === 'outdated' || (status === 'missing' && isSetupRequested && !needsConsent)) {
      await build($, program, step => setBanner($, display, `bandmate: ${step}`))
    } else if (status === 'ready' && isSetupRequested) {
      $.ui.log(`The program is installed already, as ${program.launcher}.`)
    }
  } finally {
    setBanner($, display, program.launcher === undefined ? SETUP_OFFER : undefined)
  }
  if (program.launcher === undefined) return

  await supervise($, pet, commandLine(program, 'stream'), {
    onStart: async () => {
      send($, pet, display.offer)
      await introduce($, mod.agent)
      reportCurrentFocus($, mod.presence).catch(() => {})
    },
    onMessage: message => receive($, mod, message),
    onExit: () => {
      setNews($, display, [])
      showLayout($, display, undefined)
    },
  })
}

function receive($: EngineInterface, mod: Mod, message: FromPet): void {
  switch (message.type) {
    case 'layout':
      return showLayout($, mod.display, message)
    case 'hidden':
      return showLayout($, mod.display, undefined)
    case 'picture':
      return showPicture($, mod.display, message)
    case 'notice':
    case 'error':
      return $.ui.log(message.text)
    case 'block':
      return void showBlock($, mod.transcript, message)
    case 'news':
      return setNews($, mod.display, message.texts)
    case 'matches':
      return showMatches($, mod.picker, message.text, message.pets)
    case 'preview':
      return showPreview($, mod.picker, message.pet, message.picture)
    case 'alert':
      return void notify($, mod.pet, message.text)
    case 'completions':
      return mod.completer.onAnswer?.(message.text, message.words)
    case 'action':
      return mod.command.onAction ? mod.command.onAction(message.action) : perform($, mod, message.action)
    case 'received':
      return mod.command.onAction?.()
    case 'actions':
      checkVersion($, mod.program, message.version).catch(() => {})
  }
}

/** Uses the user's own notification channel. If there is none, the pet tries its other ways. */
async function notify($: EngineInterface, pet: Pet, text: string): Promise<void> {
  try {
    if ((await $.ui.notify(text)).isSent) return
  } catch {
    // An older Claude Code has no such call.
  }
  send($, pet, { type: 'unsent', text })
}

/** Why no pet is running, and what the user can do about it. */
function whyNoPet({ isBuilding, launcher }: Program): string {
  if (isBuilding) return 'The program is being built.'
  if (launcher === undefined) return 'The program is not installed yet. /bandmate setup builds it.'
  return 'The pet is not running. /bandmate show starts it.'
}

function perform($: EngineInterface, mod: Mod, action: PetAction): void {
  const { program, pet, display } = mod
  const logError = (error: unknown) => $.ui.log(String(error))
  if (action === 'hide' || action === 'show') {
    setHidden($, display, action === 'hide')
    if (action === 'show' && !pet.isSupervised && !program.isBuilding) startPet($, mod).catch(logError)
  } else if (action === 'pick') {
    openPicker($, mod.picker).catch(logError)
  } else if (program.isBuilding || (program.launcher === undefined && action !== 'setup')) {
    $.ui.log(whyNoPet(program))
  } else if (action === 'setup') {
    startPet($, mod, true).catch(logError)
  } else {
    setPane($, program, action).catch(logError)
  }
}

/** Claude Code opens a dialog in a narrow window only from within the user's command, so that waits for the pet. */
async function sendCommand($: EngineInterface, mod: Mod, text: string): Promise<void> {
  const action = await new Promise<PetAction | undefined>(resolve => {
    mod.command.onAction = resolve
    $.clock.after(ACTION_TIMEOUT_MS, () => resolve(undefined))
    send($, mod.pet, { type: 'command', text })
  })
  mod.command.onAction = undefined
  if (action === 'pick') await openPicker($, mod.picker)
  else if (action !== undefined) perform($, mod, action)
}

/** The pet parses commands. While it is absent, an action's exact name still works. */
export async function runCommand($: EngineInterface, mod: Mod, line: string): Promise<void> {
  const action = mod.pet.token === undefined ? ACTIONS.find(name => name === line) : undefined
  if (action !== undefined) perform($, mod, action)
  else if (mod.pet.token === undefined) $.ui.log(whyNoPet(mod.program))
  else await sendCommand($, mod, line || 'help')
}
