package bandmate.band.runtime;

import bandmate.agent.model.Agent;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.band.world.World;
import bandmate.base.Problem;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.CommandTable;
import bandmate.command.HostAction;
import bandmate.command.agents.JumpCommand;
import bandmate.pet.model.Cue;
import bandmate.terminal.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns what the user types at a prompt, and clicks, into commands. */
final class Controls {
    private final BandParts band;
    private final Arranger arranger;
    private final CommandQueue queue;
    private final List<HostAction> actions = new ArrayList<>();

    Controls(BandParts band, Arranger arranger, CommandQueue queue) {
        this.band = band;
        this.arranger = arranger;
        this.queue = queue;
    }

    void enter(String line) {
        band.unwatched.noteEvent();
        if (!line.isBlank()) {
            enter(CommandTable.wordsOf(line));
        }
    }

    private void enter(List<String> words) {
        String line = String.join(" ", words);
        try {
            CommandTable.Parsed parsed =
                    band.setup.commands().parse(words, arranger.host().prompt());
            parsed.command()
                    .hostAction(parsed.arguments())
                    .ifPresentOrElse(
                            this::askHost,
                            () -> queue.add(
                                    line,
                                    parsed.command().order(parsed.arguments()),
                                    caller -> Command.carryOut(
                                            parsed.command(),
                                            new Call(parsed.arguments(), caller, band.setup.services()))));
        } catch (Problem wrong) {
            // The error takes its turn, so that answers come in the order typed.
            queue.add(line, Command.Order.NEVER_WAITS, caller -> {
                throw wrong;
            });
        }
    }

    private void askHost(HostAction action) {
        boolean hasPane = band.feed.isReplaced();
        if (action == HostAction.PICK && !arranger.host().has(HostCapabilities.Feature.PICKER)) {
            throw new Problem("there is no list to pick from here. Try 'bandmate pet NAME'");
        } else if (action == HostAction.HIDE && hasPane) {
            band.notices.tell(
                    "The band is hidden, but the pet's pane stays, since other agents may share it. 'bandmate pane off' closes it, and 'bandmate off' hides every pet.");
        }
        actions.add(action != HostAction.PANE_TOGGLE ? action : hasPane ? HostAction.PANE_OFF : HostAction.PANE);
    }

    List<HostAction> takeActions() {
        List<HostAction> taken = List.copyOf(actions);
        actions.clear();
        return taken;
    }

    /** A click on an agent's text marks its outcome as seen, and jumps to it. A click on a creature pokes it too. */
    void point(Message.Pointer pointer) {
        AgentFeed feed = band.feed;
        band.unwatched.noteEvent();
        Optional<Agent> named = pointer.click() ? agentNamedAt(pointer) : Optional.empty();
        Optional<World.Click> click = band.world.point(pointer.column(), pointer.click() && named.isEmpty());
        boolean holdsParty = arranger.host().has(HostCapabilities.Feature.PARTY);
        named.ifPresent(feed::markSeen);
        named.filter(agent -> holdsParty || !feed.followsOnly(agent)).ifPresent(this::jumpTo);
        if (click.isPresent() && click.get().isOnVisitor()) {
            click.get().agent().ifPresent(this::jumpTo);
        } else if (click.isPresent()) {
            Optional<Agent> own = click.get().agent();
            band.voice.noticeTouch(Cue.POKE, own);
            (band.world.isParty() ? own.stream().toList() : feed.followed()).forEach(feed::markSeen);
            own.filter(agent -> holdsParty).ifPresent(this::jumpTo);
        }
    }

    private Optional<Agent> agentNamedAt(Message.Pointer pointer) {
        return band.world.scene(arranger.caption()).map(Scene::texts).orElse(List.of()).stream()
                .filter(text -> text.covers(pointer.row(), pointer.column()))
                .flatMap(text ->
                        band.feed.agents().stream().filter(agent -> agent.id().equals(text.subject())))
                .findFirst();
    }

    private void jumpTo(Agent agent) {
        queue.add("jump", Command.Order.NEVER_WAITS, caller -> JumpCommand.goTo(agent, caller, band.setup.services()));
    }
}
