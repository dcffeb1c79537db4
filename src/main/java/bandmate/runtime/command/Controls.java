package bandmate.runtime.command;

import bandmate.agent.Agent;
import bandmate.agent.AgentChoice;
import bandmate.behaviour.Cue;
import bandmate.catalog.Download;
import bandmate.catalog.Listing;
import bandmate.catalog.Style;
import bandmate.config.Place;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.runtime.AgentFeed;
import bandmate.runtime.AgentTable;
import bandmate.runtime.Block;
import bandmate.runtime.Hints;
import bandmate.runtime.HostCapabilities;
import bandmate.runtime.LiveOffSwitch;
import bandmate.runtime.Message;
import bandmate.runtime.Notices;
import bandmate.runtime.Services;
import bandmate.scene.Text;
import bandmate.store.Card;
import bandmate.store.Dex;
import bandmate.store.Evolver;
import bandmate.store.Hatcher;
import bandmate.system.Worker;
import bandmate.text.PlainText;
import bandmate.text.Words;
import bandmate.world.SessionPets;
import bandmate.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Carries out what the user types at a prompt, and clicks. */
public final class Controls {
    private final Services services;
    private final CommandContext band;
    private final CommandQueue queue;
    private final World world;
    private final AgentFeed feed;
    private final Notices notices;
    private final PlaceCommand place;
    private final PetCommand pet;
    private final TeamCommand team;
    private final SettingCommand setting;
    private final OffCommand off;
    private final Worker jumps;

    /** By agent, the episode in which a jump could only give directions. The next jump tries another agent first. */
    private final Map<String, String> directed = new HashMap<>();

    private HostCapabilities host = HostCapabilities.NONE;
    private boolean quit;

    /** {@code workers} makes a worker, by its thread's name. */
    public Controls(CommandContext band, Hints hints, LiveOffSwitch offSwitch, Function<String, Worker> workers) {
        this.band = band;
        this.services = band.services();
        this.world = band.world();
        this.feed = band.feed();
        this.notices = band.notices();
        this.queue =
                new CommandQueue(workers.apply("command"), band.petServices().store(), band.pets(), feed, notices);
        this.place = new PlaceCommand(band, queue, hints);
        this.team = new TeamCommand(band, queue, this::answer);
        this.pet = new PetCommand(band, queue, team);
        this.setting = new SettingCommand(band, queue);
        this.off = new OffCommand(services, offSwitch, queue, notices);
        this.jumps = workers.apply("jump");
    }

    public void setHost(HostCapabilities next, boolean replaced) {
        host = next;
        place.setHost(next, replaced);
    }

    public void suggestPerch() {
        place.suggestPerch();
    }

    /** Queues a line that was typed at this time. */
    public void enter(String line, Duration now) {
        PromptCommand.Line typed = PromptCommand.Line.of(line);
        String argument = typed.argument();
        Optional<PromptCommand> command = typed.command();
        if (command.isPresent()) {
            queue.add(
                    new CommandQueue.Command(
                            line.strip(), kindOf(command.get(), argument), () -> run(command.get(), argument)),
                    now);
        } else if (typed.word().equalsIgnoreCase("config")) {
            enter(argument.isEmpty() ? "set" : argument.replaceFirst("(?i)^(get|list)\\b", "set"), now);
        } else if (Setting.named(typed.word()).isPresent()) {
            enter("set " + line.strip(), now);
        } else if (!typed.word().isEmpty()) {
            String answer = "There is no command '" + PlainText.fit(typed.word(), 30) + "'. Try help.";
            queue.add(
                    new CommandQueue.Command(
                            line.strip(), CommandQueue.Kind.CHANGES_NO_FILE, () -> notices.tell(answer)),
                    now);
        }
    }

    private static CommandQueue.Kind kindOf(PromptCommand command, String argument) {
        if (command == PromptCommand.PET && PetCommand.namesOnlyAPet(argument)) {
            return CommandQueue.Kind.CHOOSES_PET;
        }
        return command.changesFiles() ? CommandQueue.Kind.CHANGES_FILES : CommandQueue.Kind.CHANGES_NO_FILE;
    }

