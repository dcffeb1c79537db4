package bandmate.base.files;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Where our files go, by the XDG variables. hooks/inbox.sh finds the inbox by the same rule. */
public record Folders(Path home, Path config, Path state, Path cache, Path inbox) {
    /** The user may name any folder for the inbox, so we keep to a folder of our own inside that. */
    private static final String INBOX = "bandmate-inbox";

    public static Folders of(Map<String, String> environment) {
        // For a user that the system does not know, Java's home is "?".
        Path home = absolute(environment, "HOME")
                .or(() -> Optional.of(Path.of(System.getProperty("user.home"))).filter(Path::isAbsolute))
                .orElseGet(() -> withoutHome(environment));
        Path state = ours(environment, "XDG_STATE_HOME").orElse(home.resolve(".local/state/bandmate"));
        return new Folders(
                home,
                ours(environment, "XDG_CONFIG_HOME").orElse(home.resolve(".config/bandmate")),
                state,
                ours(environment, "XDG_CACHE_HOME").orElse(home.resolve(".cache/bandmate")),
                absolute(environment, "BANDMATE_RUNTIME_DIR")
                        .or(() -> absolute(environment, "XDG_RUNTIME_DIR")
                                .filter(Folders::isUsable)
                                .map(base -> base.resolve("bandmate")))
                        .orElse(state.resolve("run"))
                        .resolve(INBOX));
    }

    /** On WSL, and after su, XDG_RUNTIME_DIR can name another user's folder, or one that cannot be made. */
    private static boolean isUsable(Path folder) {
        if (!Files.exists(folder)) {
            return isWritableFolder(folder.resolveSibling(""));
        }
        try {
            return isWritableFolder(folder) && PrivateFiles.otherOwnerOf(folder).isEmpty();
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static boolean isWritableFolder(Path folder) {
        return Files.isDirectory(folder) && Files.isWritable(folder);
    }

    private static Path withoutHome(Map<String, String> environment) {
        if (Stream.of("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME")
                .anyMatch(variable -> absolute(environment, variable).isEmpty())) {
            throw new Problem("there is no home folder to keep the pet in. Set HOME to a folder's full path");
        }
        return Path.of("/dev/null");
    }

    private static Optional<Path> ours(Map<String, String> environment, String variable) {
        return absolute(environment, variable).map(base -> base.resolve("bandmate"));
    }

    /** XDG says that an empty or relative value counts as unset. */
    public static Optional<Path> absolute(Map<String, String> environment, String variable) {
        String value = environment.getOrDefault(variable, "");
        return value.startsWith("/") ? Optional.of(Path.of(value)) : Optional.empty();
    }

    /** A folder as plain text for the user, with a tilde for the home folder. */
    public static String shortened(String folder, Path home) {
        String prefix = home + "/";
        return PlainText.abridge(
                PlainText.of((folder + "/").startsWith(prefix) ? "~" + folder.substring(prefix.length() - 1) : folder),
                100);
    }

    /** A path as it was typed where no shell expands the tilde. */
    public static Path pathOf(String typed, Path home) {
        return typed.startsWith("~/") ? home.resolve(typed.substring(2)) : Path.of(typed);
    }
}
