package bandmate.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;

/** One of the agents that {@code connect} takes, connected in the project "web", in tmux, with a pane that follows it. */
public final class ConnectedAgent {
    public static final String PET = "%1";

    public final TmuxServer tmux;
    public final OtherAgent kind;
    private final Home home;

    /** The agent is not started yet. */
    public ConnectedAgent(Home home, OtherAgent kind) throws IOException {
        this.home = home;
        this.kind = kind;
        tmux = new TmuxServer(home, "tmux");
        // It closes before the agent's server, which a terminal that is still open would start again.
        home.onClose(tmux::close);
        kind.prepare(home, Files.createDirectory(home.folder.resolve("web")).toRealPath());
        assertThat(home.run(Home.bandmate("connect", kind.program)).out()).startsWith("Connected");

        new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, tmux.command("new-session")).resize(140, 50);

        Await.until(() -> assertThat(tmux.run("list-clients")).contains("140x50"));
        tmux.run("set-option", "-s", "escape-time", "0");
        tmux.bandmateTmux("%0", "--calm", "--pane-agents", "window", "--trace", home.folder + "/trace");
        tmux.awaitText(PET, "idle");
    }

    public void start(String pane, String options) {
        tmux.enter(pane, "cd ~/web");
        kind.start(tmux, pane, options);
    }

    /** A dialog ignores keys for its first moment. */
    public void press(String pane, String key) {
        Await.pause(700);
        tmux.run("send-keys", "-t", pane, key);
    }

    public void answer(String pane, String key) {
        tmux.awaitText(pane, kind.dialog);
        press(pane, key);
    }

    /** Sends a prompt, and waits for some words in the pet's caption. */
    public void say(String prompt, String caption) {
        tmux.run("send-keys", "-t", "%0", "C-u");
        tmux.enter("%0", prompt);
        Await.until(() -> assertThat(tmux.text(PET))
                .as("the pet, beside%n%s%nafter the events%n%s", tmux.text("%0"), home.inbox())
                .contains(caption));
    }

    public void awaitStatus(String... agents) {
        Status.await(home, agents);
        assertThat(Status.agents(home))
                .allMatch(row -> row.path("agent").asText().equals(kind.program));
    }
}
