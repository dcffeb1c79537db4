package bandmate.base.files;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.process.ProcessTree;
import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.Needs;
import bandmate.rig.SpriteServer;
import bandmate.rig.StreamClient;
import bandmate.rig.TestArt;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The installed program among files that are not its own, folders that it cannot enter, and disks that are full. */
@ExtendWith(WithHome.class)
class FileSafetyIT {
    private Home home;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
        home.environment.put("BANDMATE", Home.launcher());
        home.environment.put("HOOK", Home.CHECKOUT + "/hooks/report.sh");
    }

    private Home.Outcome shell(String script) {
        return home.run("sh", "-c", script);
    }

    private Path oldFile(String name) throws IOException {
        Path file = home.folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.setLastModifiedTime(Files.writeString(file, "mine"), FileTime.from(Instant.EPOCH));
    }

    private String modeOf(String name) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(home.folder.resolve(name)));
    }

    /** Runs a script in which the folder {@code small} is a disk of 64 kB, which {@code fill} fills. */
    private Home.Outcome withSmallDisk(String script) {
        Needs.root();
        return home.run(
                "unshare",
                "--mount",
                "sh",
                "-c",
                "mkdir small && mount -t tmpfs -o size=64k none small; fill() { cat /dev/zero >small/zeros 2>&-; }; "
                        + script);
    }

    @Test
    void aProjectThatIsNamedAsTheRuntimeFolderKeepsItsFilesAndItsMode() throws IOException {
        List<Path> files = new ArrayList<>();
        for (String name : List.of(
                "agents/reviewer.md", "agents/a.100000", "claims/march.pdf", "pets/999999", "line", "team.json")) {
            files.add(oldFile("project/" + name));
        }
        Path overLog = oldFile("project/bandmate-inbox/agents/over.100000");
        shell("chmod 755 project");
        home.environment.put("BANDMATE_RUNTIME_DIR", home.folder + "/project");

        StreamClient band = new StreamClient(home).show();
        new HookedAgent(home, "web").reports("start", "waiting Bash");
        band.awaitCaption("needs permission");
        home.run(Home.bandmate("status", "--line"));
        Await.until(
                () -> assertThat(overLog).as("a sign that the band has tidied").doesNotExist());

        assertThat(files).allSatisfy(file -> assertThat(file).hasContent("mine"));
        assertThat(modeOf("project")).isEqualTo("rwxr-xr-x");
    }

    @Test
    void theCacheAndAnAgentsFolderKeepWhatTheUserPutThere() throws IOException {
        List<Path> files = new ArrayList<>(List.of(oldFile(".cache/bandmate/0094/notes/todo.txt")));
        for (int i = 0; i < 20; i++) {
            files.add(oldFile(".cache/bandmate/decoded/draft" + i + ".txt"));
        }
        home.run(Home.bandmate("connect", "gemini"));
        files.add(oldFile(".gemini/extensions/bandmate/hooks/mine.sh"));

        try (SpriteServer server = new SpriteServer()) {
            server.withPet("0094");
            home.serveFrom(server.address());
            new StreamClient(home, "--pet", "gengar").show().awaitCaption("Gengar");
        }
        home.run(Home.bandmate("disconnect", "gemini"));

        assertThat(files).allSatisfy(file -> assertThat(file).hasContent("mine"));
        assertThat(home.folder.resolve(".gemini/extensions/bandmate").toFile().list())
                .containsExactly("hooks");
    }

    @ParameterizedTest
    @ValueSource(strings = {"inbox", "inbox/bandmate-inbox"})
    void anotherUsersInboxIsRefused(String theirs) {
        Needs.root();
        home.environment.put("BANDMATE_RUNTIME_DIR", home.folder + "/inbox");
        shell("$BANDMATE event waiting --session fake; chown -R 12345 " + theirs + "; chmod -R a+rwx inbox");

        for (String command : List.of("stream", "status", "status --line", "event done")) {
            Home.Outcome outcome = shell("$BANDMATE " + command + " </dev/null");
            assertThat(outcome.status()).as(command).isOne();
            assertThat(outcome.out()).doesNotContain("waiting");
            assertThat(outcome.err()).contains(theirs + " belongs to another user");
        }
        assertThat(shell("$BANDMATE doctor").out()).containsPattern("! inbox .*belongs to another user");
    }

    @Test
    void theFilesWithPathsAndCommandsArePrivateEvenIfAnEarlierReleaseWroteThem() throws IOException {
        shell(
                "umask 022; $BANDMATE config set pet glockadillo --project .; $BANDMATE set nickname Ding; $BANDMATE set rows 4");
        List<String> files = List.of(
                ".local/state/bandmate/pets.json", ".config/bandmate/projects.json", ".config/bandmate/remotes.json");
        assertThat(List.of(modeOf(files.get(0)), modeOf(files.get(1)))).containsOnly("rw-------");

        shell("echo {} >" + files.get(2) + "; chmod 644 .config/bandmate/config.json " + String.join(" ", files));
        shell("$BANDMATE stream </dev/null; $BANDMATE config set rows 3");
        for (String file : files) {
            assertThat(modeOf(file)).as(file).isEqualTo("rw-------");
        }
        assertThat(modeOf(".config/bandmate/config.json"))
                .as("the user's own choice")
                .isEqualTo("rw-r--r--");
    }

    @Test
    void aPanesVariablesAreOnNoCommandLine() throws IOException {
        try (TmuxServer tmux = new TmuxServer(home, "tmux")) {
            tmux.run("new-session", "-d");
            home.addProgram("tmux", "echo \"$@\" >>~/asked; PATH=${PATH#*:} exec tmux \"$@\"");
            home.environment.put("https_proxy", "http://me:it's-SECRET@127.0.0.1:9");
            tmux.bandmateTmux("%0");

            ProcessHandle pet = ProcessHandle.of(
                            Long.parseLong(tmux.run("display-message", "-p", "-t", "%1", "#{pane_pid}")))
                    .orElseThrow();
            assertThat(ProcessTree.variablesOf(List.of(pet)).get(0))
                    .containsEntry("https_proxy", home.environment.get("https_proxy"));
            assertThat(home.folder.resolve("asked"))
                    .content()
                    .contains("split-window")
                    .doesNotContain("SECRET");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"card", "team", "status", "stream", "config list", "list --cached"})
    void aFolderThatCannotBeEnteredIsNeverTakenForEmpty(String command) {
        home.environment.put("XDG_RUNTIME_DIR", home.folder.toString());
        String folder = command.startsWith("config")
                ? ".config/bandmate"
                : command.startsWith("list") ? ".cache/bandmate" : ".local/state/bandmate";
        // Root can enter any folder, unless it gives that right up.
        Home.Outcome outcome =
                shell("$BANDMATE off >&-; mkdir -p " + folder + "; chmod 0 " + folder + "; [ $(id -u) != 0 ] ||"
                        + " set -- /usr/bin/setpriv --bounding-set=-dac_override,-dac_read_search; \"$@\" $BANDMATE "
                        + command + " </dev/null");
        shell("chmod 700 " + folder);

        assertThat(outcome.status()).isOne();
        assertThat(outcome.err()).contains(folder + ": permission denied");
        assertThat(outcome.out()).doesNotContain("Plink");
    }

    @Test
    void aFullInboxIsReportedAndSoIsAnEventThatItLost() {
        home.environment.putAll(Map.of("BANDMATE_RUNTIME_DIR", home.folder + "/small", "CLAUDE_CODE_SESSION_ID", "a"));
        Home.Outcome outcome = withSmallDisk("""
                fill; $HOOK waiting </dev/null
                $BANDMATE status; $BANDMATE doctor >doctor
                (echo '{"type":"band"}'; until grep -qs 'caption.*disk is full' band; do sleep 0.1; done) | $BANDMATE stream >band
                rm small/zeros; $BANDMATE status
                $HOOK waiting </dev/null; $BANDMATE status""");

        assertThat(outcome.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("disk is full"),
                        line -> assertThat(line).contains("an event could not be written"));
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).contains("waiting");
        assertThat(home.folder.resolve("doctor")).content().containsPattern("! inbox .*disk is full");
    }

    @Test
    void aFullDiskIsNamedAndLeavesNoHalfWrittenFile() throws IOException {
        Needs.fonts();
        try (SpriteServer server = new SpriteServer()) {
            server.withPet("0094");
            home.serveFrom(server.address());
            Home.Outcome outcome = withSmallDisk("""
                    echo mine >small/old.png; fill
                    $BANDMATE card --output small/old.png; $BANDMATE card --output small/new.png
                    $BANDMATE record --duration 1s --output small/new.gif
                    XDG_CACHE_HOME=$PWD/small $BANDMATE config set pet gengar 2>&1 | tail -n 1 >&2
                    cat small/old.png; ls -A small""");

            assertThat(outcome.err().lines()).hasSize(4).allMatch(line -> line.endsWith("No space left on device"));
            assertThat(outcome.out().lines()).containsExactly("mine", "bandmate", "old.png", "zeros");
        }
    }

    @Test
    void theManualsRecipeForAnotherMachineKeepsThePetsThatWereThere() throws IOException {
        Home box = home.another("box");
        box.run(Home.bandmate("config", "set", "nickname", "Theirs"));
        Path gif = Files.write(home.folder.resolve("mine.gif"), TestArt.gif("none"));
        shell("$BANDMATE config set pet ./mine.gif; $BANDMATE config set nickname Mine");
        Files.delete(gif);
        home.addProgram("ssh", "shift; cd ~/box && HOME=$PWD exec sh -c \"$*\"");

        String manual = Files.readString(Home.CHECKOUT.resolve("docs/remote.md"));
        Home.Outcome outcome = shell(manual.replaceFirst("(?s).*## Take your pets.*?```sh\n(.*?)```.*", "$1"));

        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(box.run(Home.bandmate("card")).out()).startsWith("Mine the mine");
        assertThat(box.run("sh", "-c", "cat bandmate-before-*/state/pets.json").out())
                .contains("Theirs");
    }

    @ParameterizedTest
    @ValueSource(strings = {"team add", "config set pet", "credits"})
    void aNameOfAHundredThousandCharactersIsRefused(String command) {
        Home.Outcome outcome = shell("$BANDMATE " + command + " " + "x".repeat(100_000));

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("over the limit of 4096 characters").hasSizeLessThan(200);
    }
}
