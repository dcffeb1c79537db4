// The `bandmate stream` process, and the program's other commands.
import { type ChildProcessWithoutNullStreams, execFile, spawn } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { addStderr, addStdout, decode, encode, errorText, keepRunning, newOutput } from './client'
import type { FromPet, PaneAction, ToPet } from './protocol'

export type PetListener = {
  onStart: () => void
  onMessage: (message: FromPet) => void
  onExit: () => void
  onFailure: (text: string) => void
}

/** The command that starts bandmate, as 'bandmate connect' recorded it. Undefined once either has been removed. */
function findLauncher(): { program: string; words: string[] } | undefined {
  try {
    const [program = '', ...words] = JSON.parse(readFileSync(new URL('./launcher.json', import.meta.url), 'utf8')) as string[]
    return existsSync(program) ? { program, words } : undefined
  } catch {
    return undefined
  }
}

export class Pet {
  isClosed = false
  private child?: ChildProcessWithoutNullStreams
  private isSupervised = false

  constructor(
    private readonly session: string,
    private readonly folder: string,
    private readonly listener: PetListener,
  ) {}

  get isRunning(): boolean {
    return this.child !== undefined
  }

  get isInstalled(): boolean {
    return findLauncher() !== undefined
  }

  /** Does nothing if it has been started and has not given up. */
  start(): void {
    if (this.isSupervised) return
    this.isSupervised = true
    const sleep = (millis: number) => new Promise(resolve => setTimeout(resolve, millis).unref())
    void keepRunning(() => this.runOnce(), sleep).then(failure => {
      this.isSupervised = false
      if (this.isInstalled) this.listener.onFailure(failure)
    })
  }

  /** The process exits when its input ends. No more of its messages are passed on. */
  close(): void {
    this.isClosed = true
    this.child?.stdin.end()
  }

  /** Does nothing while no process runs. */
  send(message: ToPet): void {
    this.child?.stdin.write(encode(message))
  }

  /** Runs `bandmate pane`, and passes on its error if it has one. */
  setPane(action: PaneAction): void {
    const launcher = findLauncher()
    if (launcher === undefined) return
    const words = [...launcher.words, ...action.split(' ')]
    execFile(launcher.program, words, { cwd: this.folder }, (_error, _stdout, stderr) => {
      if (stderr !== '') this.listener.onFailure(errorText(stderr))
    }).stdin?.end()
  }

  /** Returns the process's standard error, once it has exited. */
  private async runOnce(): Promise<string> {
    const launcher = findLauncher()
    if (launcher === undefined || this.isClosed) return ''
    const child = spawn(launcher.program, [...launcher.words, 'stream', `--session=${this.session}`], { cwd: this.folder })
    const output = newOutput()
    const exited = new Promise(resolve => child.on('close', resolve))
    // An error that nothing listens for would end pi.
    child.on('error', error => addStderr(output, error.message))
    child.stdin.on('error', () => {})
    child.stderr.setEncoding('utf8').on('data', (piece: string) => addStderr(output, piece))
    child.stdout.setEncoding('utf8').on('data', (piece: string) => addStdout(output, piece).forEach(line => this.receive(line)))
    this.child = child
    this.listener.onStart()
    await exited
    this.child = undefined
    if (!this.isClosed) this.listener.onExit()
    return output.stderr
  }

  private receive(line: string): void {
    try {
      if (!this.isClosed) decode(line, this.listener.onMessage)
    } catch {
      // An error here would end pi, and the next layout replaces whatever was lost.
    }
  }
}
