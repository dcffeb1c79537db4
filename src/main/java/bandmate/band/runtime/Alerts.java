package bandmate.band.runtime;

import bandmate.agent.inbox.Claims;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.Terminal;
import bandmate.band.host.HostCapabilities;
import bandmate.base.Ages;
import bandmate.base.Notification;
import bandmate.base.concurrent.Worker;
import bandmate.command.AlertScript;
import bandmate.command.Notifier;
import bandmate.command.Services;
import bandmate.settings.Alert;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Gets the attention of a user who has asked for it, once for each wait or outcome however many bands see it. A
 * notification is tried on the host's terminal, then by the notifier, and last as a bell. The user's command runs as well.
 */
public final class Alerts {
    /** A band that starts later does not alert for an outcome older than this. */
    private static final Duration FRESH = Duration.ofMinutes(1);

    /** The longest that a band leaves an alert to the others. It outlasts the head start, so that a band with a terminal goes first. */
    private static final Duration LONGEST_DELAY = AgentFeed.HEAD_START.plusSeconds(2);

    private final Services services;
    private final Workers workers;
    private final Claims claims;
    private final Notifier notifier;
    private final Worker claimer;
    private final Worker desktop;
    private final List<String> notifications = new ArrayList<>();
    private Set<String> dueEpisodes = Set.of();
    private boolean bell;

    /** The desktop has a worker of its own, so that a notifier that hangs holds up no claim. */
    Alerts(Services services, Workers workers) {
        this.services = services;
        this.workers = workers;
        this.claims = services.inbox().claims();
        this.notifier = services.notifier();
        this.claimer = workers.on(Workers.Queue.ALERT);
        this.desktop = workers.on(Workers.Queue.DESKTOP);
    }

    /** Claims each new wait or outcome of the candidates in the background, and alerts if this band won. A band with no bell claims no bell alerts. */
    void raise(List<Agent> candidates, List<Agent> all, Settings settings, HostCapabilities host, Instant now) {
        Alert alert = settings.get(Setting.ALERT);
        boolean delivers = alert == Alert.DESKTOP || (alert == Alert.BELL && host.has(HostCapabilities.Feature.BELL));
        Optional<String> command = settings.alertCommand();
        if (!delivers && command.isEmpty()) {
            return;
        }
        Set<String> episodes = new HashSet<>();
        for (Agent agent : candidates) {
            String episode = "alert " + agent.session() + " " + agent.episode();
            if (isDue(agent, settings, now)
                    && !isLeftToOthers(agent, host, now)
                    && episodes.add(episode)
                    && !dueEpisodes.contains(episode)) {
                String text = Notification.harmless(agent.label() + " " + agent.news());
                command.ifPresent(line -> ifFirst(
                        episode,
                        () -> claims.claim("command for " + episode),
                        () -> inBackground(() -> new AlertScript(line, services).run(text, agent, all))));
                if (delivers) {
                    ifFirst(episode, () -> claim(episode, alert), () -> deliver(alert, text, host));
                }
            }
        }
        dueEpisodes = episodes;
    }

    private void ifFirst(String episode, Supplier<Boolean> claim, Runnable alerting) {
        claimer.submit(claim, isFirst -> {
            // The wait may have ended while the claim was being made.
            if (isFirst && dueEpisodes.contains(episode)) {
                alerting.run();
            }
        });
    }

    /** Each run of the user's command has a thread, so that a slow one holds up no other. A failure becomes a notice. */
    void inBackground(Runnable script) {
        workers.alone("alert-command").execute(script);
    }

    /** Whether time alone may make an alert due, so that {@link #raise} must be called again even if no message comes. */
    static boolean mayFallDue(List<Agent> agents, Settings settings, Instant now) {
        return !agents.isEmpty()
                && (settings.get(Setting.ALERT) != Alert.OFF
                        || settings.alertCommand().isPresent())
                && agents.stream()
                        .anyMatch(agent ->
                                isDue(agent, settings, now) && Ages.isUnder(LONGEST_DELAY, agent.since(), now));
    }

    private boolean claim(String episode, Alert alert) {
        boolean isFirst = claims.claim(episode);
        if (isFirst && alert == Alert.DESKTOP) {
            notifier.awaitTurn();
        }
        return isFirst;
    }

    /** Takes the same way as a real alert, and returns what to tell the user. */
    public String sendTrial(HostCapabilities host) {
        deliver(Alert.DESKTOP, Notifier.TRIAL, host);
        return notifier.describeTrial();
    }

    /** The band of a background session may have no terminal to alert on, so a band that has one goes first. */
    private static boolean isLeftToOthers(Agent agent, HostCapabilities host, Instant now) {
        return agent.location().terminal() instanceof Terminal.Detached
                && !host.has(HostCapabilities.Feature.BELL)
                && !host.has(HostCapabilities.Feature.NOTIFICATIONS)
                && Ages.isUnder(LONGEST_DELAY, agent.since(), now);
    }

    private static boolean isDue(Agent agent, Settings settings, Instant now) {
        if (!agent.state().isOutcome()) {
            return agent.state() == AgentState.WAITING;
        }
        return Ages.isUnder(FRESH, agent.since(), now)
                && settings.find(Setting.ALERT_AFTER)
                        .filter(least -> agent.state() == AgentState.FAILED
                                || agent.turnLength().compareTo(least) >= 0)
                        .isPresent();
    }

    private void deliver(Alert alert, String text, HostCapabilities host) {
        if (alert == Alert.BELL) {
            bell = true;
        } else if (host.has(HostCapabilities.Feature.NOTIFICATIONS)) {
            notifications.add(text);
            desktop.submit(() -> notifier.backUp(text), shown -> bell |= !shown);
        } else {
            notifyElsewhere(text);
        }
    }

    void notifyElsewhere(String text) {
        desktop.submit(() -> notifier.show(text), shown -> bell |= !shown);
    }

    boolean isIdle() {
        return claimer.isIdle() && desktop.isIdle();
    }

    boolean takeBell() {
        boolean due = bell;
        bell = false;
        return due;
    }

    /** The notifications that the host is to show. */
    List<String> takeNotifications() {
        List<String> due = List.copyOf(notifications);
        notifications.clear();
        return due;
    }
}
