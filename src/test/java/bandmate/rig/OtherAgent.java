package bandmate.rig;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.Words;
import bandmate.base.files.SafeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** npm's builds of the agents that {@code bandmate connect} takes, and the keys that work them. */
public enum OtherAgent {
    CODEX("Ask Codex", "Would you like to run", "y", "\033", false, "/quit"),
    GEMINI("Type your message", "Allow once", "1", "3", false, "/quit"),
    OPENCODE("Ask anything", "Allow once", "\r", "\033", true, "/exit"),
    OPENCODE2("Ask anything", "Allow once", "\r", "\033", true, "/exit"),
    COPILOT("? help", "Do you want to run this command?", "\r", "\033", true, "/exit"),
    /** It asks for no permission itself, so an extension of the user's does. */
    PI("(auto)", "Run this command?", "\r", "\033", false, "/quit");

    /** Long enough for two presses of Esc not to be one key, and short enough for Copilot to pair them. */
    public static final int ESCAPE_GAP_MILLIS = 250;

    private static final String ADDRESS = "http://127.0.0.1:" + StandInModel.PORT;

    public final String program = Words.of(this).replace("2", "");
    public final String greeting;
    public final String dialog;
    public final String allow;
    public final String deny;
    public final boolean needsSecondEscape;
    public final String quit;

    OtherAgent(String greeting, String dialog, String allow, String deny, boolean needsSecondEscape, String quit) {

        this.greeting = greeting;
        this.dialog = dialog;
        this.allow = allow;
        this.deny = deny;
        this.needsSecondEscape = needsSecondEscape;
        this.quit = quit;
    }

    /** Puts it on the home's PATH, in a network namespace where there is nothing but the stand-in. */
    public void prepare(Home home, Path... projects) throws IOException {
        Path real = Needs.named("BANDMATE_TEST_" + name());
        Needs.processNamespaces();
        Needs.programs("ip", "nsenter");
        Process model = home.start(home.builder(
                        "unshare",
                        "--net",
                        "sh",
                        "-c",
                        "ip link set lo up && exec java -cp \"$0\" \"$1\"",
                        Home.classPath(),
                        StandInModel.class.getName())
                .redirectErrorStream(true));
        assertThat(model.inputReader(UTF_8).readLine()).isEqualTo("listening");

        write(
                        home,
                        "bin/" + program,
                        "#!/bin/sh\nexec nsenter --net --target " + model.pid() + " \"" + real + "\" \"$@\"\n")
                .toFile()
                .setExecutable(true);
        home.environment.merge("PATH", home.folder + "/bin", (rest, first) -> first + ":" + rest);
        configure(home, projects);
    }

    /** Starts it in the pane's folder, and trusts our hooks if it asks. */
    public void start(TmuxServer tmux, String pane, String options) {
        tmux.enter(pane, program + " " + options);
        if (this == CODEX
                && !SafeFile.read(tmux.home().folder.resolve(".codex/config.toml"))
                        .contains("trusted_hash")) {
            Await.patiently(() -> assertThat(tmux.text(pane)).contains("Hooks need review"));
            for (String key : List.of("2", "Enter")) {
                Await.pause(700);
                tmux.run("send-keys", "-t", pane, key);
            }
        }
        Await.patiently(() -> assertThat(tmux.text(pane)).contains(greeting));
        tmux.awaitStill(pane);
    }

    private void configure(Home home, Path... projects) throws IOException {
        switch (this) {
            case CODEX -> {
                home.environment.put("MODEL_KEY", "none");
                write(
                        home,
                        ".codex/config.toml",
                        """
            # The user's own.
            check_for_update_on_startup = false
            model = 'local'
            model_provider = 'local'

            [model_providers.local]
            base_url = '%s/v1'
            env_key = 'MODEL_KEY'
            name = 'local'
            """.formatted(ADDRESS)
                                + Stream.of(projects)
                                        .map(project -> "\n[projects.'" + project + "']\ntrust_level = 'trusted'\n")
                                        .collect(Collectors.joining()));
                home.onClose(() -> Stream.of("daemon-updater.pid", "daemon.pid")
                        .forEach(record -> endServer(home, ".codex/app-server-daemon/" + record)));
            }
            case GEMINI -> {
                home.environment.putAll(Map.of("GEMINI_API_KEY", "none", "GOOGLE_GEMINI_BASE_URL", ADDRESS));
                // Gemini would take the stand-in's repeated word for a loop, and halt a long reply.
                write(
                        home,
                        ".gemini/settings.json",
                        "{'model':{'name':'gemini-2.5-pro','disableLoopDetection':true},'general':{'enableAutoUpdate':false},'security':{'auth':{'selectedType':'gemini-api-key'}}}");
                write(home, ".gemini/trustedFolders.json", "{'" + home.folder + "':'TRUST_FOLDER'}");
            }
            case COPILOT -> {
                home.environment.putAll(Map.of(
                        "COPILOT_OFFLINE",
                        "true",
                        "COPILOT_PROVIDER_BASE_URL",
                        ADDRESS + "/v1",
                        "COPILOT_MODEL",
                        "any"));
                write(home, ".copilot/config.json", "{'trustedFolders':['" + home.folder + "']}");
            }
            case PI -> {
                home.environment.put("PI_OFFLINE", "1");
                Files.createSymbolicLink(home.folder.resolve("bin/node"), Needs.named("BANDMATE_TEST_NEW_NODE"));
                write(
                        home,
                        ".pi/agent/models.json",
                        "{'providers':{'local':{'baseUrl':'" + ADDRESS
                                + "/v1','api':'openai-completions','apiKey':'none','models':[{'id':'any'}]}}}");
                write(home, ".pi/agent/extensions/guard.ts", """
            export default pi => pi.on('tool_call', async (_, context) => {
              if (await context.ui.confirm('Run this command?', '')) return
              context.abort()
              return { block: true }
            })
            """);
            }
            case OPENCODE, OPENCODE2 -> {
                home.onClose(() -> endServer(home, ".local/state/opencode/service.json"));
                home.environment.putAll(Map.of("npm_config_offline", "true", "OPENCODE_DISABLE_MODELS_FETCH", "1"));
                write(
                        home,
                        ".config/opencode/opencode.json",
                        "{'autoupdate':false,'permission':{'bash':'ask'},'model':'local/any','provider':{'local':{'models':{'any':{}},"
                                + "'npm':'@ai-sdk/openai-compatible','options':{'apiKey':'none','baseURL':'" + ADDRESS
                                + "/v1'}}}}");
            }
        }
    }

    /** A server outlives the terminal that started it, and leaves its id in the home. */
    private static void endServer(Home home, String record) {
        Optional.of(SafeFile.read(home.folder.resolve(record)))
                .filter(text -> !text.isEmpty())
                .flatMap(text ->
                        ProcessHandle.of(JsonTree.parse(text).path("pid").asLong()))
                .filter(server -> isIn(home, server))
                .ifPresent(ProcessHandle::destroyForcibly);
    }

    private static boolean isIn(Home home, ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/environ"), ISO_8859_1)
                    .contains("HOME=" + home.folder + "\0");
        } catch (IOException ended) {
            return false;
        }
    }

    /** Single quotes stand for double ones. */
    private static Path write(Home home, String name, String text) throws IOException {
        Path file = home.folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text.replace('\'', '"'));
    }
}
