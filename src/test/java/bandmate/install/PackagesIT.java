package bandmate.install;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Home;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the installer does about a missing Java and Maven, with stand-ins for the package managers. */
@ExtendWith(WithHome.class)
class PackagesIT {
    private static final String INSTALL = Home.CHECKOUT + "/install.sh";

    private Home home;

    @BeforeEach
    void setUp(Home scratch) throws IOException {
        home = scratch;
        home.environment.remove("BANDMATE_JAR");
        Path tools = Files.createDirectory(home.folder.resolve("tools"));
        for (String tool : List.of("sed", "grep", "env", "cat")) {
            Files.createSymbolicLink(
                    tools.resolve(tool),
                    Path.of(home.run("sh", "-c", "command -v " + tool).out().strip()));
        }
        home.environment.put("PATH", tools.toString());
        home.addProgram("id", "echo 1000");
        home.addProgram("sudo", "[ \"$1\" != -n ] || { [ -e \"$HOME/no-password\" ]; exit; }; exec \"$@\"");
    }

    /** It fails, so that the install goes no further. */
    private void addManager(String name) throws IOException {
        home.addProgram(
                name, "case $1 in --prefix) exit 1 ;; update) exit 0 ;; esac; echo \"$*\" >\"$HOME/ran\"; exit 1");
    }

    @ParameterizedTest
    @CsvSource({
        "apt-get, sudo apt-get update && sudo apt-get install -y --no-install-recommends default-jdk-headless maven",
        "dnf, sudo dnf install -y java-devel maven",
        "pacman, sudo pacman -S --needed --noconfirm jdk-openjdk maven",
        "apk, sudo apk add openjdk21-jdk maven",
        "brew, brew install openjdk maven"
    })
    void withNoTerminalItShowsTheCommandAndRunsItOnlyWithYes(String manager, String command) throws IOException {
        addManager(manager);
        Files.createFile(home.folder.resolve("no-password"));

        Home.Outcome asked = home.feed("y\n", INSTALL, "--no-plugin");
        assertThat(asked.status()).isOne();
        assertThat(asked.err()).endsWith(command + "\n");
        assertThat(home.folder.resolve("ran")).doesNotExist();

        assertThat(home.run(INSTALL, "--no-plugin", "--yes").err()).contains("this failed");
        assertThat(home.folder.resolve("ran"))
                .hasContent(command.substring(command.lastIndexOf(manager + " ") + manager.length() + 1));
    }

    @ParameterizedTest
    @CsvSource({"y, true", "Yes, true", "'', false", "no, false"})
    void inATerminalItAsks(String answer, boolean runs) throws IOException {
        addManager("dnf");
        String path = home.environment.put("PATH", Home.SYSTEM_PATH);
        try (PseudoTerminal terminal =
                new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, "env", "PATH=" + path, INSTALL)) {
            terminal.awaitText("[y/N]");
            assertThat(terminal.text()).contains("sudo dnf install -y java-devel maven");
            terminal.type(answer + "\r");

            assertThat(terminal.awaitExit()).isOne();
            assertThat(Files.exists(home.folder.resolve("ran"))).isEqualTo(runs);
        }
    }

    @Test
    void thePluginOffersOnlyWhatNeedsNoPassword() throws IOException {
        addManager("dnf");
        String setup = Home.CHECKOUT + "/hooks/setup.sh";

        assertThat(home.run("/bin/sh", setup, "packages").out()).isEmpty();
        assertThat(home.run(INSTALL, "--yes").err()).contains("needs your password", "sudo dnf");
        assertThat(home.folder.resolve("ran")).doesNotExist();

        Files.createFile(home.folder.resolve("no-password"));
        assertThat(home.run("/bin/sh", setup, "packages").out()).isEqualTo("sudo dnf install -y java-devel maven\n");
    }
}
