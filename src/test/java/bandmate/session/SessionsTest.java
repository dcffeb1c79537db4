package bandmate.session;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.behaviour.Activity;
import bandmate.behaviour.Cue;
import bandmate.rig.JsonTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SessionsTest {
    private static final long AGENT = 41;
    private static final long RELAY = 42;

    private final Set<Long> alive = new HashSet<>(Set.of(AGENT, RELAY));
    private final Set<Long> children = new HashSet<>(Set.of(7L));
    private final Evidence files = new SystemEvidence();
    private final Sessions sessions = new Sessions(
            new Evidence() {
                @Override
                public boolean isAlive(long process) {
                    return alive.contains(process);
                }

                @Override
                public Set<Long> childrenOf(long process) {
                    return children;
                }

                @Override
                public long sizeOf(String file) {
                    return files.sizeOf(file);
                }

                @Override
                public boolean endsInInterrupt(String file, long offset) {
                    return files.endsInInterrupt(file, offset);
                }
            },
            new Scope.Everything());

    @TempDir
    Path folder;

    private Optional<Cue> hook(String session, Kind kind, String subagent, String tool) {
        return sessions.hear(
                new Event(session, AGENT, "1%0", subagent, tool, folder + "/transcript", 0, false, 0, kind), 0);
    }

    private Optional<Cue> hook(String session, Kind kind) {
        return hook(session, kind, "", "");
    }

    private void host(Kind state) {
        sessions.hear(Event.of(state, "a", "", RELAY, true), 0);
    }

    private void userSays(String text) throws IOException {
        Map<String, ?> message = Map.of("content", List.of(Map.of("type", "text", "text", text)));
        Files.writeString(
                folder.resolve("transcript"),
                JsonTree.write(Map.of("type", "user", "message", message)) + "\n{\"type\":\"other\"}\n",
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }

    private Activity afterALook() {
        sessions.investigate();
        return sessions.activity();
    }

    @Test
    void waitingOutranksWorkingWhichOutranksIdle() {
        hook("a", Kind.PROMPT);
        hook("b", Kind.WAITING);
        hook("c", Kind.DONE);
        assertThat(sessions.activity()).isEqualTo(Activity.WAITING);
        hook("b", Kind.END);
        assertThat(sessions.activity()).isEqualTo(Activity.WORKING);
    }

    @Test
    void oneSessionIsFollowedThroughAClearAndNoOther() {
        sessions.follow(new Scope.OneSession("a"));
        assertThat(hook("b", Kind.START)).isEmpty();
        assertThat(hook("b", Kind.WAITING)).isEmpty();
        assertThat(sessions.activity()).isEqualTo(Activity.IDLE);
        hook("a", Kind.END);
        hook("c", Kind.START);
        assertThat(hook("c", Kind.PROMPT)).contains(Cue.PROMPT);
        assertThat(sessions.activity()).isEqualTo(Activity.WORKING);
    }

    @Test
    void aPaneFollowsOnlyItsOwnPanes() {
        hook("a", Kind.PROMPT);
        sessions.follow(new Scope.Panes(Set.of("2%0")));
        assertThat(sessions.activity()).isEqualTo(Activity.IDLE);
        sessions.follow(new Scope.Panes(Set.of("1%0")));
        assertThat(sessions.activity()).isEqualTo(Activity.WORKING);
    }

    @Test
    void subagentsAreCountedAndNeitherEndTheTurnNorAnswerItsQuestion() {
        hook("a", Kind.PROMPT);
        hook("a", Kind.SUBAGENT_START, "x", "");
        hook("a", Kind.SUBAGENT_START, "y", "");
        hook("a", Kind.SUBAGENT_STOP, "x", "");
        assertThat(sessions.subagents()).isEqualTo(1);
        assertThat(sessions.activity()).isEqualTo(Activity.WORKING);
        hook("a", Kind.WAITING);
        hook("a", Kind.WORKING, "y", "Read");
        assertThat(sessions.activity()).isEqualTo(Activity.WAITING);
    }

    @Test
    void aToolIsNewOnlyOnce() {
        assertThat(hook("a", Kind.WORKING, "", "Bash")).contains(Cue.NEW_TOOL);
        assertThat(hook("a", Kind.WORKING, "", "Bash")).contains(Cue.STIRRING);
    }

    @Test
    void anEventThatArrivesBothWaysCountsOnce() {
        assertThat(hook("a", Kind.DONE)).contains(Cue.DONE);
        assertThat(sessions.hear(Event.of(Kind.DONE, "a", "", RELAY, false), 50))
                .isEmpty();
        assertThat(hook("a", Kind.DONE)).contains(Cue.DONE);
    }

    @Test
    void aHostIsBelievedOverALateHookUntilItsStreamDies() {
        hook("a", Kind.PROMPT);
        host(Kind.IDLE);
        hook("a", Kind.WORKING);
        assertThat(sessions.activity()).isEqualTo(Activity.IDLE);
        host(Kind.WORKING);
        alive.remove(RELAY);
        afterALook();
        hook("a", Kind.DONE);
        assertThat(sessions.activity()).isEqualTo(Activity.IDLE);
    }

    @Test
    void anInterruptIsFoundInTheTranscriptButNotAnOldOneOrAQuotedOne() throws IOException {
        userSays("[Request interrupted by user]");
        hook("a", Kind.PROMPT);
        assertThat(afterALook()).isEqualTo(Activity.WORKING);
        userSays("what is \"text\":\"[Request interrupted by user]\"?");
        assertThat(afterALook()).isEqualTo(Activity.WORKING);
        userSays("[Request interrupted by user for tool use]");
        assertThat(afterALook()).isEqualTo(Activity.IDLE);
    }

    @Test
    void aNewChildThatLastsMeansThePermissionWasGiven() {
        hook("a", Kind.WAITING);
        assertThat(afterALook()).isEqualTo(Activity.WAITING);
        children.add(8L);
        assertThat(afterALook()).isEqualTo(Activity.WAITING);
        assertThat(afterALook()).isEqualTo(Activity.WORKING);
    }

    @Test
    void aKilledAgentIsIdleAndNeedsNoMoreLooks() {
        hook("a", Kind.PROMPT);
        alive.remove(AGENT);
        assertThat(sessions.investigate()).isFalse();
        assertThat(sessions.activity()).isEqualTo(Activity.IDLE);
    }

    @Test
    void anOldEventCountsOnlyIfAProcessVouchesForIt() {
        Instant later = Instant.now().plusSeconds(60);
        sessions.recall(Event.of(Kind.WAITING, "b", "", 0, false), later);
        sessions.recall(new Event("a", AGENT, "", "", "", "", 0, false, 0, Kind.PROMPT), later);
        assertThat(afterALook()).isEqualTo(Activity.WORKING);
    }
}
