package bandmate.command;

import bandmate.base.Words;
import java.util.Set;

/** Where a command is typed. */
public enum Prompt {
    SHELL("bandmate ", "in a shell"),
    OWN("", "at the pet's own prompt"),
    HOST("/bandmate ", "after /bandmate in Claude Code or pi");

    private final String prefix;
    private final String place;

    Prompt(String prefix, String place) {
        this.prefix = prefix;
        this.place = place;
    }

    /** What the user types before a command's name. */
    public String prefix() {
        return prefix;
    }

    /** Such as "only in a shell". */
    static String onlyAt(Set<Prompt> prompts) {
        return "only " + Words.list(prompts.stream().map(prompt -> prompt.place).toList(), "or");
    }
}
