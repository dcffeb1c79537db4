package bandmate.runtime.command;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.agent.AgentChoice;
import bandmate.behaviour.Cue;
import bandmate.catalog.Listing;
import bandmate.config.Place;
import bandmate.config.Setting;
import bandmate.runtime.AgentFeed;
import bandmate.runtime.Hints;
import bandmate.runtime.HostCapabilities;
import bandmate.runtime.Message;
import bandmate.runtime.Notices;
import bandmate.runtime.Services;
import bandmate.scene.Text;
import bandmate.store.Card;
import bandmate.store.Evolver;
import bandmate.system.Worker;
import bandmate.text.PlainText;
import bandmate.text.Words;
import bandmate.world.ActivePets;
import bandmate.world.World;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Carries out what the user types at a prompt, and clicks. */
public final class Controls {
    private final Services services;
    private final Consumer<Message> mailbox;
    private final World world;
    private final AgentFeed feed;
    private final Notices notices;
    private final PlaceCommand place;
    private final PetCommand pet;
    private final SettingCommand setting;
    private final Worker jumps;
    private HostCapabilities host = HostCapabilities.NONE;
    private boolean quit;

    public Controls(
            Services services,
            Consumer<Message> mailbox,
            World world,
            ActivePets adoptions,
            AgentFeed feed,
            Notices notices,
            Hints hints,
            Worker jumps) {
        this.services = services;
        this.mailbox = mailbox;
        this.world = world;
        this.feed = feed;
        this.notices = notices;
        this.place = new PlaceCommand(services, notices, hints);
        this.pet = new PetCommand(services.settings(), adoptions, notices);
        this.setting = new SettingCommand(services.settings(), world, adoptions);
        this.jumps = jumps;
    }

    public void setHost(HostCapabilities next, boolean replaced) {
        host = next;
        place.setHost(next, replaced);
    }

    public void run(String line) {
        String[] words = line.strip().split("\\s+", 2);
        Optional<PromptCommand> command = PromptCommand.named(words[0]);
        if (command.isPresent()) {
            run(command.get(), words.length > 1 ? words[1] : "");
        } else if (words[0].equalsIgnoreCase("config")) {
            run(words.length > 1 ? words[1].replaceFirst("(?i)^(get|list)\\b", "set") : "set");
        } else if (Setting.named(words[0]).isPresent()) {
            run(PromptCommand.SET, line.strip());
        } else if (!words[0].isEmpty()) {
            notices.tell("There is no command '" + PlainText.fit(words[0], 30) + "'. Try help.");
        }
    }

    private void run(PromptCommand command, String argument) {
        switch (command) {
            case POKE -> touch(Cue.POKE, argument);
            case STROKE -> touch(Cue.STROKE, argument);
            case FEED -> touch(Cue.FEED, argument);
            case CARD -> world.cards().forEach(card -> card.lines().forEach(notices::tell));
            case EVOLVE -> evolve(argument);
            case JUMP -> jump(argument);
            case PET -> pet.run(argument, feed.followed(), feed.agents());
            case ALERT -> notices.tell(AlertCommand.run(argument, services.settings()));
            case SET -> set(SettingCommand.Typed.of(argument));
            case UNSET -> notices.tell(setting.unset(argument));
            case PERCH -> place.choose(Place.PERCH);
            case BAND -> place.choose(Place.BAND);
            case STATUS -> world.describe().forEach(notices::tell);
            case HELP -> PromptCommand.help().forEach(notices::tell);
            case QUIT -> quit = true;
            default -> notices.tell("'" + Words.of(command) + "' works only after /bandmate in Claude Code.");
        }
        if (command.changesSettings()) {
            feed.wakeOthers();
        }
    }

    private void set(SettingCommand.Typed typed) {
        typed.pet().ifPresentOrElse(name -> run(PromptCommand.PET, name), () -> notices.tell(setting.set(typed)));
    }

    /** Words after it can name a creature only in a party. */
    private void touch(Cue touch, String label) {
        Optional<Agent> named = Optional.of(label)
                .filter(typed -> !typed.isEmpty() && world.isParty())
                .map(typed -> AgentChoice.named(feed.followed(), typed));
        world.touch(touch, named);
        named.map(List::of).orElseGet(feed::followed).forEach(feed::markSeen);
    }

    /** In a party of several pets it is the one that can become what was named, or else one that is ready. */
    private void evolve(String typed) {
        Listing chosen = Collections.max(
                        world.cards(), Comparator.comparing((Card card) -> card.isMeantBy(typed, services.catalog())))
                .listing();
        Evolver evolver = new Evolver(
                services.finder(),
                services.settings().file(),
                services.downloads().apply(services.settings().current(), progress -> {}));
        services.queues().apply("evolve").execute(() -> {
            try {
                mailbox.accept(new Message.Evolved(evolver.evolve(chosen, typed).news()));
            } catch (Problem problem) {
                mailbox.accept(new Message.Failed(problem));
            }
        });
    }

    private void jump(String label) {
        List<Agent> elsewhere =
                feed.agents().stream().filter(agent -> !isHere(agent)).toList();
        feed.agents().stream().filter(this::isHere).forEach(feed::markSeen);
        Optional<Agent> agent = label.isEmpty()
                ? AgentChoice.next(elsewhere, other -> false)
                : Optional.of(AgentChoice.named(feed.agents(), label));
        agent.ifPresentOrElse(this::goTo, () -> notices.tell("There is no other agent to go to."));
    }

    /** Whether it is the agent that draws the band. */
    private boolean isHere(Agent agent) {
        return !host.has(HostCapabilities.Feature.PARTY) && feed.followsOnly(agent);
    }

    private void goTo(Agent agent) {
        jumps.submit(
                () -> services.navigator().goTo(agent),
                directions -> directions.ifPresentOrElse(notices::tell, () -> feed.markSeen(agent)));
    }

    public boolean isIdle() {
        return jumps.isIdle();
    }

    /** A click on words goes to their agent. One on a creature pokes it too. */
    public void point(Message.Pointer pointer, List<Text> texts) {
        Optional<Agent> named = texts.stream()
                .filter(text -> pointer.click() && text.covers(pointer.row(), pointer.column()))
                .flatMap(text ->
                        feed.agents().stream().filter(agent -> agent.id().equals(text.subject())))
                .filter(agent -> !isHere(agent))
                .findFirst();
        Optional<World.Click> click = world.point(pointer.column(), pointer.click() && named.isEmpty());
        named.ifPresent(this::goTo);
        if (click.isPresent()) {
            Optional<Agent> own = click.get().agent();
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
