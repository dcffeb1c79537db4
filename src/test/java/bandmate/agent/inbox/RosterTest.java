package bandmate.agent.inbox;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.process.ProcessTree;
import bandmate.rig.Home;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WithHome.class)
class RosterTest {
    @Test
    void anEntryCountsOnlyForTheProcessThatWroteIt(Home home) throws IOException {
        Roster roster = new Roster(home.folder);
        long pid = home.start(home.builder("sleep", "600")).pid();
        Path fromBeforeRestart = Files.writeString(home.folder.resolve(pid + ".0badb007-4242"), "1%0\n");

        assertThat(roster.hasOtherBands()).isFalse();
        assertThat(roster.isServed("1%0")).isFalse();
        assertThat(fromBeforeRestart).doesNotExist();

        Files.writeString(home.folder.resolve(pid + "." + ProcessTree.startMarkOf(pid)), "1%0\n");
        assertThat(roster.others()).containsExactly(pid);
        assertThat(roster.isServed("1%0")).isTrue();
    }
}
