package bandmate.band.runtime;

import bandmate.agent.model.Activity;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.Labels;
import bandmate.agent.model.Need;
import bandmate.agent.model.Task;
import bandmate.band.layout.Caption;
import bandmate.band.layout.Phrase;
import bandmate.band.world.World;
import bandmate.base.Elapsed;
import bandmate.base.PlainText;
import bandmate.base.Words;
import bandmate.terminal.scene.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Builds the caption from the agents' states at one moment. */
public record Captions(Instant now) {
    private static final int LONG_LABEL = 24;
    private static final int SHORT_LABEL = 10;
    private static final Phrase NO_LABEL = Phrase.quiet(Phrase.Kind.NAME, "");

    /** {@code agents} are all that are known, of which the band follows some. */
    Caption of(World world, List<Agent> agents, Predicate<Agent> isFollowed, String note) {
        List<Agent> others = new ArrayList<>(agents);
        List<Optional<Agent>> shown = new ArrayList<>();
        for (Optional<Agent> known : world.agentsOnShow()) {
            Optional<Agent> latest = known.flatMap(agent -> agents.stream()
                    .filter(other -> other.id().equals(agent.id()))
                    .findFirst());
            latest.ifPresent(others::remove);
            shown.add(latest);
        }
        int unnamed = (int) others.stream()
                .filter(isFollowed)
                .filter(agent -> !agent.state().needsUser() && agent.state() != AgentState.UNREACHABLE)
                .count();
        List<World.Showing> showing = world.showing();
        if (world.isParty()) {

            return new Caption(
                    newsOf(others),
                    unnamed,
                    note,
                    IntStream.range(0, shown.size())
                            .mapToObj(i -> shown.get(i)
                                    .map(agent -> label(agent, showing.get(i).remark()))
                                    .orElse(NO_LABEL))
                            .toList());
        }
        List<Phrase> phrases = new ArrayList<>(shown.get(0)
                .map(agent -> ownPhrases(world.name(), agent, others.stream().anyMatch(isFollowed)))
                .orElseGet(() -> Caption.of(world.name(), Activity.IDLE, "").phrases()));
        String remark = showing.get(0).remark();
        if (!remark.isEmpty()) {
            boolean isEvent = remark.equals(World.EVOLVING) || remark.equals(World.EVOLVED);
            phrases.removeIf(phrase -> isEvent && phrase.shortest().equals(Words.of(AgentState.IDLE)));
            phrases.add(Phrase.quiet(Phrase.Kind.DETAIL, remark));
        }
        phrases.addAll(newsOf(others));
        return new Caption(
                phrases,
                unnamed,
                note,
                world.visitors().stream().map(Captions::labelOf).toList());
    }

    /** It is short, since the caption says what the agent needs, and for how long. */
    private static Phrase labelOf(World.Visitor visitor) {
        return visitor.agent()
                .map(agent -> new Phrase(
                        IntStream.of(LONG_LABEL, 16, SHORT_LABEL, 6)
                                .mapToObj(columns -> "! " + label(agent, columns))
                                .toList(),
                        Phrase.Kind.NAME,
                        Text.Style.URGENT,
                        agent.id()))
                .orElse(
                        visitor.friend().isEmpty()
                                ? NO_LABEL
                                : Phrase.quiet(
                                        Phrase.Kind.NAME, PlainText.of(visitor.friend()) + " visits", "a friend"));
    }

    /** A caption of only the agents that need the user, and the machines that cannot be reached. */
    public Caption ofNews(List<Agent> agents) {
        return new Caption(newsOf(agents), 0, "", List.of());
    }

