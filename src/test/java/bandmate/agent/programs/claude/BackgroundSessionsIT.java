package bandmate.agent.programs.claude;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.ClaudeSession;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.WithHome;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The band in the worker processes where the real Claude Code runs its background sessions. */
@Tag("agent")
@ExtendWith(WithHome.class)
class BackgroundSessionsIT {
    private Home home;
    private ClaudeSession claude;

    /** The launcher is wrapped, so that the lines which each process sends to its pet are kept in a file. */
    @BeforeEach
    void setUp(Home scratch) throws IOException {
        home = scratch;
        claude = new ClaudeSession(home, ClaudeSession.CURRENT).install();
        Files.writeString(
                home.folder.resolve(".local/bin/bandmate"),
                "#!/bin/sh\ntee \"$HOME/sent.$PPID\" | '" + Home.launcher() + "' \"$@\"\n");
        claude.attach();
    }

    @AfterEach
    void stop() {
        if (claude != null) {
            claude.close();
        }
    }

    /** Waits for Claude Code's record of a worker that is, or is not, the spare. Returns its process id. */
    private long awaitWorker(boolean spare) {
        List<Long> found = new ArrayList<>();
        Await.until(() -> {
            try (Stream<Path> files = Files.list(home.folder.resolve(".claude/sessions"))) {
                for (Path file :
                        files.filter(path -> path.toString().endsWith(".json")).toList()) {
                    JsonNode worker = JsonTree.read(file);
                    if (worker.path("kind").asText().equals("bg")
                            && worker.path("spare").asBoolean() == spare) {
                        found.add(worker.path("pid").asLong());
                    }
                }
            }
            assertThat(found).isNotEmpty();
        });
        return found.get(0);
    }

    private Path linesSentBy(long process) {
        return home.folder.resolve("sent." + process);
    }

    private void awaitOffer(long worker, String fields) {
        Await.until(() -> assertThat(Files.readAllLines(linesSentBy(worker)))
                .filteredOn(line -> line.contains("\"band\""))
                .last()
                .asString()
                .contains(fields.replace('\'', '"')));
    }

    /** Opens the session that is selected in the list, and renames its pet to see that the band is live. */
    private void openAndRename(long worker, String nickname) {
        claude.press("Enter");
        awaitOffer(worker, "'visible':true,'attached':true");
        Await.until(() -> assertThat(claude.tmux.text("%0")).containsPattern("\\w · (idle|done).*[▀-▟]"));
        claude.say("/bandmate set nickname " + nickname);
        claude.tmux.awaitText("%0", nickname + " · ");
    }

    @Test
    void aBackgroundSessionDrawsItsPetOnlyWhileItIsOpen() {
        claude.start("%0", "", "");
        claude.say("hello");
        claude.tmux.awaitText("%0", "Plink · done");

        claude.press("Left");
        long worker = awaitWorker(false);
        awaitOffer(worker, "'visible':false,'attached':false");
        openAndRename(worker, "Ping");

        claude.press("Left");
        awaitOffer(worker, "'visible':false,'attached':false");
        openAndRename(worker, "Pong");
    }

    @Test
    void theSpareWorkerStartsNoPetUntilItIsGivenASession() {
        claude.say(claude.program + " agents");
        long spare = awaitWorker(true);
        // Ordinary sessions start their pet well within this time.
        Await.throughout(4_000, () -> assertThat(home.folder).isDirectoryNotContaining("glob:**/sent.*"));

        claude.say("hello");
        awaitOffer(spare, "'attached':false");
        openAndRename(spare, "Ping");
    }
}
