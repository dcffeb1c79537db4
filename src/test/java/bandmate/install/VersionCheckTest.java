package bandmate.install;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Home;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WithHome.class)
class VersionCheckTest {
    @Test
    void aChangeToWhatUsersGetNeedsANewVersionInBothPlaces(Home home) throws IOException {
        home.run(
                "sh",
                "-c",
                "mkdir src; cd \"$0\"; cp -R .ci .claude-plugin hooks install.sh pom.xml sprites-cache ~; cp -R src/main ~/src",
                Home.CHECKOUT.toString());
        String check = home.folder + "/.ci/check-version";
        home.run(check, "--record");
        Files.writeString(home.folder.resolve("README.md"), "new words");
        assertThat(home.run(check).status()).isZero();

        Files.writeString(home.folder.resolve("hooks/report.sh"), "\n", StandardOpenOption.APPEND);
        assertThat(home.run(check).err()).contains("Raise the version");
        home.run("sed", "-i.old", "s|^  <version>|&9|", "pom.xml");
        assertThat(home.run(check).err()).contains("plugin.json has");
        home.run("sed", "-i.old", "s|\"version\": \"|&9|", ".claude-plugin/plugin.json");
        assertThat(home.run(check).status()).isZero();
    }
}