    /** A pet that stands for one agent of several has to say which. */
    private List<Phrase> ownPhrases(String name, Agent agent, boolean ofSeveral) {
        List<Phrase> phrases = new ArrayList<>();
        boolean labelled = Labels.isTelling(agent.label());
        String time = timeOf(agent);
        if (agent.state() == AgentState.WAITING && ofSeveral) {
            phrases.add(new Phrase(newsForms(agent), Phrase.Kind.OWN_WAIT, Text.Style.URGENT, agent.id()));
            phrases.add(Caption.name(name));
        } else if (agent.state() == AgentState.WAITING) {
            Need need = agent.need().orElse(Need.UNKNOWN);
            String who = labelled ? label(agent, LONG_LABEL) + " " : "";
            phrases.add(Caption.waiting(agent.id()));
            phrases.add(
                    need == Need.UNKNOWN
                            ? Phrase.quiet(Phrase.Kind.DETAIL, who + time, time)
                            : new Phrase(
                                    List.of(who + need.wording() + " " + time, need.word() + " " + time, need.word()),
                                    Phrase.Kind.OWN_STATE,
                                    Text.Style.PLAIN,
                                    ""));
            phrases.add(Caption.name(name));
        } else {
            phrases.add(Caption.name(name));
            phrases.addAll(statePhrases(agent));
            if (labelled && agent.state() != AgentState.IDLE) {
                phrases.add(Phrase.quiet(
                        ofSeveral ? Phrase.Kind.OWN_STATE : Phrase.Kind.DETAIL,
                        label(agent, LONG_LABEL),
                        label(agent, SHORT_LABEL)));
            }
        }
        agent.subagentCount().ifPresent(count -> phrases.add(Phrase.quiet(Phrase.Kind.DETAIL, count)));
        agent.usage()
                .gauges()
                .forEach(gauge -> phrases.add(new Phrase(
                        List.of(gauge, gauge.replaceFirst(".* ", "")), Phrase.Kind.WARNING, Text.Style.WARNING, "")));
        return phrases;
    }

    /** For an agent that is not waiting. */
    private List<Phrase> statePhrases(Agent agent) {
        String state = Words.of(agent.state());
        List<String> timed = List.of(state + " " + timeOf(agent), state);
        if (agent.state().isClearable()) {
            List<String> forms = agent.state().isOutcome() ? timed : List.of(state);
            return List.of(new Phrase(
                    agent.wasWaiting() ? List.of(state + ", was waiting", "was waiting") : forms,
                    Phrase.Kind.OWN_STATE,
                    styleOf(agent),
                    agent.id()));
        }
        return taskOf(agent)
                .map(task -> List.of(
                        Phrase.quiet(Phrase.Kind.OWN_STATE, task), Phrase.quiet(Phrase.Kind.DETAIL, turnTimeOf(agent))))
                .orElseGet(() -> List.of(
                        agent.state() == AgentState.WORKING
                                ? new Phrase(timed, Phrase.Kind.OWN_STATE, Text.Style.QUIET, "")
                                : Phrase.quiet(Phrase.Kind.OWN_STATE, state)));
    }

    /** Empty while the agent only thinks, which the caption calls working. */
    private static Optional<String> taskOf(Agent agent) {
        return agent.task().filter(task -> task != Task.THINKING).map(Words::of);
    }

    /** Beside a task the time has to be named, or it would read as that task's. */
    private String turnTimeOf(Agent agent) {
        return "turn " + timeOf(agent);
    }

    private List<Phrase> newsOf(List<Agent> agents) {
        List<Agent> needy = new ArrayList<>(agents);
        needy.removeIf(agent -> !agent.state().needsUser());
        needy.sort(Agent.BY_URGENCY);
        List<Phrase> phrases = new ArrayList<>();
        for (Agent agent : needy) {
            Phrase.Kind kind = agent.state().isOutcome() ? Phrase.Kind.OTHERS_OUTCOME : Phrase.Kind.OTHERS_WAIT;
            phrases.add(new Phrase(newsForms(agent), kind, styleOf(agent), agent.id()));
        }
        // A wait behind a dropped link is still more urgent than an outcome.
        int waits = (int) needy.stream()
                .filter(agent -> agent.state() == AgentState.WAITING)
                .count();
        Set<String> machines = new HashSet<>();
        for (Agent agent : agents) {
            if (agent.wasWaiting()) {
                machines.add(agent.location().machine());
                phrases.add(
                        waits++,
                        new Phrase(
                                lostWaitForms(
                                        agent.location().machine() + " unreachable, "
                                                + PlainText.abridge(agent.alias(), LONG_LABEL),
                                        agent),
                                Phrase.Kind.OTHERS_OUTCOME,
                                styleOf(agent),
                                agent.id()));
            }
        }
        for (Agent agent : agents) {
            String machine = agent.location().machine();
            if (agent.state() == AgentState.UNREACHABLE && machines.add(machine)) {
                List<String> forms = List.of(machine + " unreachable", PlainText.abridge(machine, 6) + " unreachable");
                phrases.add(new Phrase(forms, Phrase.Kind.OTHERS_OUTCOME, styleOf(agent), agent.id()));
            }
        }
        return phrases;
    }

