package bandmate.agent.tracking;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.GitRepository;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckoutCacheTest {
    @Test
    void everyPetLearnsOfANewBranchWithNoEventToTellOfIt(@TempDir Path folder) throws IOException {
        GitRepository web = new GitRepository(folder, "src/web");
        Path worktree = web.addWorktree("trees/web", "fix-login");
        ScriptedAgent agent = new ScriptedAgent(folder);
        agent.project = web.folder.toString();
        agent.hooks("start").becomes("b", 42, 1).project = worktree.toString();
        assertThat(agent.hooks("start").summary()).containsExactly("web idle", "web@fix-login idle");

        web.git(worktree, "switch", "--create", "fix-logout");

        assertThat(agent.pass(10_000).summary()).containsExactly("web idle", "web@fix-logout idle");
    }
}
