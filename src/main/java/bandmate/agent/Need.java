package bandmate.agent;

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

    /** The same in one word. */
    public String word() {
        return wording.substring(wording.lastIndexOf(' ') + 1);
    }

    /** The same, for where even that does not fit. */
    public String tersely() {
        return tersely;
    }
}
