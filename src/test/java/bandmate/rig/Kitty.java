package bandmate.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** A real kitty that takes remote control, in which each tab runs a script. */
public final class Kitty {
    public final RealTerminal screen;

    private final Home home;
    private final String address;

    /** {@code name} is "kitty" or "new kitty". */
    public Kitty(Home home, String name, String firstScript) throws IOException {
        this.home = home;
        this.address = "unix:" + home.folder + "/kitty";
        if (name.startsWith("new")) {
            // The same program has one path inside the newer system, and another outside it.
            home.addProgram(
                    "kitten",
                    "root=" + Needs.named("BANDMATE_TEST_NEW_KITTY")
                            + "; [ -d $root ] || root=; exec $root/usr/bin/kitten \"$@\"");
        }
        home.skipPetHint();
        screen = new RealTerminal(home).withWindowManager();
        screen.open(
                name,
                "--override=allow_remote_control=socket-only",
                "--listen-on=" + address,
                "/bin/sh",
                "-c",
                firstScript);
        Await.patiently(() -> assertThat(windows()).hasSize(1));
    }

    public String control(String... command) {
        Home.Outcome outcome = home.run(Stream.concat(
                        Stream.of(
                                "sh",
                                "-c",
                                "exec $(command -v kitten || echo kitty) \"$@\"",
                                "sh",
                                "@",
                                "--to",
                                address),
                        Stream.of(command))
                .toArray(String[]::new));
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out().strip();
    }

    public void openTab(String script) {
        control("launch", "--type=tab", "/bin/sh", "-c", script);
    }

    public void type(int window, String line) {
        control("send-text", "--match", "id:" + window, line + "\\r");
    }

    public String text(int window) {
        return control("get-text", "--match", "id:" + window);
    }

    private Stream<JsonNode> tabs() {
        return JsonTree.parse(control("ls")).get(0).path("tabs").valueStream();
    }

    public List<JsonNode> windows() {
        return tabs().flatMap(tab -> tab.path("windows").valueStream()).toList();
    }

    public int focusedWindow() {
        return tabs().filter(tab -> tab.path("is_focused").asBoolean())
                .flatMap(tab -> tab.path("windows").valueStream())
                .filter(window -> window.path("is_focused").asBoolean())
                .findFirst()
                .orElseThrow()
                .path("id")
                .asInt();
    }
}
