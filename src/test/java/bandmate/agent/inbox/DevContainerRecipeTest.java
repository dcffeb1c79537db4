package bandmate.agent.inbox;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.files.Folders;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.WithHome;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(WithHome.class)
class DevContainerRecipeTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theManualsRecipeMountsTheRuntimeFolderOnLinuxAndOnAMac(boolean hasRuntimeVariable, Home home)
            throws IOException {
        if (hasRuntimeVariable) {
            home.environment.put(
                    "XDG_RUNTIME_DIR",
                    Files.createDirectory(home.folder.resolve("user")).toString());
        }
        String manual = Files.readString(Home.CHECKOUT.resolve("docs/remote.md"));
        int start = manual.indexOf("\"initializeCommand\"");
        JsonNode recipe = JsonTree.parse("{"
                + manual.substring(start, manual.indexOf("```", start))
                        .replace("${localEnv:HOME}", home.folder.toString())
                + "}");

        assertThat(home.run("/bin/sh", "-c", recipe.path("initializeCommand").asText())
                        .err())
                .isEmpty();
        Path source = Path.of(recipe.path("mounts").get(0).asText().replaceAll(".*source=|,target.*", ""));
        assertThat(source.toRealPath())
                .isEqualTo(Folders.of(home.environment).inbox().getParent().toRealPath());
    }
}
