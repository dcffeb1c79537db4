package bandmate.settings;

import bandmate.base.files.Checkout;
import java.io.File;
import java.util.Map;
import java.util.Optional;

/** What the config file and the projects' file hold. */
public record StoredSettings(Settings settings, Map<String, ProjectPets.Choice> projects) {

    /** A worktree has its repository's pet, unless a folder within the worktree has its own. */
    public PetSlot slotOf(String folder, Checkout checkout) {
        Optional<String> own = projectAround(folder);
        boolean mayInherit = checkout.isWorktree()
                && own.filter(project -> project.startsWith(checkout.worktree()))
                        .isEmpty();
        return (mayInherit ? projectAround(checkout.inRepository(folder)).or(() -> own) : own)
                .<PetSlot>map(PetSlot.Project::new)
                .orElse(PetSlot.USUAL);
    }

    /** The innermost project around this folder that has a pet of its own. */
    private Optional<String> projectAround(String folder) {
        File around = new File(folder);
        while (around != null && !projects.containsKey(around.getPath())) {
            around = around.getParentFile();
        }
        return Optional.ofNullable(around).map(File::getPath);
    }
}
