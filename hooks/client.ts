// What every host of `bandmate stream` does alike. Claude Code's mod and pi's extension share it, so it calls neither's API.
import type { FromPet, Layout, Offer, Picture, ToPet } from './protocol'

const RESTART_DELAYS_MS = [1_000, 3_000, 9_000]
/** A process that ran this long gets all its restarts back. */
const HEALTHY_AFTER_MS = 600_000
const STDERR_LIMIT = 600
const INPUT_INTERVAL_MS = 1_000

/** What a child process has printed that we still need: an unfinished line, and the end of its standard error. */
export type Output = { unfinished: string; stderr: string }

export function newOutput(): Output {
  return { unfinished: '', stderr: '' }
}

/** Returns the lines that this piece of standard output completes. */
export function addStdout(output: Output, piece: string): string[] {
  const lines = (output.unfinished + piece).split('\n')
  output.unfinished = lines.pop() ?? ''
  return lines
}

export function addStderr(output: Output, piece: string): void {
  output.stderr = (output.stderr + piece).slice(-STDERR_LIMIT)
}

/** An error of our programs, without the program's name. */
export function errorText(stderr: string): string {
  return stderr.replace(/^(bandmate|install\.sh): /, '').trim()
}

export function encode(message: ToPet): string {
  return `${JSON.stringify(message)}\n`
}

/** Java may print a warning of its own, which is no message. */
export function decode(line: string, onMessage: (message: FromPet) => void): void {
  if (line.startsWith('{')) onMessage(JSON.parse(line) as FromPet)
}

/**
 * Runs the pet again each time it exits. After several quick failures it gives up, and returns what to tell the user.
 * `run` returns the pet's standard error.
 */
export async function keepRunning(run: () => Promise<string>, sleep: (millis: number) => Promise<unknown>): Promise<string> {
  for (let failures = 0; ; failures++) {
    const began = Date.now()
    const stderr = await run().catch((error: unknown) => String(error))
    if (Date.now() - began > HEALTHY_AFTER_MS) failures = 0
    const delay = RESTART_DELAYS_MS[failures]
    if (delay === undefined) return `The pet has stopped. Try 'bandmate doctor', then /bandmate show. ${errorText(stderr)}`
    await sleep(delay)
  }
}

/** An offer of no space, from a host that draws texts and companions, and carries out every action. */
export function newOffer(): Offer {
  return {
    type: 'band',
    columns: 0,
    maxRows: 0,
    format: 'png',
    visible: false,
    attached: true,
    reducedMotion: false,
    texts: true,
    companions: true,
    notifies: true,
    actions: true,
    blocks: true,
    picker: true,
    windowRows: 0,
    newsColumns: 0,
    perchColumns: 0,
    seatColumns: 0,
    staysBeside: true,
  }
}

/** Undefined if the change makes no difference, so that there is nothing to send. */
export function changedOffer(offer: Offer, change: Partial<Offer>): Offer | undefined {
  const changed = { ...offer, ...change }
  return JSON.stringify(changed) === JSON.stringify(offer) ? undefined : changed
}

/** Puts the picture in its box, and returns whether the layout has one for it. */
export function applyPicture(layout: Layout, picture: Picture): boolean {
  const box = picture.id === undefined ? layout.pet : layout.party?.[picture.id]
  if (box !== undefined) Object.assign(box, picture)
  return box !== undefined
}

/** Whether it is time to tell the pet again that the user is typing. */
export function isInputDue(typing: { lastInputAt: number }): boolean {
  const isDue = Date.now() - typing.lastInputAt >= INPUT_INTERVAL_MS
  if (isDue) typing.lastInputAt = Date.now()
  return isDue
}
