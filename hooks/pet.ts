// The `bandmate stream` process: talks to it, and restarts it when it dies.
import type { EngineInterface } from 'claude-code'
import { type Token, errorText, readLines } from './lines'
import type { FromPet, ToPet } from './protocol'

const RESTART_DELAYS_MS = [1_000, 3_000, 9_000]
/** A process that ran this long gets all its restarts back. */
const HEALTHY_AFTER_MS = 600_000

export type Pet = {
  /** Set while the process runs. */
  token?: Token
  /** True while it runs or waits for a restart. */
  isSupervised: boolean
  /** Whether the running process parses our own commands. Older versions do not. */
  sendsActions: boolean
}

export type PetListener = {
  onStart: () => Promise<void>
  onMessage: (message: FromPet) => void
  onExit: () => void
}

export function newPet(): Pet {
  return { isSupervised: false, sendsActions: false }
}

/** Does nothing while no process runs. */
export function send($: EngineInterface, { token }: Pet, message: ToPet): void {
  if (token !== undefined) $.process.send({ token, text: `${JSON.stringify(message)}\n` }).catch(() => {})
}

/** Returns the process's standard error, once it has exited. */
async function runOnce($: EngineInterface, pet: Pet, argv: string[], listener: PetListener): Promise<string> {
  const { token } = await $.process.open({ argv: [...argv, `--session=${await $.session.id()}`] })
  pet.token = token
  try {
    await listener.onStart()
    return await readLines($, token, line => line.startsWith('{') && listener.onMessage(JSON.parse(line) as FromPet))
  } finally {
    pet.token = undefined
    pet.sendsActions = false
    listener.onExit()
    await $.process.close({ token }).catch(() => {})
  }
}

/** Keeps the process running. After several quick failures it gives up, and logs the last one. */
export async function supervise($: EngineInterface, pet: Pet, argv: string[], listener: PetListener): Promise<void> {
  if (pet.isSupervised) return
  pet.isSupervised = true
  for (let failures = 0; pet.isSupervised; failures++) {
    const began = Date.now()
    const stderr = await runOnce($, pet, argv, listener).catch((error: unknown) => String(error))
    if (Date.now() - began > HEALTHY_AFTER_MS) failures = 0
    const delay = RESTART_DELAYS_MS[failures]
    if (delay === undefined) {
      pet.isSupervised = false
      $.ui.log(`The pet has stopped. Try 'bandmate doctor', then /bandmate show. ${errorText(stderr)}`)
    } else {
      await $.clock.sleep(delay)
    }
  }
}
