package bandmate.base.files;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.GitRepository;
import bandmate.rig.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckoutTest {
    private Path scratch;
    private GitRepository web;
    private Path worktree;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        scratch = folder.toRealPath();
        web = new GitRepository(scratch, "src/web");
        worktree = web.addWorktree("my trees/login", "fix/login");
    }

    private static Checkout around(Path folder) {
        return Checkout.around(folder.toString());
    }

    private Checkout worktreeOn(String branch) {
        return new Checkout(branch, worktree.toString(), web.folder.toString());
    }

    @Test
    void aCheckoutHasABranchAndOnlyAWorktreeHasARepository() {
        assertThat(around(web.folder.resolve("app"))).isEqualTo(new Checkout("main", "", ""));
        assertThat(around(worktree.resolve("app/src"))).isEqualTo(worktreeOn("fix/login"));
        assertThat(around(scratch)).isEqualTo(Checkout.NONE);
        assertThat(Checkout.around("")).isEqualTo(Checkout.NONE);
    }

    @Test
    void aDetachedWorktreeHasNoBranch() {
        web.git(worktree, "checkout", "--detach");

        assertThat(around(worktree)).isEqualTo(worktreeOn(""));
    }

    @Test
    void aWorktreeMayNameItsRepositoryByARelativePath() throws IOException {
        Files.writeString(worktree.resolve(".git"), "gitdir: ../../src/web/.git/worktrees/login\r\n");

        assertThat(around(worktree)).isEqualTo(worktreeOn("fix/login"));
    }

    @Test
    void aSubmoduleIsNoWorktreeButMayLieInOne() throws IOException {
        String library = new GitRepository(scratch, "library").folder.toString();
        web.git(web.folder, "-c", "protocol.file.allow=always", "submodule", "add", library);
        web.git(worktree, "-c", "protocol.file.allow=always", "submodule", "add", library);

        assertThat(around(web.folder.resolve("library")).isWorktree()).isFalse();
        assertThat(around(worktree.resolve("library"))).isEqualTo(worktreeOn("fix/login"));
    }

    @Test
    void aBareRepositoryIsItsOwnFolderUnlessItIsHiddenInAnother() {
        web.git(scratch, "clone", "--bare", "src/web", "web.git");
        web.git(scratch, "clone", "--bare", "src/web", "web/.bare");
        web.git(scratch.resolve("web.git"), "worktree", "add", "../one");
        web.git(scratch.resolve("web/.bare"), "worktree", "add", "../two");

        assertThat(around(scratch.resolve("one")).repository()).isEqualTo(scratch + "/web.git");
        assertThat(around(scratch.resolve("web/two")).repository()).isEqualTo(scratch + "/web");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "nonsense", "gitdir: ", "gitdir: /nowhere", "gitdir: a\0b", "gitdir: .git"})
    void aDamagedCheckoutIsNone(String link) throws IOException {
        Files.writeString(worktree.resolve(".git"), link);

        assertThat(around(worktree)).isEqualTo(Checkout.NONE);
    }

    @Test
    void aBranchIsShortPlainTextAndAPipeIsNotRead() throws IOException {
        Path head = web.folder.resolve(".git/HEAD");
        Files.writeString(head, "ref: refs/heads/\033[2J" + "x".repeat(100_000));
        assertThat(around(web.folder).branch()).startsWith("[2Jxx").hasSizeLessThan(4096);

        Files.delete(head);
        assertThat(new Home(scratch).run("mkfifo", head.toString()).status()).isZero();
        assertThat(around(web.folder)).isEqualTo(Checkout.NONE);
    }
}
