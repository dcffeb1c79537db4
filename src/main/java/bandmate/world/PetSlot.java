package bandmate.world;

import bandmate.config.ConfigFile;
import bandmate.config.LiveSettings;
import bandmate.config.Settings;
import bandmate.store.Team;

/**
 * What decides an agent's pet: a project that has its own, or else a member of the team.
 *
 * @param project that project's folder, or empty
 * @param member the id of a member after the first, or empty
 */
public record PetSlot(String project, String member) {
    public static final PetSlot USUAL = ofProject("");

    public static PetSlot ofProject(String project) {
        return new PetSlot(project, Team.USUAL);
    }

    static PetSlot ofMember(String member) {
        return new PetSlot("", member);
    }

    public boolean isMember() {
        return !member.isEmpty();
    }

    /** A member is found by its id, so its settings name no pet. */
    Settings settingsIn(LiveSettings settings) {
        return isMember() ? settings.current().without(ConfigFile.OF_THE_PET) : settings.forProject(project);
    }
}
