package bandmate.agent.programs.claude;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.files.Folders;
import bandmate.pet.store.SavedPets;
import bandmate.rig.Await;
import bandmate.rig.ClaudeSession;
import bandmate.rig.Home;
import bandmate.rig.Status;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;

/** Each way that a turn can go in the real Claude Code, as the pet's caption and trace show it. */
@Tag("agent")
@ExtendWith(WithHome.class)
class ClaudeTurnsIT {

    @Nested
    class InItsBand extends Cases {
        InItsBand() {
            super(ClaudeSession.CURRENT, false);
        }
    }

    @Nested
    class InAPane extends Cases {
        InAPane() {
            super(ClaudeSession.CURRENT, true);
        }
    }

    @Nested
    class InAPaneWithNoMod extends Cases {
        InAPaneWithNoMod() {
            super(ClaudeSession.WITHOUT_MODS, true);
        }
    }

    /** The cases share one Claude Code. Each can run alone, and all but the last leave it at its prompt. */
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    @TestMethodOrder(MethodOrderer.OrderAnnotation.class)
    abstract static class Cases {
        private final String version;
        private final boolean inPane;
        private final String captionPane;
        private Home home;
        private ClaudeSession claude;
        private TmuxServer tmux;
        private Path trace;
        private long turnsBefore;

        Cases(String version, boolean inPane) {
            this.version = version;
            this.inPane = inPane;
            this.captionPane = inPane ? "%1" : "%0";
        }

        @BeforeAll
        void start(Home scratch) throws IOException {
            home = scratch;
            trace = home.folder.resolve("trace");
            claude = new ClaudeSession(home, version).install();
            tmux = claude.tmux;
            claude.attach();
            claude.start("%0", inPane ? "" : "BANDMATE_TRACE=" + trace, "");
            if (inPane) {
                tmux.bandmateTmux("%0", "--trace", trace.toString());
                awaitActivity("idle");
                Await.until(
                        () -> assertThat(tmux.text("%0")).as("one pet, not two").doesNotContain("Plink"));
            }
            awaitActivity("idle");
        }

        @BeforeEach
        void countTurns() {
            turnsBefore = turns();
        }

        @AfterAll
        void stop() {
            if (claude != null) {
                claude.close();
            }
        }

        private long turns() {
            return SavedPets.in(Folders.of(home.environment)).get("plink").turnsWatched();
        }

        private void awaitNewTurns(int count) {
            Await.until(() -> assertThat(turns()).isEqualTo(turnsBefore + count));
        }

        /** A dialog hides Claude Code's own band, so there only the trace tells of a wait. */
        private void awaitActivity(String activity) {
            Await.until(() -> assertThat(Status.activitiesIn(trace)).endsWith(activity));
            if (inPane || !activity.equals("waiting")) {
                String words = activity.replace("idle", "(idle|done)").replace("working", "(working|\\w+ing · turn)");
                Await.until(() -> assertThat(tmux.text(captionPane))
                        .containsPattern("(?m)^ *(Plink · " + words + "\\b|! " + activity + ")"));
            }
        }

        private void say(String prompt, String activity) {
            claude.say(prompt);
            awaitActivity(activity);
        }

        private void press(String key, String activity) {
            claude.press(key);
            awaitActivity(activity);
        }

        @Test
        @Order(1)
        void aReplyIsWorkAndThenOneTurn() {
            say("hello", "working");
            awaitActivity("idle");
            awaitNewTurns(1);
        }

        @Test
        @Order(2)
        void aDialogIsAWaitUntilItsToolIsAllowed() {
            say("ASK", "waiting");
            press("Enter", "working");
            assertThat(tmux.text("%0")).as("while the tool still runs").contains("Running");
            awaitNewTurns(1);
            awaitActivity("idle");
        }

        @Test
        @Order(3)
        void anInterruptedReplyLeavesItIdle() {
            say("SLOW", "working");
            press("Escape", "idle");
            awaitNewTurns(0);
        }

        @Test
        @Order(4)
        void aDeniedToolLeavesItIdle() {
            say("ASK again", "waiting");
            press("Escape", "idle");
            awaitNewTurns(0);
        }

        @Test
        @Order(5)
        void anErrorOfTheApiIsAFailure() {
            claude.say("ERROR");
            tmux.awaitText("%0", "API Error");
            Await.until(() -> assertThat(trace).content().contains("Cringe"));
            tmux.awaitText(captionPane, "failed");
            awaitNewTurns(0);
        }

        @Test
        @Order(6)
        void aToolThatFailsDoesNotFailTheTurn() throws IOException {
            say("FAIL", "working");
            awaitNewTurns(1);
            awaitActivity("idle");
            assertThat(home.inbox()).contains("\tBash\tfailed");
        }

        @Test
        @Order(7)
        void aSubagentIsPartOfTheTurnAfterAClearToo() {
            claude.say("/clear");
            Await.until(() -> assertThat(home.inbox()).containsPattern("\tend\n"));
            say("DELEGATE", "working");
            tmux.awaitText(captionPane, "1 subagent");
            awaitActivity("idle");
        }

        @Test
        @Order(8)
        void anAgentThatIsKilledIsGoneAndLeavesNoProcess() {
            say("SLOW", "working");
            ProcessHandle shell = ProcessHandle.of(
                            Long.parseLong(tmux.run("display-message", "-p", "-t", "%0", "#{pane_pid}")))
                    .orElseThrow();
            List<ProcessHandle> family = shell.descendants().toList();
            shell.children().forEach(ProcessHandle::destroyForcibly);
            if (inPane) {
                awaitActivity("idle");
            }
            Await.until(() -> assertThat(family)
                    .noneMatch(process -> process.info().command().isPresent()));
        }
    }
}
