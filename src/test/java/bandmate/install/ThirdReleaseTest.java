package bandmate.install;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.files.Folders;
import bandmate.base.files.SafeFile;
import bandmate.cli.InProcess;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the third release stored opens whole. */
class ThirdReleaseTest {
    private static final Path FILES = Path.of("src/test/resources/release-3");

    private Map<String, String> environment;
    private Folders folders;

    @BeforeEach
    void storeFiles(@TempDir Path home) throws IOException {
        environment = Map.of("HOME", home.toString());
        folders = Folders.of(environment);
        for (String name : SafeFile.list(FILES)) {
            Path folder = name.equals("pets.json") ? folders.state() : folders.config();
            Files.copy(FILES.resolve(name), Files.createDirectories(folder).resolve(name));
        }
    }

    private String output(String line) {
        Home.Outcome outcome = InProcess.run(environment, List.of(line.split(" ", -1)));
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out();
    }

    @Test
    void itsEvolvedPetTeamEggProjectAndMachineAreAllThere() {
        assertThat(output("card")).startsWith("Ding the Glockadillo").contains("400 turns");
        assertThat(output("team")).containsSubsequence("Ding the Glockadillo", "Shiny Plink", "Plink", "ready");
        assertThat(output("config list"))
                .contains("shiny glockadillo in /src/web")
                .containsPattern("alert .* bell");
        assertThat(output("remote")).contains("ssh box");
    }

    @Test
    void aRenameAndAnUndoneEvolutionLoseNothingElse() throws IOException {
        JsonNode before = JsonTree.read(folders.state().resolve("pets.json"));

        output("set nickname Dong");
        output("evolve undo");

        JsonNode after = JsonTree.read(folders.state().resolve("pets.json"));
        assertThat(output("card")).startsWith("Dong the Plink").contains("400 turns");
        assertThat(List.of("/team", "/eggs", "/pets/plink#2", "/pets/plink-shiny", "/pets/plink/experience"))
                .allSatisfy(part -> assertThat(after.requiredAt(part)).isEqualTo(before.at(part)));
        assertThat(folders.config().resolve("config.json")).hasSameTextualContentAs(FILES.resolve("config.json"));
    }
}
