package bandmate.base.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.base.PlainText;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/**
 * The git checkout around a folder, as git's own files describe it. A string that does not apply is empty.
 *
 * @param branch plain text; empty while HEAD is detached
 * @param worktree the top folder of the linked worktree, which {@code git worktree add} made
 * @param repository the folder of that worktree's main checkout, or of its bare repository
 */
public record Checkout(String branch, String worktree, String repository) {
    public static final Checkout NONE = new Checkout("", "", "");

    private static final int MAX_BYTES = 4096;

    /** Reads a few small files. A checkout that is damaged or cannot be read counts as none. */
    public static Checkout around(String folder) {
        Checkout innermost = NONE;
        try {
            // The search goes on past a submodule, which belongs to any worktree that holds it.
            for (File top = new File(folder); top != null && top.isAbsolute(); top = top.getParentFile()) {
                Checkout found = at(top);
                if (found.isWorktree()) {
                    return found;
                }
                innermost = innermost.branch.isEmpty() ? found : innermost;
            }
            return innermost;
        } catch (IOException unreadable) {
            return innermost;
        }
    }

    private static Checkout at(File top) throws IOException {
        File dotGit = new File(top, ".git");
        if (!dotGit.exists()) {
            return NONE;
        }
        File gitDir =
                valueIn(dotGit, "gitdir: ").map(path -> resolve(top, path)).orElse(dotGit);
        String branch = valueIn(new File(gitDir, "HEAD"), "ref: refs/heads/")
                .filter(name -> !name.equals(".invalid")) // What HEAD holds when the refs are in a reftable.
                .map(PlainText::of)
                .orElse("");
        Optional<String> commonDir = valueIn(new File(gitDir, "commondir"), "");
        if (commonDir.isEmpty()) {
            return new Checkout(branch, "", "");
        }
        File common = resolve(gitDir, commonDir.get()).getCanonicalFile();
        // A hidden folder, such as .git or .bare, is inside its project. A bare web.git is the project.
        return new Checkout(
                branch, top.getPath(), common.getName().startsWith(".") ? common.getParent() : common.getPath());
    }

    /** The rest of the file's first line, if it starts so. Only a regular file is opened, since a pipe would block. */
    private static Optional<String> valueIn(File file, String prefix) throws IOException {
        if (!file.isFile()) {
            return Optional.empty();
        }
        try (InputStream in = new FileInputStream(file)) {
            return new String(in.readNBytes(MAX_BYTES), UTF_8)
                    .lines()
                    .findFirst()
                    .filter(line -> line.startsWith(prefix))
                    .map(line -> line.substring(prefix.length()));
        }
    }

    private static File resolve(File base, String path) {
        return new File(path).isAbsolute() ? new File(path) : new File(base, path);
    }

    public boolean isWorktree() {
        return !worktree.isEmpty();
    }

    /** The place in the repository that corresponds to this folder of the worktree. */
    public String inRepository(String folder) {
        return new File(repository, new File(folder).getPath().substring(worktree.length())).getPath();
    }
}