    public void runQueued(Duration now) {
        queue.runReady(now);
    }

    public void reportUnfinished() {
        queue.reportUnfinished();
    }

    private void run(PromptCommand command, String argument) {
        switch (command) {
            case POKE -> touch(Cue.POKE, argument);
            case STROKE -> touch(Cue.STROKE, argument);
            case FEED -> touch(Cue.FEED, argument);
            case CARD -> showCards();
            case EVOLVE -> evolve(argument);
            case HATCH -> hatch();
            case TEAM -> team.run(argument);
            case DEX ->
                queue.read(() -> Dex.read(services.finder(), Style.SKY).lines(), lines -> answer(new Block(lines)));
            case JUMP -> jump(argument);
            case CLEAR -> clear(argument);
            case OFF -> off.turnOff(argument);
            case ON -> off.turnOn();
            case PET -> pet.run(argument);
            case ALERT -> AlertCommand.run(argument, band, queue, host);
            case SET -> set(SettingCommand.Typed.of(argument));
            case UNSET -> unset(SettingCommand.named(argument));
            case PERCH -> place.choose(Place.PERCH);
            case BAND -> place.choose(Place.BAND);
            case STATUS -> tellStatus();
            case HELP -> PromptCommand.help().forEach(notices::tell);
            case HIDE -> explainHide();
            case PICK -> notices.tell("Run 'bandmate pick' in a shell, or say 'pet NAME'.");
            case QUIT -> quit = true;
            default -> refuseHostCommand(command);
        }
    }

    private void refuseHostCommand(PromptCommand command) {
        notices.tell("'" + Words.of(command) + "' works only after /bandmate in Claude Code or pi.");
    }

    /** The host has hidden its band already, which changes nothing while a pane shows the pet. */
    private void explainHide() {
        if (!host.has(HostCapabilities.Feature.ACTIONS)) {
            refuseHostCommand(PromptCommand.HIDE);
        } else if (feed.isReplaced()) {
            notices.tell("The band is hidden, but the pet's pane stays, since other agents may share it."
                    + " /bandmate pane off closes it, and /bandmate off hides every pet.");
        }
    }

    private void showCards() {
        band.petServices().store().unreadablePets().ifPresent(problem -> {
            throw problem;
        });
        for (Card card : world.cards()) {
            answer(new Block(
                    card.lines().stream().map(PlainText::of).toList(),
                    host.viewport().flatMap(viewport -> world.pictureFor(card, viewport.cell()))));
        }
    }

    private void answer(Block block) {
        if (host.has(HostCapabilities.Feature.BLOCKS)) {
            notices.show(block);
        } else {
            notices.tellTable(block.lines());
        }
    }

    private void tellStatus() {
        List<String> lines = new ArrayList<>();
        off.describeIfOff().ifPresent(lines::add);
        band.petServices()
                .store()
                .unreadablePets()
                .ifPresentOrElse(
                        problem -> lines.add(String.valueOf(problem.getMessage())),
                        () -> world.describe().forEach(line -> lines.add(PlainText.of(line))));
        AgentTable table = new AgentTable(services.clock().instant(), services.home());
        List<Agent> agents = feed.agents();
        Consumer<Map<String, String>> finish = pets -> {
            lines.addAll(table.linesOf(agents, pets));
            answer(new Block(lines));
        };
        if (!band.petServices().store().team().hasOthers()) {
            finish.accept(Map.of());
        } else {
            queue.read(
                    () -> new SessionPets(services.finder(), band.config(), services.inbox()).namesFor(agents), finish);
        }
    }

    private void clear(String label) {
        Clearing clearing = Clearing.of(feed.agents(), label);
        clearing.outcomes().forEach(feed::markSeen);
        notices.tell(clearing.answer());
    }

    private void set(SettingCommand.Typed typed) {
        typed.pet().ifPresentOrElse(pet::run, () -> setting.set(typed));
    }

