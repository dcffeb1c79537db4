package bandmate.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A repository that the real git has made, with one commit on the branch "main". */
public final class GitRepository {
    public final Path folder;

    private final Home home;

    /** Both this name and those of its worktrees are relative to {@code scratch}. */
    public GitRepository(Path scratch, String name) throws IOException {
        Needs.programs("git");
        home = new Home(scratch.toRealPath());
        folder = Files.createDirectories(home.folder.resolve(name));
        git(folder, "init", "--initial-branch=main");
        git(folder, "commit", "--allow-empty", "--message=first");
    }

    public Path addWorktree(String name, String branch) {
        Path worktree = home.folder.resolve(name);
        git(folder, "worktree", "add", "-b", branch, worktree.toString());
        return worktree;
    }

    public void git(Path in, String... arguments) {
        Home.Outcome outcome = home.run(Stream.concat(
                        Stream.of("git", "-C", in.toString(), "-c", "user.name=bandmate", "-c", "user.email=none"),
                        Stream.of(arguments))
                .toArray(String[]::new));
        assertThat(outcome.status()).as(outcome.err()).isZero();
    }
}
