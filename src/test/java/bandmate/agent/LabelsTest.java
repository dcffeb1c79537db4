package bandmate.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bandmate.system.ProcessId;
import bandmate.text.PlainText;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabelsTest {
    /** Each is a folder, and after a colon any name that the user gave the session. */
    private static List<String> labelsOf(String... agents) {
        return Labels.distinct(Stream.of(agents).map(LabelsTest::agentIn).toList()).stream()
                .map(Agent::label)
                .toList();
    }

    private static Agent agentIn(String place) {
        String[] parts = (place + ":").split(":", -1);
        return new Agent(
                new Identity("", "", "", Set.of()),
                Location.local(ProcessId.NONE, Terminal.of(""), parts[0]),
                Labels.of(parts[1], parts[0]),
                new AgentStatus.Idle(Instant.EPOCH),
                ContextUsage.NONE);
    }

    @Test
    void anAgentIsCalledByItsNameOrElseItsFolder() {
        assertThat(labelsOf("/src/web/", "/src/web:login bug", "/", "/src/api: \t"))
                .containsExactly("web", "login bug", "agent", "api");
    }

    @Test
    void noTwoShareALabel() {
        assertThat(labelsOf("/src/web", "/src/web", "/src/web")).containsExactly("web", "web 2", "web 3");
        assertThat(labelsOf("/work/web", "/home/web")).containsExactly("work/web", "home/web");
        assertThat(labelsOf("/src/web", "/src/web", "/src/web 2")).containsExactly("web", "web 3", "web 2");
        assertThat(labelsOf("/a/x/web", "/b/x/web", "/c:x/web")).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\033]0;title\007\033[2J",
                "a\nb\rc\td",
                "\u202Eevil\u009B",
                "日本語のプロジェクト",
                "e\u0301\u0301\u0301\u0301\u0301",
                "❤\uFE0F",
                "\uD83D"
            })
    void anyNameAtAnyLengthIsOneShortLineOfText(String name) {
        for (String label : labelsOf("/src/web:" + name, "/src/api:" + name.repeat(5_000))) {
            assertThat(label)
                    .isNotBlank()
                    .doesNotContainPattern("[\\p{Cc}\\p{Cf}\\p{Cs}\\uFE0F]")
                    .hasSizeLessThan(500);
            assertThat(PlainText.width(label)).isBetween(1, 62);
        }
    }

    @Test
    void aLongLabelKeepsBothItsEnds() {
        assertThat(PlainText.abridge("customer-portal-frontend", 10)).isEqualTo("custo…tend");
        assertThat(PlainText.abridge("日本語のプロジェクト", 9)).isEqualTo("日本…クト");
    }

    @Test
    void theUserMayTypeALabelInAnyCaseOrOnlyItsStart() {
        List<Agent> agents = Labels.distinct(Stream.of("/web", "/web", "/Api", "/apple")
                .map(LabelsTest::agentIn)
                .toList());

        assertThat(Stream.of("web", "WEB", "'web 2'", "api", "app")
                        .map(typed -> AgentChoice.named(agents, typed).label()))
                .containsExactly("web", "web", "web 2", "Api", "apple");
        assertThatThrownBy(() -> AgentChoice.named(agents, "ap"))
                .hasMessage("no agent is called 'ap'. Try web, web 2, Api, apple");
    }
}
