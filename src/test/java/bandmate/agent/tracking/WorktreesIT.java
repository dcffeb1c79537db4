package bandmate.agent.tracking;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.GitRepository;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WithHome.class)
class WorktreesIT {
    private static String runIn(Home home, Path folder, String arguments) {
        return home.run("sh", "-c", "cd \"$1\" && \"$0\" " + arguments, Home.launcher(), folder.toString())
                .out();
    }

    @Test
    void runsOfOneCommandAreToldApartByProjectAndBranch(Home home) throws IOException {
        GitRepository web = new GitRepository(home.folder, "src/web");
        runIn(home, web.folder, "run -- false");
        runIn(home, web.addWorktree("trees/web", "fix-login"), "run -- false");
        runIn(home, new GitRepository(home.folder, "src/api").folder, "run -- false");

        assertThat(JsonTree.parse(runIn(home, home.folder, "status --json")).path("agents"))
                .map(agent -> agent.path("label").asText())
                .containsExactlyInAnyOrder("web/false", "web/false@fix-login", "api/false");
        assertThat(runIn(home, home.folder, "status"))
                .containsOnlyOnce("worktree of")
                .contains("~/trees/web (worktree of ~/src/web)");
        assertThat(runIn(home, home.folder, "jump 'false 3' 2>&1")).startsWith("api/false has failed");
    }

    @Test
    void theCardInAWorktreeIsThatOfItsRepositorysPet(Home home) throws IOException {
        GitRepository web = new GitRepository(home.folder, "src/web");
        runIn(home, web.folder, "config set pet glockadillo --project .");

        assertThat(runIn(home, web.addWorktree("trees/login", "fix-login"), "card"))
                .contains("Glockadillo")
                .doesNotContain("Plink");
    }
}
