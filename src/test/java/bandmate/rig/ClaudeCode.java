package bandmate.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** Puts npm's build of Claude Code on a scratch home's PATH, with nothing to talk to but a stand-in API. */
public final class ClaudeCode {
    private ClaudeCode() {}

    /** {@code variable} names the program. Returns the path of its link. */
    public static String prepare(Home home, StandInApi api, String variable) throws IOException {
        Path program = Needs.named(variable);
        Path bin = Files.createDirectories(home.folder.resolve("bin"));
        Files.createSymbolicLink(bin.resolve("claude"), program);
        Map<String, ?> trusted = Map.of(home.folder.toRealPath().toString(), Map.of("hasTrustDialogAccepted", true));
        Files.writeString(
                home.folder.resolve(".claude.json"),
                JsonTree.write(Map.of("hasCompletedOnboarding", true, "theme", "dark", "projects", trusted)));
        home.environment.merge("PATH", bin.toString(), (rest, first) -> first + ":" + rest);
        home.environment.putAll(Map.of(
                "ANTHROPIC_BASE_URL", api.address(),
                "ANTHROPIC_AUTH_TOKEN", "stand-in",
                "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1",
                "DISABLE_AUTOUPDATER", "1",
                // Whatever else it tries to reach ends at the stand-in too.
                "HTTPS_PROXY", api.address(),
                "HTTP_PROXY", api.address(),
                "NO_PROXY", "127.0.0.1"));
        return bin.resolve("claude").toString();
    }

    public static Home.Outcome install(Home home, String... options) {
        Home.Outcome outcome = home.run(Stream.concat(Stream.of(Home.CHECKOUT + "/install.sh"), Stream.of(options))
                .toArray(String[]::new));
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome;
    }
}
