package bandmate.agent;

/** What a waiting agent wants from the user. */
public enum Need {
    PERMISSION("needs permission"),
    QUESTION("has a question"),
    PLAN("has a plan"),
    UNKNOWN("is waiting");

    private final String wording;

    Need(String wording) {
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
}
