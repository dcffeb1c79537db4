package bandmate.band.host.stream;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.ClaudeSession;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Three real Claude Code sessions in one tmux server: web and api in two windows, and docs in another session. */
@Tag("agent")
@ExtendWith(WithHome.class)
class SeveralSessionsIT {
    private static final String WEB = "%0";
    private static final String API = "%1";
    private static final String DOCS = "%2";

    private Home home;
    private ClaudeSession claude;
    private TmuxServer tmux;
    private PseudoTerminal terminal;

    @BeforeEach
    void start(Home scratch) throws IOException {
        home = scratch;
        claude = new ClaudeSession(home, ClaudeSession.CURRENT).install();
        tmux = claude.tmux;
        terminal = claude.attach(PseudoTerminal.Brand.KITTY);
        tmux.run("new-window", "-d", ";", "new-session", "-d", "-x", "140", "-y", "50");
        claude.start(WEB, "mkdir web; cd web;", "");
        claude.start(API, "mkdir api; cd api;", "");
        claude.start(DOCS, "mkdir docs; cd docs;", "");
    }

    @AfterEach
    void stop() {
        if (claude != null) {
            claude.close();
        }
    }

    private void awaitStatus(String... agents) {
        Await.until(() -> assertThat(JsonTree.parse(
                                home.run(Home.bandmate("status", "--json")).out())
                        .path("agents"))
                .map(agent -> (agent.path("label").asText() + " "
                                + agent.path("state").asText() + " "
                                + agent.path("need").asText())
                        .strip())
                .containsExactly(agents));
    }

    private void awaitUserIn(String pane) {
        Await.until(
                () -> assertThat(tmux.run("list-clients", "-F", "#{pane_id}")).isEqualTo(pane));
    }

    @Test
    void eachBandSaysWhoNeedsTheUserAlertsOnceAndGoesThere() throws IOException {
        tmux.enter(WEB, "/bandmate alert on");
        tmux.awaitText(WEB, "You are notified");
        tmux.enter(API, "hello");
        tmux.awaitText(WEB, "api done");
        tmux.enter(DOCS, "ASK");
        tmux.awaitText(WEB, "! docs needs permission");
        tmux.awaitText(API, "! docs needs permission");
        awaitStatus("docs waiting permission", "api done", "web idle");

        tmux.enter(WEB, "/bandmate jump");
        awaitUserIn(DOCS);
        tmux.run("send-keys", "-t", DOCS, "Escape");
        awaitStatus("api done", "web idle", "docs idle");

        tmux.run("bind-key", "j", "run-shell", Home.launcher() + " jump");
        terminal.type("\002j");
        awaitUserIn(API);
        Await.until(() -> assertThat(tmux.text(WEB)).doesNotContain("api done"));

        tmux.enter(API, "/rename login bug");
        tmux.enter(API, "QUESTION");
        tmux.awaitText(WEB, "! login bug has a question");
        tmux.enter(DOCS, "/plan");
        tmux.awaitText(DOCS, "plan mode on");
        tmux.enter(DOCS, "PLAN");
        awaitStatus("login bug waiting question", "docs waiting plan", "web idle");
        Await.until(() -> assertThat(terminal.received())
                .containsOnlyOnce("bandmate: docs needs permission")
                .containsOnlyOnce("bandmate: login bug has a question")
                .containsOnlyOnce("bandmate: docs has a plan"));
    }

    @Test
    void anOutcomeThatTheUserHasLookedAtGoesFromEveryBand() throws IOException {
        tmux.enter(API, "hello");
        tmux.enter(WEB, "hello");
        Await.until(() -> assertThat(tmux.text(DOCS)).contains("api done", "web done"));
        Await.throughout(
                2_500,
                () -> assertThat(tmux.text(DOCS)).as("with the focus alone").contains("web done"));

        terminal.type("\002n");

        awaitUserIn(API);
        Await.until(() -> assertThat(List.of(WEB, API, DOCS))
                .map(tmux::text)
                .allSatisfy(text -> assertThat(text).contains("Plink · idle").doesNotContain("api done", "web done")));
    }

    @Test
    void aPartyShowsEachAndAClickGoesThere() throws IOException {
        tmux.enter(API, "ERROR");
        tmux.enter(DOCS, "FULL");
        tmux.awaitText(DOCS, "context ");
        tmux.run("new-window", "-t", "0:", Home.launcher() + " --mouse --calm");
        Await.until(() ->
                assertThat(terminal.text()).containsPattern("web +api failed \\d+s +docs done \\d+s · context \\d+%"));

        List<String> screen = terminal.text().lines().toList();
        int row = IntStream.range(0, screen.size())
                .filter(line -> screen.get(line).contains("api failed"))
                .findFirst()
                .orElseThrow();
        String cell = (screen.get(row).indexOf("api failed") + 2) + ";" + (row + 1);
        terminal.type("\033[<0;" + cell + "M\033[<0;" + cell + "m");
        awaitUserIn(API);

        tmux.enter(DOCS, "/exit");
        awaitStatus("web idle", "api idle");
        tmux.run("select-window", "-t", "%3");
        Await.until(() -> assertThat(tmux.text("%3")).contains("web", "api").doesNotContain("docs"));
    }
}
