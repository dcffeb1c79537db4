package bandmate.agent.tracking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentChoice;
import bandmate.agent.model.AgentStatus;
import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.Identity;
import bandmate.agent.model.Labels;
import bandmate.agent.model.Location;
import bandmate.agent.model.Terminal;
import bandmate.base.PlainText;
import bandmate.base.files.Checkout;
import bandmate.base.process.ProcessId;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LabelsTest {
    /** Each is a folder, and after colons any name that the user gave the session, its program and its worktree's branch. */
    private static List<Agent> agentsIn(String... places) {
        return DistinctLabels.assign(Stream.of(places).map(LabelsTest::agentIn).toList());
    }

    private static List<String> labelsOf(String... places) {
        return agentsIn(places).stream().map(Agent::label).toList();
    }

    private static Agent agentIn(String place) {
        String[] parts = (place + ":::").split(":", -1);
        Checkout checkout =
                parts[3].isEmpty() ? new Checkout("main", "", "") : new Checkout(parts[3], parts[0], "/src/web");
        String label = Labels.of(parts[1], parts[0]);
        return new Agent(
                new Identity(place, "", parts[2], Set.of()),
                new Location("", ProcessId.NONE, Terminal.of(""), parts[0], checkout),
                label,
                label,
                new AgentStatus.Idle(Instant.EPOCH),
                ContextUsage.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /src/web:make, /src/api:make                    | web/make, api/make                     | make, make 2
            /src/web, /src/api:web                          | web, api/web                           | web, web 2
            /src/web, /trees/web:::fix-login                | web, web@fix-login                     | src/web, trees/web
            /src/web:make, /trees/web:make::fix             | make, make@fix                         | make, make 2
            /work/web, /home/web, /trees/web:::fix          | work/web, home/web, web@fix            | work/web, home/web, trees/web
            /a/src/web, /b/src/web                          | a/web, b/web                           | src/web, src/web 2
            /work/web:make, /home/web:make, /api:make       | work/web/make, home/web/make, api/make | make, make 2, make 3
            /src/web::claude, /src/web::codex               | web:claude, web:codex                  | web, web 2
            /web::claude, /web::codex, /web::claude         | web:claude, web:codex, web:claude 2    | web, web 2, web 3
            /work/web::claude, /home/web::codex             | work/web, home/web                     | work/web, home/web
            /src/web:make, /src/api:make, /src/web:make     | web/make, api/make, web/make 2         | make, make 2, make 3
            """)
    void labelsThatClashGainWhatDiffersAndTheirEarlierFormsStillWork(String places, String labels, String earlier) {
        List<Agent> agents = agentsIn(places.split(", "));

        assertThat(agents).extracting(Agent::label).containsExactly(labels.split(", "));
        for (String typed : List.of(labels, earlier, earlier.toUpperCase(Locale.ROOT))) {
            assertThat(Stream.of(typed.split(", ")).map(label -> AgentChoice.named(agents, label)))
                    .containsExactlyElementsOf(agents);
        }
    }

    @Test
    void aLabelAsShownOutranksAnEarlierOne() {
        List<Agent> agents = agentsIn("/src/api:web", "/src/web");

        assertThat(AgentChoice.named(agents, "web")).isEqualTo(agents.get(1));
    }

    @Test
    void aStartThatNamedOneAgentStillDoes() {
        List<Agent> agents = agentsIn("/src/web", "/src/web:make", "/src/api:make");

        assertThat(Stream.of("we", "web/", "ap").map(start -> AgentChoice.named(agents, start)))
                .containsExactlyElementsOf(agents);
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
        for (String label : labelsOf(
                "/src/web:" + name,
                "/src/api:" + name.repeat(5_000),
                "/a/x:::" + name,
                "/b/x:::" + name.repeat(5_000))) {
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
        List<Agent> agents = agentsIn("/web", "/web", "/Api", "/apple");

        assertThat(Stream.of("web", "WEB", "'web 2'", "api", "app")
                        .map(typed -> AgentChoice.named(agents, typed).label()))
                .containsExactly("web", "web", "web 2", "Api", "apple");
        assertThatThrownBy(() -> AgentChoice.named(agents, "ap"))
                .hasMessage("no agent is called 'ap'. Try web, web 2, Api, apple");
    }
}
