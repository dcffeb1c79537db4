package bandmate.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigFileTest {
    private ConfigFile config;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        config = new ConfigFile(folder.resolve("config.json"));
    }

    private void write(String text) throws IOException {
        Files.writeString(config.path(), text.replace('\'', '"'));
    }

    private String text() throws IOException {
        return Files.readString(config.path()).replace('"', '\'');
    }

    @Test
    void aBomCommentsAndLooseSpellingsAreAccepted() throws IOException {
        write(
                "\uFEFF{\r\n // mine\r\n 'Brain': 'DRIVES', /* odd */ 'calm': True,\r\n 'rows': '4', 'pet': 94, 'mouse': null,\r\n}\r\n");
        Settings read = config.read();
        assertThat(Stream.of(Setting.BRAIN, Setting.CALM, Setting.ROWS, Setting.PET, Setting.MOUSE)
                        .map(read::text))
                .containsExactly("drives", "true", "4", "94", "false");
    }

    @Test
    void aChangeKeepsCommentsLayoutAndUnknownKeys() throws IOException {
        write("{\r\n  'version': 1,\r\n  'rows': 4, // small\r\n  'mine': {'a': [1]},\r\n  'calm': true\r\n}\r\n");
        config.change(Map.of(Setting.ROWS, "6", Setting.CALM, "", Setting.NICKNAME, "ゲン"));
        assertThat(text())
                .isEqualTo(
                        "{\r\n  'nickname': 'ゲン',\r\n  'version': 1,\r\n  'rows': 6, // small\r\n  'mine': {'a': [1]}\r\n}\r\n");
    }

    @Test
    void aNewFileCarriesItsVersion() throws IOException {
        config.change(Map.of(Setting.CALM, "on"));
        assertThat(text()).isEqualTo("{\n  'version': 1,\n  'calm': true\n}\n");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "\"{|'rows': 4|'calm': true}\", line 3",
                "\"{|'rows': 4,|'brain': 'big'}\", line 3: brain must be one of",
                "\"{'version': 2}\", newer bandmate"
            })
    void aBrokenFileIsNamedByLineAndNeverOverwritten(String broken, String message) throws IOException {
        write(broken.replace('|', '\n'));
        assertThatThrownBy(config::read).hasMessageContaining(message);
        assertThatThrownBy(() -> config.change(Map.of(Setting.MOUSE, "on"))).hasMessageContaining(message);
        assertThat(text()).isEqualTo(broken.replace('|', '\n'));
    }

    @Test
    void aLinkStaysALink() throws IOException {
        Path real = Files.writeString(config.path().resolveSibling("dotfile"), "{}");
        Files.createSymbolicLink(config.path(), real);
        config.change(Map.of(Setting.ROWS, "3"));
        assertThat(config.path()).isSymbolicLink();
        assertThat(real).content().contains("rows");
    }

    @Test
    void aFlagOutranksAVariableWhichOutranksTheFile() {
        config.change(Map.of(Setting.ROWS, "3", Setting.BRAIN, "fixed", Setting.ALERT, "bell"));
        Settings settings = Settings.DEFAULTS
                .withEnvironment(Map.of("BANDMATE_ROWS", "4", "BANDMATE_BRAIN", "utility", "BANDMATE_ALERT", ""))
                .with(Setting.ROWS, "5", Settings.Source.FLAG, "--rows")
                .over(config.read());
        assertThat(Stream.of(Setting.ROWS, Setting.BRAIN, Setting.ALERT).map(settings::text))
                .containsExactly("5", "utility", "bell");
    }

    @Test
    void aNicknameInTheFileDoesNotApplyToAnotherPet() {
        config.change(Map.of(Setting.PET, "eevee", Setting.NICKNAME, "Bo"));
        assertThat(Settings.DEFAULTS
                        .withEnvironment(Map.of("BANDMATE_PET", "gengar"))
                        .over(config.read())
                        .find(Setting.NICKNAME))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"90s, 90000", "10M, 600000", "1h30m, 5400000", "1.5, 1500", "250ms, 250"})
    void durations(String typed, long millis) {
        assertThat(Value.DURATION.read(typed, "it")).hasMillis(millis);
    }

    @Test
    void aLinkToAFileThatIsNotThereYetStaysALink(@TempDir Path dotfiles) throws IOException {
        ConfigFile linked = new ConfigFile(
                Files.createSymbolicLink(dotfiles.resolve("config.json"), Path.of("mine/bandmate.json")));
        assertThatThrownBy(() -> linked.change(Map.of(Setting.ROWS, "3"))).hasMessageContaining("is a link to");
        Files.createDirectory(dotfiles.resolve("mine"));
        linked.change(Map.of(Setting.ROWS, "3"));
        assertThat(linked.path()).isSymbolicLink();
        assertThat(dotfiles.resolve("mine/bandmate.json")).content().contains("\"rows\": 3");
    }

    static Stream<String> commentsThatLookLikeJson() {
        return Stream.of("a 27' screen", "'rows': 9, }", "C:\\", "True, $1", "/* # //")
                .flatMap(words -> Stream.of(
                        "/* " + words + " */",
                        "// " + words + "\n",
                        "# " + words + "\n",
                        "// " + words + "\r",
                        "# " + words + "\r"));
    }

    @ParameterizedTest
    @MethodSource("commentsThatLookLikeJson")
    void aCommentIsIgnoredAndKeptWhateverItHolds(String comment) throws IOException {
        write("{'version': 1, @ 'calm': True @, 'mouse': @ TRUE, 'rows': 4 @}".replace("@", comment));
        assertThat(Stream.of(Setting.CALM, Setting.MOUSE, Setting.ROWS).map(config.read()::text))
                .containsExactly("true", "true", "4");

        config.change(Map.of(Setting.CALM, "", Setting.MOUSE, "off", Setting.ROWS, ""));
        assertThat(text()).isEqualTo("{'version': 1, @  @ 'mouse': @ false  @}".replace("@", comment));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a // True", "# True", "/* True", "\" True", "True \\", "$1, True"})
    void aStringIsReadAsWrittenWhateverItHolds(String nickname) throws IOException {
        write("{'nickname': 'Bo', 'calm': True, 'version': 1}");
        config.change(Map.of(Setting.NICKNAME, nickname));
        assertThat(Stream.of(Setting.NICKNAME, Setting.CALM).map(config.read()::text))
                .containsExactly(nickname, "true");

        config.change(Map.of(Setting.NICKNAME, ""));
        assertThat(text()).isEqualTo("{ 'calm': True, 'version': 1}");
    }
}
