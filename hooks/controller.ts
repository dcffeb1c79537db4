// Starts the pet, passes its messages to the right part, and carries out /bandmate.
import type { EngineInterface, PluginOptions } from 'claude-code'
import { type Agent, introduce, newAgent } from './agent'
import type { Completer } from './completion'
import { type Display, newDisplay, setAttached, setBanner, setHidden, showLayout, showPicture } from './display'
import { type Pet, newPet, send, supervise } from './pet'
import { type Presence, newPresence, reportCurrentFocus } from './presence'
import { type Program, build, commandLine, find, newProgram, setPane } from './program'
import { ACTIONS, type Action, type FromPet } from './protocol'
import { watchRole } from './worker'

const SETUP_OFFER = 'bandmate: type /bandmate setup to build your pet. It runs in the background.'

export type Mod = Readonly<{
  program: Program
  pet: Pet
  agent: Agent
  presence: Presence
  display: Display
  completer: Completer
}>

export function newMod(options: PluginOptions): Mod {
  const pet = newPet()
  return {
    program: newProgram(options),
    pet,
    agent: newAgent(pet),
    presence: newPresence(pet),
    display: newDisplay(pet),
    completer: { pet },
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
    if (status === 'outdated' || (status === 'missing' && isSetupRequested)) {
      await build($, program, step => setBanner($, display, `bandmate: ${step}`))
    } else if (isSetupRequested) {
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
    onExit: () => showLayout($, display, undefined),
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
      return $.ui.log(message.text)
    case 'alert':
      return void notify($, mod.pet, message.text)
    case 'completions':
      return mod.completer.onAnswer?.(message.text, message.words)
    case 'action':
      return perform($, mod, message.action)
    case 'actions':
      mod.pet.sendsActions = true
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

function perform($: EngineInterface, mod: Mod, action: Action): void {
  const { program, pet, display } = mod
  const logError = (error: unknown) => $.ui.log(String(error))
  if (action === 'hide' || action === 'show') {
    setHidden($, display, action === 'hide')
    if (action === 'show' && !pet.isSupervised && !program.isBuilding) startPet($, mod).catch(logError)
  } else if (program.isBuilding || (program.launcher === undefined && action !== 'setup')) {
    $.ui.log(whyNoPet(program))
  } else if (action === 'setup') {
    startPet($, mod, true).catch(logError)
  } else {
    setPane($, program, action === 'pane' ? 'on' : 'off').catch(logError)
  }
}

/** The pet parses commands. While it is absent or too old to send actions, an action's exact name still works. */
export function runCommand($: EngineInterface, mod: Mod, line: string): void {
  const action = mod.pet.sendsActions ? undefined : ACTIONS.find(name => name === line)
  if (action !== undefined) perform($, mod, action)
  else if (mod.pet.token === undefined) $.ui.log(whyNoPet(mod.program))
  else send($, mod.pet, { type: 'command', text: line || 'help' })
}
