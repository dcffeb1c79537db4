package bandmate.runtime;

import bandmate.agent.Agent;
import bandmate.agent.inbox.Claims;
import bandmate.agent.run.RunAdapter;
import bandmate.store.Team;
import bandmate.system.Worker;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Advice that the user gets once ever, from whichever band first has reason to give it. */
public final class Hints {
    public static final String TEAM = "TEAM";
    private static final String HATCH = "HATCH";

    private final Claims given;
    private final Set<String> suggested = new HashSet<>();
    private final Worker worker;
    private final Notices notices;
    private final Map<String, String> pending = new LinkedHashMap<>();

    Hints(Claims given, Worker worker, Notices notices) {
        this.given = given;
        this.worker = worker;
        this.notices = notices;
    }

    /** The advice waits for {@link #givePending}, so that a band that is off does not use it up. */
    public void giveOnce(String name, String advice) {
        pending.put(name, advice);
    }

    /** Mentions the team once two sessions run, and {@code hatch} once an egg is ready. */
    void suggest(List<Agent> agents, Team team, boolean isEggReady, HostCapabilities host) {
        String prefix = host.has(HostCapabilities.Feature.ACTIONS)
                ? "/bandmate "
                : host.has(HostCapabilities.Feature.NOTICES) ? "" : "bandmate ";
        long sessions = agents.stream()
                .filter(agent -> !agent.session().isEmpty() && !agent.program().equals(RunAdapter.NAME))
                .count();
        if (sessions > 1 && team.others().isEmpty() && suggested.add(TEAM)) {
            giveOnce(TEAM, "For a different pet in each session: '" + prefix + "team add NAME'");
        }
        if (isEggReady && suggested.add(HATCH)) {
            giveOnce(HATCH, "The egg is ready: '" + prefix + "hatch'");
        }
    }

    void givePending() {
        pending.forEach((name, advice) -> worker.submit(() -> given.claim(name), isFirst -> {
            if (isFirst) {
                notices.tell(advice);
            }
        }));
        pending.clear();
    }

    /** Gives it now, and notes that it need not be given again. */
    public void give(String name, String advice) {
        notices.tell(advice);
        worker.execute(() -> given.claim(name));
    }
}
