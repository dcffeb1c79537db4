// The sessions that one OpenCode has told the pets of.
import { tell } from './tell'

/** `subagent` is empty for the root session itself. */
export type Speaker = { root: string; subagent: string; folder: string }

export class Sessions {
  /** The folder of each, by its id. */
  private readonly open = new Map<string, string>()
  /** Stands for OpenCode until its first prompt gives it a session. */
  private readonly placeholder = `opencode-${process.pid}-${Date.now()}`

  constructor(folder: string) {
    this.tell({ root: this.placeholder, subagent: '', folder }, ['start'])
  }

  has(root: string): boolean {
    return this.open.has(root)
  }

  tell({ root, subagent, folder }: Speaker, kinds: string[], tool = ''): void {
    this.open.set(root, folder)
    void tell({ program: 'opencode', session: root, folder, subagent, tool }, kinds)
    if (root !== this.placeholder) this.end(this.placeholder)
  }

  end(root: string): void {
    const folder = this.open.get(root)
    this.open.delete(root)
    if (folder !== undefined) void tell({ program: 'opencode', session: root, folder }, ['end'])
  }

  endAll(): void {
    for (const root of [...this.open.keys()]) this.end(root)
  }
}

/** An error of ours must not fail the agent's tool, or land on its screen. */
export function harmless<Input extends unknown[]>(hook: (...input: Input) => void): (...input: Input) => Promise<void> {
  return async (...input) => {
    try {
      hook(...input)
    } catch {
      // There is nowhere to report it.
    }
  }
}
