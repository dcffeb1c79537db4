package bandmate.behaviour;

/**
 * What a pet is born with.
 *
 * @param remembers false to choose with no memory of recent acts
 * @param driven false to pin the drives where they start, and never to count the session as quiet
 */
public record Nature(Repertoire repertoire, Traits traits, Brain brain, boolean remembers, boolean driven) {
    public Nature(Repertoire repertoire, Traits traits, Brain brain) {
        this(repertoire, traits, brain, true, true);
    }
}
