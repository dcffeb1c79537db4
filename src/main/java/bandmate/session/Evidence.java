package bandmate.session;

import java.util.Set;

/** What can be found out about an agent that sends no event. */
public interface Evidence {
    boolean isAlive(long process);

    Set<Long> childrenOf(long process);

    long sizeOf(String transcript);

    /** Whether the transcript's last message, if it lies past this offset, says that the user interrupted the turn. */
    boolean endsInInterrupt(String transcript, long offset);
}
