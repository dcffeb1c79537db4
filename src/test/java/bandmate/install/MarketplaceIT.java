package bandmate.install;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.ClaudeSession;
import bandmate.rig.Home;
import bandmate.rig.Needs;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The plugin as {@code /plugin install} gives it, from a git repository, in the real Claude Code. */
@Tag("agent")
@ExtendWith(WithHome.class)
class MarketplaceIT {
    private static final String ADDRESS = "https://127.0.0.1:9/bandmate.git";

    private Home home;
    private ClaudeSession claude;

    @BeforeEach
    void addTheMarketplace(Home scratch) throws IOException {
        home = scratch;
        Needs.programs("git");
        claude = new ClaudeSession(home, ClaudeSession.CURRENT);
        home.environment.remove("BANDMATE_JAR");
        Files.writeString(
                home.folder.resolve(".gitconfig"),
                "[user]\nname = bandmate\nemail = none\n[url \"file://" + home.folder + "/repository\"]\ninsteadOf = "
                        + ADDRESS + "\n");
        sh(
                "mkdir repository && cd \"$0\" && cp -R .claude-plugin .mvn hooks install.sh pom.xml sprites-cache src ~/repository && cd ~/repository && git init -q && git add -A && git commit -qm first");
        sh("claude plugin install bandmate --marketplace " + ADDRESS);
        claude.attach();
    }

    @AfterEach
    void stop() {
        if (claude != null) {
            claude.close();
        }
    }

    private void sh(String script) {
        Home.Outcome outcome = home.run("sh", "-c", script, Home.CHECKOUT.toString());
        assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    }

    /** Maven works offline, from the repository that built this test. */
    private void setMaven(String script) throws IOException {
        Files.writeString(home.folder.resolve("bin/mvn"), "#!/bin/sh\n" + script)
                .toFile()
                .setExecutable(true);
    }

    private void awaitText(String text) {
        Await.patiently(() -> assertThat(claude.tmux.text("%0")).contains(text));
    }

    @Test
    void setupBuildsItInTheBackgroundAndAnUpdateBringsTheProgramAlong() throws IOException {
        // Its PATH has no Maven, until the stand-in for apt installs one that fails.
        sh("mkdir system && ln -s /usr/bin/* system && rm -f system/mvn system/apt-get system/sudo");
        home.addProgram("sudo", "[ \"$1\" != -n ] || shift; exec \"$@\"");
        home.addProgram("apt-get", "[ $1 = update ] || { echo 'exit 1' >~/bin/mvn; chmod +x ~/bin/mvn; }");
        claude.start("%0", "PATH=~/programs:~/bin:~/system:" + System.getProperty("java.home") + "/bin", "");
        awaitText("type /bandmate setup");
        claude.say("/bandmate setup");
        awaitText("again to run:");
        assertThat(home.folder.resolve("bin/mvn")).doesNotExist();
        claude.say("/bandmate setup");
        awaitText("Setup failed: the build failed");

        setMaven("exec '" + System.getProperty("maven.home")
                + "/bin/mvn' -o -Daether.enhancedLocalRepository.trackingFilename=none '-Dmaven.repo.local="
                + System.getProperty("maven.repository") + "' \"$@\"");
        claude.say("/bandmate setup");
        awaitText("bandmate: Building");
        claude.say("hello");
        Await.until(() -> assertThat(home.inbox()).contains("\tdone\n"));
        awaitText("Plink · ");
        assertThat(claude.api.requests()).noneMatch(request -> request.contains("Setup failed"));
        claude.say("/exit");

        sh(
                "cd repository && sed -i.old 's/PLINK(\"Plink\")/PLINK(\"Plonk\")/' src/main/java/bandmate/pet/catalog/OwnPet.java && sed -i.old 's/\"version\": \"/&9/' .claude-plugin/plugin.json && git commit -qam second");
        sh("claude plugin marketplace update bandmate && claude plugin update bandmate@bandmate");
        claude.start("%0", "clear;", "");
        awaitText("Plonk · idle");
    }
}
