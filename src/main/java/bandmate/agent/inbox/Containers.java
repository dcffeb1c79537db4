package bandmate.agent.inbox;

import static java.util.Objects.requireNonNull;

import bandmate.agent.model.Event;
import bandmate.agent.model.Origin;
import bandmate.base.process.ProcFiles;
import bandmate.base.process.ProcessId;
import bandmate.base.process.ProcessTree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Translates the events of agents in containers, whose process ids and paths mean something else here. A hook names
 * its process namespace as BOOT.TICKS: the kernel's boot, and the start of the namespace's first process.
 *
 * <p>Where the container's processes can be seen from here, as on a Linux host, an agent gets its id on this side, and
 * ends with its process. Otherwise it has no process, and only its hooks tell of it.
 */
final class Containers {
    static final String MACHINE = "container";

    private record Translation(ProcessId inside, ProcessId here) {}

    private final Claims claims;
    private final String ownBoot = ProcFiles.bootId() + ".";
    private final long ownStart = ProcFiles.startTicksOf(1);

    /** A tool's hook does not name the namespace, so it is taken from the session's earlier events. */
    private final Map<String, Translation> bySession = new HashMap<>();

    /** Our processes by their starts, which are the same in every namespace. Null until it is needed. */
    private @Nullable Map<Long, List<Long>> byStart;

    Containers(Claims claims) {
        this.claims = claims;
    }

    /** Call it before each batch of events, since processes may have started. */
    void forgetProcesses() {
        byStart = null;
    }

    void forgetLog(String name) {
        bySession.keySet().removeIf(session -> Log.nameFor(session).equals(name));
    }

    Event translate(Event event) {
        Origin told = event.origin();
        if (event.source() != Event.Source.HOOK || (told.machine().isEmpty() && bySession.isEmpty())) {
            return event;
        }
        Translation known = bySession.get(told.session());
        boolean isKnown = known != null && known.inside().isSameAs(told.process());
        if (isKnown && (told.machine().isEmpty() || isForeign(event))) {
            return translated(event, requireNonNull(known).here());
        } else if (!isForeign(event)) {
            return event.withOrigin(new Origin(
                    told.session(), told.program(), "", told.process(), told.pane(), told.folder(), told.transcript()));
        }
        ProcessId here = findHere(told.process(), told.machine());
        bySession.put(told.session(), new Translation(told.process(), here));
        return translated(event, here);
    }

    private boolean isForeign(Event event) {
        String namespace = event.origin().machine();
        return !namespace.isEmpty() && !namespace.equals(ownBoot + ownStart) && !isFromBeforeRestart(event);
    }

    /** The ticks tell of a container's restart, and only the wall clock of a machine's. */
    private boolean isFromBeforeRestart(Event event) {
        long started = event.origin().process().startTicks();
        return (event.origin().machine().startsWith(ownBoot) && started > 0 && started < ownStart)
                || ProcessHandle.of(1)
                        .map(ProcessTree::startOf)
                        .filter(event.at()::isBefore)
                        .isPresent();
    }

    /** A process that is missing from a namespace that we can see into has exited. Its own id then matches nothing here. */
    private ProcessId findHere(ProcessId inside, String namespace) {
        if (inside.startTicks() == 0) {
            return ProcessId.NONE;
        } else if (byStart == null) {
            byStart = ProcFiles.processIds().stream().collect(Collectors.groupingBy(ProcFiles::startTicksOf));
        }
        String visible = "visible " + namespace;
        for (long pid : byStart.getOrDefault(inside.startTicks(), List.of())) {
            if (ProcFiles.innermostIdOf(pid) == inside.pid()) {
                claims.claim(visible);
                return new ProcessId(pid, inside.startTicks());
            }
        }
        boolean seesAll = namespace.startsWith(ownBoot) && ProcFiles.isInRootNamespace();
        return seesAll || claims.isClaimed(visible) ? inside : ProcessId.NONE;
    }

    /** The transcript, which tells of Esc, is read through the process's own root. */
    private static Event translated(Event event, ProcessId here) {
        Origin told = event.origin();
        String transcript = here.isKnown() && told.transcript().startsWith("/")
                ? ProcFiles.pathOf(here.pid(), "root") + told.transcript()
                : "";
        return event.withOrigin(
                new Origin(told.session(), told.program(), MACHINE, here, "", told.folder(), transcript));
    }
}
