package bandmate.agent.tracking;

/** What a session is to the user. Not every session is an agent of its own. */
public sealed interface Role {
    Role ORDINARY = new Ordinary();

    record Ordinary() implements Role {}

    /** One of an editor's conversations. They share a process, and a new one does not replace the last. */
    record InEditor() implements Role {}

    /** A worker that is kept ready for a later task. The user does not know of it. */
    record Spare() implements Role {}

    /** Its conversation goes on in the {@link Background} session with this job id, and its terminal shows that. */
    record MovedToBackground(String job) implements Role {}

    /**
     * It runs in a worker that has no terminal of its own.
     *
     * @param attached whether some terminal is showing it
     */
    record Background(String job, String attachCommand, boolean attached) implements Role {}

    /** It works in a pane of its own for another session, the lead, which shows its requests for permission. */
    record Teammate(String name, String lead) implements Role {}

    /** A second conversation in the window of another. An empty parent is whichever session shares its process. */
    record Side(String parent) implements Role {}
}
