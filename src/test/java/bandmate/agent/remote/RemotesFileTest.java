package bandmate.agent.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RemotesFileTest {
    private RemotesFile file;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        file = new RemotesFile(folder.resolve("remotes.json"));
    }

    @Test
    void aChangeKeepsWhatWeDoNotKnowAndNamesIgnoreLetterCase() throws IOException {
        Files.writeString(file.path(), "\uFEFF{\"note\": 1, // mine\r\n \"remotes\": {\"Box\": [\"ssh\", \"old\"],}}");

        file.add("box", List.of("ssh", "new"));
        file.add("dev", List.of("docker", "exec", "-i", "my dev"));
        file.remove("DEV");

        assertThat(List.copyOf(file.read().entrySet())).containsExactly(Map.entry("box", List.of("ssh", "new")));
        assertThat(file.path()).content().contains("\"note\": 1", "\"version\": 1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{'remotes': []} | must be an object",
                "{'remotes': {'../x': ['ssh']}} | the name '../x'",
                "{'remotes': {'box': []}} | list of words",
                "{'remotes': {'box': ['ssh', 5]}} | list of words",
                "{'version': 2} | newer bandmate",
                "{'remotes' | line 1"
            })
    void aBrokenFileIsNamedAndNeverOverwritten(String text, String cause) throws IOException {
        Files.writeString(file.path(), text.replace('\'', '"'));

        assertThatThrownBy(() -> file.add("dev", List.of("ssh", "dev"))).hasMessageContainingAll("remotes.json", cause);
        assertThat(file.path()).hasContent(text.replace('\'', '"'));
    }
}
