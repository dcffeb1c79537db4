package bandmate.system;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where our files go, by the XDG variables. hooks/inbox.sh finds the runtime folder by the same rule. */
public record Folders(Path home, Path config, Path state, Path cache, Path runtime) {
    public static Folders of(Map<String, String> environment) {
        Path home = absolute(environment, "HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
        Path state = ours(environment, "XDG_STATE_HOME").orElse(home.resolve(".local/state/bandmate"));
        return new Folders(
                home,
                ours(environment, "XDG_CONFIG_HOME").orElse(home.resolve(".config/bandmate")),
                state,
                ours(environment, "XDG_CACHE_HOME").orElse(home.resolve(".cache/bandmate")),
                absolute(environment, "BANDMATE_RUNTIME_DIR")
                        .or(() -> ours(environment, "XDG_RUNTIME_DIR"))
                        .orElse(state.resolve("run")));
    }

    private static Optional<Path> ours(Map<String, String> environment, String variable) {
        return absolute(environment, variable).map(base -> base.resolve("bandmate"));
    }

    /** XDG says that an empty or relative value counts as unset. */
    public static Optional<Path> absolute(Map<String, String> environment, String variable) {
        String value = environment.getOrDefault(variable, "");
        return value.startsWith("/") ? Optional.of(Path.of(value)) : Optional.empty();
    }
}
