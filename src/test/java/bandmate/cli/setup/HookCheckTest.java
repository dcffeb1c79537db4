package bandmate.cli.setup;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.connect.Product;
import bandmate.agent.connect.Transcripts;
import bandmate.agent.inbox.LastHeard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HookCheckTest {
    private static final Instant NOW = Instant.parse("2030-01-01T12:00:00Z");

    @TempDir
    Path folder;

    private Finding check(String versionOutput, int connectedSecondsAgo) {
        Product product = new Product("tool", "Tool", "1.2.0", List.of("2.0.1"), new Transcripts(folder, "reply"));
        return new HookCheck(new LastHeard(folder), NOW)
                .of(product, versionOutput, NOW.minusSeconds(connectedSecondsAgo));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "WARNING: cannot write /tmp/a93; tool v2.0.1. | version 2.0.1, not heard from yet",
                "3.0.0 | version 3.0.0 (tested with 2.0.1), not heard from yet",
                "'' | version unknown, not heard from yet"
            })
    void theVersionIsNamedAndAnUntestedOneIsNoFault(String output, String found) {
        assertThat(check(output, 60)).isEqualTo(Finding.fine("tool", found));
    }

    @Test
    void aVersionThatIsTooOldIsAFault() {
        assertThat(check("1.1.9", 60).fix()).contains("Upgrade Tool to 1.2.0");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a session that ran no hook, 900, 600, 120, reply, true",
        "a session that was heard, 900, 60, 120, reply, false",
        "a session whose first hook came just before its transcript, 900, 121, 120, reply, false",
        "a session from before the hooks were installed, 60, 600, 120, reply, false",
        "a session whose first hook may yet come, 900, 600, 1, reply, false",
        "a session with no turn, 900, 600, 120, command, false"
    })
    void silenceIsAFaultOnlyIfTheAgentWasUsed(
            String scene, int connected, int heard, int began, String content, boolean isFault) throws IOException {
        Files.setLastModifiedTime(Files.createFile(folder.resolve("tool")), FileTime.from(NOW.minusSeconds(heard)));
        Files.writeString(folder.resolve("a.jsonl"), "{\"timestamp\":\"" + NOW.minusSeconds(began) + "\"} " + content);

        assertThat(check("3.0.0", connected).fix().contains("version 3.0.0 may have broken"))
                .as(scene)
                .isEqualTo(isFault);
        assertThat(check("2.0.1", connected).fix().contains("sandbox")).isEqualTo(isFault);
    }
}