    private static List<String> lostWaitForms(String inFull, Agent agent) {
        return List.of(
                inFull + " was waiting",
                label(agent, LONG_LABEL) + " was waiting",
                label(agent, SHORT_LABEL) + " was waiting",
                label(agent, 6) + " waited");
    }

    private List<String> newsForms(Agent agent) {
        String time = " " + timeOf(agent);
        String longer = label(agent, LONG_LABEL) + " ";
        String shorter = label(agent, SHORT_LABEL) + " ";
        if (agent.state().isOutcome()) {
            String state = Words.of(agent.state());
            return List.of(
                    longer + state + time, shorter + state + time, shorter + state, label(agent, 5) + " " + state);
        }
        Need need = agent.need().orElse(Need.UNKNOWN);
        return List.of(
                "! " + longer + need.wording() + time,
                "! " + longer + need.word() + time,
                "! " + shorter + need.word() + time,
                "! " + shorter + need.word(),
                "! " + label(agent, 6) + " " + need.tersely(),
                "! " + shorter.strip());
    }

    /** The label under a creature of a party. */
    private Phrase label(Agent agent, String remark) {
        List<String> forms = new ArrayList<>();
        if (agent.state().needsUser()) {
            forms.addAll(newsForms(agent));
        } else if (agent.state() == AgentState.WORKING) {
            String doing = label(agent, LONG_LABEL) + " " + taskOf(agent).orElse(Words.of(agent.state()));
            String timed = doing + (taskOf(agent).isPresent() ? " · " + turnTimeOf(agent) : " " + timeOf(agent));
            agent.subagentCount().ifPresent(count -> forms.add(timed + " · " + count));
            forms.addAll(List.of(timed, doing, label(agent, LONG_LABEL) + " " + timeOf(agent)));
        } else if (agent.wasWaiting()) {
            forms.addAll(lostWaitForms(label(agent, LONG_LABEL) + " unreachable,", agent));
        } else if (agent.state() == AgentState.UNREACHABLE) {
            forms.addAll(List.of(
                    label(agent, LONG_LABEL) + " unreachable",
                    label(agent, SHORT_LABEL) + " unreachable",
                    label(agent, SHORT_LABEL) + " ?"));
        } else {
            forms.add(label(agent, LONG_LABEL));
        }
        List<String> gauges = agent.usage().gauges();
        if (!gauges.isEmpty()) {
            String percent = gauges.get(0).replaceFirst(".* ", " ");
            forms.addAll(0, List.of(forms.get(0) + " · " + String.join(" · ", gauges), forms.get(0) + " ·" + percent));
            if (!agent.state().needsUser()) {
                forms.subList(2, forms.size()).clear();
                forms.add(label(agent, SHORT_LABEL) + percent);
            }
        }
        if (!remark.isEmpty()) {
            forms.add(0, forms.get(0) + " · " + remark);
        }
        if (agent.state() != AgentState.WAITING) {
            forms.addAll(List.of(label(agent, 16), label(agent, SHORT_LABEL), label(agent, 6)));
        }
        Text.Style style = gauges.isEmpty() || agent.state().needsUser() ? styleOf(agent) : Text.Style.WARNING;
        return new Phrase(forms, Phrase.Kind.NAME, style, agent.id());
    }

    private static String label(Agent agent, int columns) {
        return PlainText.abridge(agent.label(), columns);
    }

    private String timeOf(Agent agent) {
        return Elapsed.inSteps(agent.elapsed(now));
    }

    private static Text.Style styleOf(Agent agent) {
        return switch (agent.state()) {
            case IDLE -> Text.Style.QUIET;
            case WORKING -> Text.Style.PLAIN;
            case UNREACHABLE -> Text.Style.WARNING;
            case DONE -> Text.Style.GOOD;
            case FAILED -> Text.Style.BAD;
            case WAITING -> Text.Style.URGENT;
        };
    }
}
