package bandmate.agent.programs.pi;

import bandmate.agent.connect.Connector;
import bandmate.agent.connect.FileConnector;
import bandmate.agent.connect.PluginFiles;
import bandmate.agent.connect.Product;
import bandmate.agent.connect.Transcripts;
import bandmate.base.json.Json;
import bandmate.base.process.Programs;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Our extension for pi, which loads the {@code index.ts} of every folder under {@code extensions}. */
final class PiExtension {
    /** The first pi that says whether a turn was interrupted. */
    private static final String LEAST_VERSION = "1.1.0";

    private static final List<String> MODULES =
            List.of("index.ts", "reporter.ts", "host.ts", "pet.ts", "band.ts", "rows.ts", "images.ts");

    private PiExtension() {}

    static Connector connector(Path configFolder) {
        Transcripts transcripts = new Transcripts(configFolder.resolve("sessions"), "\"role\":\"assistant\"");
        return new FileConnector(
                new Product(PiAdapter.NAME, "pi", LEAST_VERSION, List.of("1.10.0"), transcripts),
                () -> files(configFolder.resolve("extensions/bandmate")),
                "Type /reload in any pi that is open. The pet appears above its prompt, and /bandmate lists its commands.");
    }

    /** pi's PATH may not have bandmate, so the extension is told where it is. */
    private static PluginFiles files(Path folder) {
        Map<String, String> texts = new HashMap<>(Map.of("launcher.json", Json.write(Programs.launcher())));
        MODULES.forEach(name -> texts.put(name, PluginFiles.packaged(PiExtension.class, name)));
        return new PluginFiles(folder, texts).withTypeScriptReporter().withShared("", "protocol.ts", "client.ts");
    }
}
