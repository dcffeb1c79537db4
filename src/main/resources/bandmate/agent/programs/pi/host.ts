// Hosts the pet of one session: passes its messages to the band and to the user, and carries out /bandmate.
import type { ExtensionContext } from '@earendil-works/pi-coding-agent'
import { type AutocompleteItem, isKeyRelease } from '@earendil-works/pi-tui'
import { Band } from './band'
import { isInputDue } from './client'
import { Pet } from './pet'
import type { FromPet, PetAction, ToPet } from './protocol'

const WIDGET = 'bandmate'
const ANSWER_TIMEOUT_MS = 1_000
/** pi replaces a notice with the next one, so those that come this close together are joined. */
const NOTICE_GAP_MS = 50
const MAX_MATCHES = 8
const FOCUS_REPORTS = /\x1b\[[IO]/g

type Answer = Extract<FromPet, { type: 'matches' | 'completions' }>

export class Host {
  isPicking = false
  private readonly pet: Pet
  private readonly typing = { lastInputAt: 0 }
  private readonly stopListening: () => void
  private band?: Band
  private onAnswer?: (answer: Answer) => void
  private notices: string[] = []
  private noticeTimer?: NodeJS.Timeout

  constructor(
    private readonly context: ExtensionContext,
    allowsImages: boolean,
  ) {
    this.pet = new Pet(context.sessionManager.getSessionId(), context.cwd, {
      onStart: () => this.introduce(),
      onMessage: message => this.receive(message),
      onExit: () => this.band?.showLayout(undefined),
      onFailure: text => this.notify(text),
    })
    const send = (message: ToPet) => this.pet.send(message)
    context.ui.setWidget(WIDGET, (tui, theme) => (this.band = new Band(tui, theme, allowsImages, send)))
    this.stopListening = context.ui.onTerminalInput(keys => {
      if (!isKeyRelease(keys) && isInputDue(this.typing)) this.pet.send({ type: 'input' })
      return undefined
    })
    // pi asks the terminal for focus reports in its fullscreen mode, but passes none on.
    process.stdin.on('data', this.reportFocus)
    this.pet.start()
  }

  close(): void {
    process.stdin.off('data', this.reportFocus)
    clearTimeout(this.noticeTimer)
    this.stopListening()
    this.pet.close()
    this.context.ui.setWidget(WIDGET, undefined)
  }

  reportUsage(): void {
    this.pet.send({ type: 'usage', context: this.context.getContextUsage()?.percent ?? 0 })
  }

  /** The pet parses commands. While it is absent, only `show` works. */
  runCommand(line: string): void {
    if (!this.pet.isInstalled) this.notify("bandmate is not installed. Install it, and run 'bandmate connect pi'.")
    else if (this.pet.isRunning) this.pet.send({ type: 'command', text: line })
    else if (line === 'show') this.perform('show')
    else this.notify('The pet is not running. /bandmate show starts it.')
  }

  /** Gives nothing once the last word is complete, so that Enter submits the line. */
  async complete(typed: string): Promise<AutocompleteItem[] | null> {
    const answer = await this.ask({ type: 'complete', text: typed })
    const words = answer?.type === 'completions' ? answer.words : []
    const before = typed.slice(0, typed.lastIndexOf(' ') + 1)
    const items = words.map(word => ({ value: before + word, label: word }))
    return items.length === 0 || items.some(item => item.value === typed) ? null : items
  }

  private readonly reportFocus = (input: Buffer | string): void => {
    const last = String(input).match(FOCUS_REPORTS)?.pop()
    if (last !== undefined) this.pet.send({ type: 'focus', focused: last.endsWith('I') })
  }

  /** Brings a pet that has just started up to date. */
  private introduce(): void {
    this.band?.sendOffer()
    this.pet.send({ type: 'event', kind: 'start' })
    this.reportUsage()
  }

  private receive(message: FromPet): void {
    switch (message.type) {
      case 'layout':
        return this.band?.showLayout(message)
      case 'hidden':
        return this.band?.showLayout(undefined)
      case 'picture':
        return this.band?.showPicture(message)
      case 'notice':
      case 'error':
        return this.notify(message.text)
      case 'block':
        return this.notify(message.lines.join('\n'))
      case 'matches':
      case 'completions':
        return this.onAnswer?.(message)
      case 'action':
        return this.perform(message.action)
    }
  }

  private ask(question: ToPet & { text: string }): Promise<Answer | undefined> {
    return new Promise(resolve => {
      this.onAnswer = answer => answer.text === question.text && resolve(answer)
      setTimeout(resolve, this.pet.isRunning ? ANSWER_TIMEOUT_MS : 0, undefined).unref()
      this.pet.send(question)
    })
  }

  private perform(action: PetAction): void {
    switch (action) {
      case 'hide':
        return this.band?.setHidden(true)
      case 'show':
        this.pet.start()
        return this.band?.setHidden(false)
      case 'pane':
      case 'pane off':
      case 'pane follow':
        return this.pet.setPane(action)
      case 'pick':
        this.isPicking = true
        return void this.pick()
          .catch(() => {})
          .finally(() => (this.isPicking = false))
      case 'setup':
        return this.notify('The program is installed already. install.sh updates it.')
    }
  }

  private async pick(): Promise<void> {
    const text = await this.context.ui.input('Find a pet by a part of its name, its type or its number')
    if (text === undefined) return
    const answer = await this.ask({ type: 'search', text })
    const pets = answer?.type === 'matches' ? answer.pets.slice(0, MAX_MATCHES) : []
    if (pets.length === 0) return this.notify('No pet matches that.')
    const labels = pets.map(({ name, detail }) => `${name}  ${detail}`)
    const chosen = pets[labels.indexOf((await this.context.ui.select('Choose your pet', labels)) ?? '')]
    if (chosen !== undefined) this.pet.send({ type: 'command', text: `pet ${chosen.pet}` })
  }

  /** pi throws at any use of a context whose session has ended. */
  private notify(text: string): void {
    if (this.pet.isClosed) return
    this.notices.push(text)
    clearTimeout(this.noticeTimer)
    this.noticeTimer = setTimeout(() => this.context.ui.notify(this.notices.splice(0).join('\n')), NOTICE_GAP_MS)
  }
}
