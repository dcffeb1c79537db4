package bandmate.runtime;

/** How to choose a Pokémon, in the words for each host. The user is told once ever, and only while the pet is the default. */
public enum PetHint {
    OWN_PROMPT("Your pet can be any Pokémon: type 'pet pikachu', or run 'bandmate pick'."),
    PANE("For a Pokémon, run 'bandmate pick'"),
    HOST_PROMPT("Your pet can be any Pokémon: choose one with /bandmate pick.");

    private final String advice;

    PetHint(String advice) {
        this.advice = advice;
    }

    String advice() {
        return advice;
    }
}
