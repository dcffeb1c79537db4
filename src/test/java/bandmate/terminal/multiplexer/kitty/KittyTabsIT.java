package bandmate.terminal.multiplexer.kitty;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.ClaudeCode;
import bandmate.rig.ClaudeSession;
import bandmate.rig.Home;
import bandmate.rig.RealTerminal;
import bandmate.rig.StandInApi;
import bandmate.rig.Status;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Three real Claude Code sessions in the tabs of a real kitty, where only Claude Code knows of the focus. */
@Tag("agent")
@ExtendWith(WithHome.class)
class KittyTabsIT {
    private static final List<String> PROJECTS = List.of("web", "api", "docs");

    private Home home;

    private void press(String key) {
        home.run("xdotool", "key", key);
    }

    /** Claude Code would take an Enter that follows at once for part of a paste. */
    private void enter(String line) {
        home.run("xdotool", "type", line);
        Await.pause(400);
        press("Return");
    }

    private void openTabs(String claude) throws IOException {
        Path shells = Files.createDirectory(home.folder.resolve("shells"));
        home.environment.put(
                "ENV",
                Files.writeString(home.folder.resolve("shrc"), ": >" + shells + "/$$\n")
                        .toString());
        new RealTerminal(home, "kitty", "--override=shell=/bin/sh", "/bin/sh");
        Await.until(() -> assertThat(
                        home.run("xdotool", "search", "--onlyvisible", "--class", "kitty", "windowfocus", "--sync")
                                .status())
                .isZero());
        for (String project : PROJECTS) {
            Files.createDirectory(home.folder.resolve(project));
            if (!project.equals(PROJECTS.get(0))) {
                press("ctrl+shift+t");
            }
            Await.until(() -> assertThat(shells.toFile().list()).hasSize(PROJECTS.indexOf(project) + 1));
            enter("cd " + home.folder + "/" + project + "; " + claude);
            Await.patiently(() ->
                    assertThat(home.runtime().resolve("pets").toFile().list()).hasSize(PROJECTS.indexOf(project) + 1));
        }
    }

    @Test
    void leavingATabComingToOneAndTypingInOneEachCount(Home scratch) throws IOException {
        home = scratch;
        try (StandInApi api = new StandInApi()) {
            String claude = ClaudeCode.prepare(home, api, ClaudeSession.CURRENT);
            ClaudeCode.install(home);
            openTabs(claude);

            enter("LONGER");
            press("ctrl+shift+Left");
            enter("hello");
            Status.await(home, "web idle", "api done", "docs done");
            Await.throughout(
                    2_500,
                    () -> assertThat(Status.summary(home))
                            .as("with the focus alone")
                            .contains("api done", "docs done"));

            press("ctrl+shift+Left");
            Status.await(home, "web idle", "api idle", "docs done");

            press("ctrl+shift+Left");
            Status.await(home, "web idle", "api idle", "docs idle");

            enter("hello");
            Status.await(home, "web idle", "api idle", "docs done");
            Await.throughout(1_000, () -> assertThat(Status.summary(home)).contains("docs done"));
            press("x");
            Status.await(home, "web idle", "api idle", "docs idle");
        }
    }
}
