package bandmate.agent.programs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bandmate.base.files.Folders;
import bandmate.pet.store.SavedPets;
import bandmate.rig.Await;
import bandmate.rig.ConnectedAgent;
import bandmate.rig.Home;
import bandmate.rig.OtherAgent;
import bandmate.rig.Status;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;

/** Each way that a turn can go, in each real agent that {@code connect} takes. */
@Tag("agent")
@ExtendWith(WithHome.class)
class OtherAgentTurnsIT {

    @Nested
    class Codex extends Cases {
        Codex() {
            super(OtherAgent.CODEX, "");
        }
    }

    @Nested
    class CodexWithNoDaemon extends Cases {
        CodexWithNoDaemon() {
            super(OtherAgent.CODEX, "--no-daemon");
        }
    }

    @Nested
    class Gemini extends Cases {
        Gemini() {
            super(OtherAgent.GEMINI, "");
        }
    }

    @Nested
    class OpenCode extends Cases {
        OpenCode() {
            super(OtherAgent.OPENCODE, "");
        }
    }

    @Nested
    class OpenCode2 extends Cases {
        OpenCode2() {
            super(OtherAgent.OPENCODE2, "");
        }
    }

    @Nested
    class Copilot extends Cases {
        Copilot() {
            super(OtherAgent.COPILOT, "");
        }
    }

    @Nested
    class Pi extends Cases {
        Pi() {
            super(OtherAgent.PI, "");
        }
    }

    /** An agent is slow to start, so the cases share one. Each case can run alone, and leaves the agent at its prompt. */
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    @TestMethodOrder(MethodOrderer.OrderAnnotation.class)
    abstract static class Cases {
        private static final String PET = ConnectedAgent.PET;

        private final OtherAgent kind;
        private final String options;
        private Home home;
        private ConnectedAgent agent;
        private TmuxServer tmux;

        Cases(OtherAgent kind, String options) {
            this.kind = kind;
            this.options = options;
        }

        @BeforeAll
        void start(Home scratch) throws IOException {
            home = scratch;
            agent = new ConnectedAgent(home, kind);
            tmux = agent.tmux;
            if (kind == OtherAgent.CODEX) {
                assertThat(home.run(Home.bandmate("doctor")).out()).containsPattern("! codex +connected, but");
            }
            agent.start("%0", options);
        }

        private long turns() {
            return SavedPets.in(Folders.of(home.environment)).get("plink").turnsWatched();
        }

        private void interrupt() {
            long before = turns();
            agent.press("%0", "Escape");
            if (kind.needsSecondEscape) {
                Await.pause(OtherAgent.ESCAPE_GAP_MILLIS);
                tmux.run("send-keys", "-t", "%0", "Escape");
            }
            tmux.awaitText(PET, "Plink · idle");
            agent.awaitStatus("web idle");
            Await.throughout(1_500, () -> assertThat(Status.summary(home)).containsExactly("web idle"));
            assertThat(turns()).isEqualTo(before);
        }

        private void awaitDoneAndCounted(long turnsBefore) {
            tmux.awaitText(PET, "done");
            agent.awaitStatus("web done");
            Await.until(() -> assertThat(turns()).isEqualTo(turnsBefore + 1));
        }

        @Test
        @Order(1)
        void aReplyIsWorkAndThenDone() {
            long before = turns();
            agent.say("hello", "working");
            awaitDoneAndCounted(before);
            assertThat(home.run(Home.bandmate("doctor")).out())
                    .containsPattern("\n  " + kind.program + " +connected, version [\\d.]+, last heard \\d+s ago\n");
        }

        @Test
        @Order(2)
        void aDialogIsAWaitUntilItsToolIsAllowed() throws IOException {
            long before = turns();
            agent.say("ASK", "needs permission");
            agent.awaitStatus("web waiting");
            // A process's start is known only to the second.
            Await.pause(1_000);
            agent.answer("%0", kind.allow);
            tmux.awaitText(PET, "running · turn");
            agent.awaitStatus("web working");
            awaitDoneAndCounted(before);
            assertThat(home.inbox()).doesNotContain("hello", "touch");
        }

        @Test
        @Order(3)
        void aDeniedToolLeavesItIdle() {
            long before = turns();
            agent.say("ASK", "needs permission");
            agent.answer("%0", kind.deny);
            tmux.awaitText(PET, "Plink · idle");
            // Copilot ignores Enter until it has finished cancelling the turn.
            tmux.awaitStill("%0");
            assertThat(turns()).isEqualTo(before);
        }

        @Test
        @Order(4)
        void anInterruptedReplyLeavesItIdle() {
            agent.say("SLOW", "working");
            interrupt();
        }

        @Test
        @Order(5)
        void anInterruptedToolLeavesItIdle() {
            agent.say("ASK", "needs permission");
            agent.answer("%0", kind.allow);
            tmux.awaitText(PET, "running · turn");
            interrupt();
        }

        @Test
        @Order(6)
        void anErrorOfTheApiIsAFailure() {
            long before = turns();
            agent.say("ERROR", "failed");
            agent.awaitStatus("web failed");
            assertThat(turns()).isEqualTo(before);
        }

        @Test
        @Order(7)
        void aSubagentIsPartOfTheTurn() {
            assumeTrue(kind != OtherAgent.PI, "pi has no subagents");
            agent.say("DELEGATE", "1 subagent");
            Await.patiently(() -> assertThat(tmux.text(PET)).contains("done"));
            agent.awaitStatus("web done");
        }

        @Test
        @Order(8)
        void aNewSessionIsTheSameAgent() {
            tmux.enter("%0", kind == OtherAgent.GEMINI ? "/clear" : "/new");
            tmux.awaitStill("%0");
            agent.say("hello", "working");
            agent.awaitStatus("web done");
            if (kind == OtherAgent.COPILOT) {
                // This closes only the new session, and goes back to the first.
                agent.say(kind.quit, "Plink · idle");
                agent.awaitStatus("web idle");
            }
        }

        @Test
        @Order(9)
        void anAgentThatQuitsIsGone() {
            agent.say(kind.quit, "Plink · idle");
            agent.awaitStatus();
        }
    }
}