    private void unset(Setting<?> named) {
        if (named.equals(Setting.PET)) {
            pet.chooseDefault();
        } else {
            setting.change(named, "");
        }
    }

    /** A label picks one creature of a party, and is ignored for a lone pet. */
    private void touch(Cue touch, String label) {
        Optional<Agent> named = Optional.of(label)
                .filter(typed -> !typed.isEmpty() && world.isParty())
                .map(typed -> AgentChoice.named(feed.followed(), typed));
        world.touch(touch, named);
        band.voice().noticeTouch(touch, named);
        named.map(List::of).orElseGet(feed::followed).forEach(feed::markSeen);
    }

    private void evolve(String typed) {
        List<Listing> pets = world.cards().stream().map(Card::listing).toList();
        Evolver evolver = new Evolver(services.finder(), band.config(), quietDownload());
        queue.write(() -> evolver.evolve(pets, typed), change -> queue.tellAtReveal(change.news()));
    }

    private void hatch() {
        Settings settings = band.settings().current();
        Hatcher hatcher = new Hatcher(services.finder(), band.config(), quietDownload());
        queue.write(
                () -> hatcher.hatch(settings.get(Setting.STYLE)), hatchling -> queue.tellAtReveal(hatchling.news()));
    }

    /** Its progress would give the ending away. */
    private Download quietDownload() {
        return services.downloads().apply(band.settings().current(), progress -> {});
    }

    /** Gives the answer to {@code evolve} or {@code hatch}, once it no longer gives the ending away. */
    public void tellRevealed(boolean isQuitting) {
        if (queue.isWithholding() && (isQuitting || !world.isInSuspense())) {
            queue.tellWithheld();
        }
    }

    private void jump(String label) {
        List<Agent> elsewhere =
                feed.agents().stream().filter(agent -> !isHere(agent)).toList();
        feed.agents().stream().filter(this::isHere).forEach(feed::markSeen);
        Optional<Agent> agent = label.isEmpty()
                ? AgentChoice.next(elsewhere, other -> other.episode().equals(directed.get(other.id())))
                : Optional.of(AgentChoice.named(feed.agents(), label));
        agent.ifPresentOrElse(this::goTo, () -> notices.tell("There is no other agent to go to."));
    }

    /** Whether it is the agent that draws the band. */
    private boolean isHere(Agent agent) {
        return !host.has(HostCapabilities.Feature.PARTY) && feed.followsOnly(agent);
    }

    private void goTo(Agent agent) {
        jumps.submit(() -> services.navigator().goTo(agent), directions -> {
            directions.ifPresent(any -> directed.put(agent.id(), agent.episode()));
            directions.ifPresentOrElse(notices::tell, () -> feed.markSeen(agent));
        });
    }

    public boolean isIdle() {
        return queue.isIdle() && jumps.isIdle();
    }

    /** A click on an agent's text marks its outcome as seen, and jumps to it. A click on a creature pokes it too. */
    public void point(Message.Pointer pointer, List<Text> texts) {
        Optional<Agent> named = texts.stream()
                .filter(text -> pointer.click() && text.covers(pointer.row(), pointer.column()))
                .flatMap(text ->
                        feed.agents().stream().filter(agent -> agent.id().equals(text.subject())))
                .findFirst();
        Optional<World.Click> click = world.point(pointer.column(), pointer.click() && named.isEmpty());
        named.ifPresent(feed::markSeen);
        named.filter(agent -> !isHere(agent)).ifPresent(this::goTo);
        if (click.isPresent()) {
            Optional<Agent> own = click.get().agent();
            band.voice().noticeTouch(Cue.POKE, own);
            (world.isParty() ? own.stream().toList() : feed.followed()).forEach(feed::markSeen);
            own.filter(agent -> host.has(HostCapabilities.Feature.PARTY)).ifPresent(this::goTo);
        }
    }

    public void quit() {
        quit = true;
    }

    public boolean hasQuit() {
        return quit;
    }
}
