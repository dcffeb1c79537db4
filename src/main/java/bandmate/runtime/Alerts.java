package bandmate.runtime;

import bandmate.agent.Agent;
import bandmate.agent.AgentState;
import bandmate.agent.inbox.Claims;
import bandmate.config.Alert;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Gets the attention of a user who has asked for it, once for each wait however many pets see it. */
final class Alerts {
    private static final String MESSAGE = "The agent is waiting for you";

    private final Claims claims;
    private final Predicate<String> notifier;
    private final Executor background;
    private final Consumer<Message> mailbox;
    private Set<String> seen = Set.of();

    Alerts(Services services, Consumer<Message> mailbox) {
        this.claims = services.inbox().claims();
        this.notifier = services.notifier();
        this.background = services.queues().apply("alert");
        this.mailbox = mailbox;
    }

    /** Returns whether to ring the bell. A band that cannot leaves it to one that can. */
    boolean raise(List<Agent> agents, Alert alert, boolean hasBell) {
        Set<String> waits = new HashSet<>();
        boolean due = false;
        for (Agent agent : agents) {
            if (agent.state() == AgentState.WAITING && (alert == Alert.DESKTOP || (alert == Alert.BELL && hasBell))) {
                String wait = "alert " + agent.session() + " " + agent.episode();
                waits.add(wait);
                due |= !seen.contains(wait) && claims.claim(wait);
            }
        }
        seen = waits;
        if (due && alert == Alert.DESKTOP) {
            background.execute(() -> {
                if (!notifier.test(MESSAGE)) {
                    mailbox.accept(new Message.NotificationFailed());
                }
            });
        }
        return due && alert == Alert.BELL;
    }
}
