// The `bandmate stream` process: talks to it, and restarts it when it dies.
import type { EngineInterface } from 'claude-code'
import { decode, encode, errorText, keepRunning } from './client'
import { type Token, readLines } from './lines'
import type { FromPet, ToPet } from './protocol'

export type Pet = {
  /** Set while the process runs. */
  token?: Token
  /** True while it runs or waits for a restart. */
  isSupervised: boolean
}

export type PetListener = {
  onStart: () => Promise<void>
  onMessage: (message: FromPet) => void
  onExit: () => void
}

export function newPet(): Pet {
  return { isSupervised: false }
}

/** Does nothing while no process runs. */
export function send($: EngineInterface, { token }: Pet, message: ToPet): void {
  if (token !== undefined) $.process.send({ token, text: encode(message) }).catch(() => {})
}

/** Returns the process's standard error, once it has exited. */
async function runOnce($: EngineInterface, pet: Pet, argv: string[], listener: PetListener): Promise<string> {
  const { token } = await $.process.open({ argv: [...argv, `--session=${await $.session.id()}`] })
  pet.token = token
  try {
    await listener.onStart()
    return await readLines($, token, line => decode(line, listener.onMessage))
  } finally {
    pet.token = undefined
    listener.onExit()
    await $.process.close({ token }).catch(() => {})
  }
}

function isPetFlag(word: string): boolean {
  return word.startsWith('--pet=')
}

/** Keeps the process running. After several quick failures it gives up, and logs the last one. */
export async function supervise($: EngineInterface, pet: Pet, argv: string[], listener: PetListener): Promise<void> {
  if (pet.isSupervised) return
  pet.isSupervised = true
  const run = async (): Promise<string> => {
    let hasStarted = false
    const onMessage = (message: FromPet) => {
      hasStarted = true
      listener.onMessage(message)
    }
    const stderr = await runOnce($, pet, argv, { ...listener, onMessage })
    // A wrong pet in /config must not keep the band from showing who waits.
    if (!hasStarted && argv.some(isPetFlag)) {
      $.ui.log(`The pet that /config names was left out: ${errorText(stderr)}`)
      argv = argv.filter(word => !isPetFlag(word))
    }
    return stderr
  }
  const failure = await keepRunning(run, millis => $.clock.sleep(millis))
  pet.isSupervised = false
  $.ui.log(failure)
}
