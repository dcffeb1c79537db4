package bandmate.runtime;

import bandmate.agent.Agent;
import bandmate.agent.AgentState;
import bandmate.agent.Ages;
import bandmate.agent.inbox.Claims;
import bandmate.config.Alert;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.text.Notification;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Gets the attention of a user who has asked for it, once for each wait or outcome however many pets see it. A
 * notification is tried on the host's terminal, then by the notifier, and last as a bell.
 */
final class Alerts {
    /** An outcome that no pet was there to see is not news when one starts. */
    private static final Duration FRESH = Duration.ofMinutes(1);

    private final Claims claims;
    private final Predicate<String> notifier;
    private final Executor background;
    private final Consumer<Message> mailbox;
    private final List<String> notifications = new ArrayList<>();
    private Set<String> seen = Set.of();
    private boolean bell;

    Alerts(Services services, Consumer<Message> mailbox) {
        this.claims = services.inbox().claims();
        this.notifier = services.notifier();
        this.background = services.queues().apply("alert");
        this.mailbox = mailbox;
    }

    /** A band that cannot ring leaves a bell to one that can. */
    void raise(List<Agent> agents, Settings settings, HostCapabilities room, Instant now) {
        Alert alert = settings.get(Setting.ALERT);
        if (alert == Alert.OFF || (alert == Alert.BELL && !room.has(HostCapabilities.Feature.BELL))) {
            return;
        }
        Set<String> episodes = new HashSet<>();
        for (Agent agent : agents) {
            String episode = "alert " + agent.session() + " " + agent.episode();
            if (isDue(agent, settings, now)
                    && episodes.add(episode)
                    && !seen.contains(episode)
                    && claims.claim(episode)) {
                deliver(alert, Notification.harmless(agent.label() + " " + agent.news()), room);
            }
        }
        seen = episodes;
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

    private void deliver(Alert alert, String text, HostCapabilities room) {
        if (alert == Alert.BELL) {
            ring();
        } else if (room.has(HostCapabilities.Feature.NOTIFICATIONS)) {
            notifications.add(text);
        } else {
            notifyElsewhere(text);
        }
    }

    void notifyElsewhere(String text) {
        background.execute(() -> {
            if (!notifier.test(text)) {
                mailbox.accept(new Message.NotificationFailed());
            }
        });
    }

    void ring() {
        bell = true;
    }

    boolean takeBell() {
        boolean due = bell;
        bell = false;
        return due;
    }

    /** Those for the host to show. */
    List<String> takeNotifications() {
        List<String> due = List.copyOf(notifications);
        notifications.clear();
        return due;
    }
}
