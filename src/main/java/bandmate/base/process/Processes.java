package bandmate.base.process;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The process table. No method starts a program. */
public interface Processes {

    /** A process that started after {@code knownAt} is another one, which has been given the same id. */
    boolean isRunning(ProcessId process, Instant knownAt);

    Set<Long> ancestorsOf(long pid);

    /** Each child's id, and a time that is no later than its start. */
    Map<Long, Instant> childrenOf(long pid);

    /** Empty where the system does not provide them. */
    List<String> argumentsOf(long pid);

    /** Empty where it is not set, and where the system does not provide it. */
    String variableOf(long pid, String name);
}
