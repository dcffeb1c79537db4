package bandmate.install;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.ClaudeSession;
import bandmate.rig.Home;
import bandmate.rig.Needs;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@Tag("agent")
@ExtendWith(WithHome.class)
class ReadOnlySettingsIT {
    @Test
    void withReadOnlySettingsTheInstallerNamesTheCauseAndAWayThatWorks(Home home) throws IOException {
        Needs.root();

        try (ClaudeSession claude = new ClaudeSession(home, ClaudeSession.CURRENT)) {
            Files.writeString(
                    Files.createDirectory(home.folder.resolve(".claude")).resolve("settings.json"), "{}");
            Home.Outcome outcome = home.run(
                    "unshare",
                    "--mount",
                    "sh",
                    "-c",
                    "mount --bind -o ro .claude/settings.json .claude/settings.json; \"$0\"; .local/bin/bandmate doctor",
                    Home.CHECKOUT + "/install.sh");
            assertThat(List.of(outcome.err(), outcome.out()))
                    .allSatisfy(text -> assertThat(text).contains("settings.json is read-only", "--plugin-dir"));

            claude.attach();
            claude.start("%0", "", outcome.err().replaceFirst("(?s).*claude (--plugin-dir .*)\n", "$1"));
            claude.tmux.awaitText("%0", "Plink · idle");
        }
    }
}
