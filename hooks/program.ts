// Finds the installed program, and builds it for a plugin that came from a marketplace. setup.sh does the work.
import type { EngineInterface, PluginOptions } from 'claude-code'
import { errorText } from './client'
import { readLines } from './lines'
import type { PaneAction } from './protocol'

export type Program = {
  readonly options: PluginOptions
  /** Unset until the program has been found. */
  launcher?: string
  isBuilding: boolean
  /** The command for Java and Maven that the user has been shown. Asking for the setup after that agrees to it. */
  shownCommand?: string
}

export function newProgram(options: PluginOptions): Program {
  return { options, isBuilding: false }
}

/** A subcommand, with the pet and style of /config as flags. */
export function commandLine({ launcher, options }: Program, ...words: string[]): string[] {
  const argv = [launcher ?? 'bandmate', ...words]
  if (options.pet) argv.push(`--pet=${String(options.pet)}`)
  if (options.style) argv.push(`--style=${String(options.style)}`)
  return argv
}

/** Sets the launcher, and returns "ready", "outdated" or "missing". */
export async function find($: EngineInterface, program: Program): Promise<string> {
  const { stdout } = await $.process.run(['/bin/sh', `${$.plugin.root}/hooks/setup.sh`, 'find'])
  const [status = 'missing', path] = stdout.split('\n')
  program.launcher = path || undefined
  return status
}

/** Shows the command that would install Java and Maven, unless it has been shown or is not needed. Returns whether it did. */
export async function offerPackages($: EngineInterface, program: Program): Promise<boolean> {
  const { stdout } = await $.process.run(['/bin/sh', `${$.plugin.root}/hooks/setup.sh`, 'packages'])
  const command = stdout.trim() || undefined
  const isNew = command !== undefined && command !== program.shownCommand
  program.shownCommand = command
  if (isNew) $.ui.log(`Building your pet needs more packages. Type /bandmate setup again to run: ${command}`)
  return isNew
}

/** Builds and installs the program, and logs the result. */
export async function build($: EngineInterface, program: Program, onStep: (step: string) => void): Promise<void> {
  program.isBuilding = true
  try {
    onStep('Looking for Java and Maven...')
    const argv = ['/bin/sh', `${$.plugin.root}/hooks/setup.sh`, 'install', ...(program.shownCommand ? ['--yes'] : [])]
    const { token } = await $.process.open({ argv })
    const stderr = await readLines($, token, line => /^(Running|Building|Installing|Waiting).*\.\.\.$/.test(line) && onStep(line))
    await $.process.close({ token }).catch(() => {})
    const why = errorText(stderr.trim().split('\n').pop() ?? '')
    const isReady = (await find($, program)) === 'ready'
    $.ui.log(isReady ? `Installed ${program.launcher}.` : `Setup failed: ${why} (then type /bandmate setup again)`)
  } finally {
    program.isBuilding = false
  }
}

/** Runs `bandmate pane`, and logs its error if it has one. */
export async function setPane($: EngineInterface, program: Program, action: PaneAction): Promise<void> {
  const { stderr } = await $.process.run(commandLine(program, ...action.split(' ')))
  if (stderr !== '') $.ui.log(errorText(stderr))
}

/** The hooks and the program work together only at the same version, so the user is told if they differ. */
export async function checkVersion($: EngineInterface, { launcher }: Program, running?: string): Promise<void> {
  const manifest = JSON.parse(await $.fs.read(`${$.plugin.root}/.claude-plugin/plugin.json`)) as { version: string }
  // The installer adds a build number to its copy of the plugin.
  const version = manifest.version.replace(/-build\d+$/, '')
  if (running === version) return
  $.ui.log(
    `This plugin is version ${version}, but ${launcher} is ${running ?? 'older'}, so waits may be missed. ` +
      'Upgrade whichever is older, and restart Claude Code.',
  )
}
