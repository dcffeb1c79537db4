package bandmate.agent.model;

/** What a waiting agent wants from the user. */
public enum Need {
    PERMISSION("needs permission", "allow"),
    QUESTION("has a question", "answer"),
    PLAN("has a plan", "plan"),
    UNKNOWN("is waiting", "waits");

    private final String wording;
    private final String tersely;

    Need(String wording, String tersely) {
        this.tersely = tersely;
        this.wording = wording;
    }

    /** What follows the agent's label in a sentence. */
    public String wording() {
        return wording;
    }

    /** The last word of {@link #wording}. */
    public String word() {
        return wording.substring(wording.lastIndexOf(' ') + 1);
    }

    /** The shortest form, for where even that word does not fit. */
    public String tersely() {
        return tersely;
    }
}
