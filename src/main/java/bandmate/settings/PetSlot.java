package bandmate.settings;

/** What decides an agent's pet: a project that has its own, or a member of the team. Any other agent has the usual pet. */
public sealed interface PetSlot {
    PetSlot USUAL = new Usual();

    record Usual() implements PetSlot {}

    record Project(String folder) implements PetSlot {}

    /** A member after the first, by its pet's id. */
    record Member(String id) implements PetSlot {}

    static PetSlot ofMember(String member) {
        return member.equals(Team.USUAL) ? USUAL : new Member(member);
    }
}
