package bandmate.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.concurrent.Background;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Plays the host of a {@code bandmate stream}. */
public final class StreamClient {
    public final Process process;
    private final List<JsonNode> messages = Collections.synchronizedList(new ArrayList<>());

    public StreamClient(Home home, String... options) {
        this(home.start(home.builder(Stream.concat(Stream.of(Home.bandmate("stream")), Stream.of(options))
                .toArray(String[]::new))));
    }

    public StreamClient(Process process) {
        this.process = process;
        Background.start("stream", () -> {
            try {
                process.inputReader(UTF_8).lines().forEach(line -> messages.add(JsonTree.parse(line)));
            } catch (UncheckedIOException closed) {
                // The test is over.
            }
        });
    }

    /** Single quotes stand for double ones. */
    public StreamClient send(String line) throws IOException {
        process.getOutputStream().write((line.replace('\'', '"') + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
        return this;
    }

    public StreamClient show() throws IOException {
        send("{'type':'band','columns':80,'cellWidth':9,'cellHeight':18}");
        Await.until(() -> assertThat(of("layout")).isNotEmpty());
        return this;
    }

    public List<JsonNode> all() {
        return List.copyOf(messages);
    }

    public List<JsonNode> of(String type) {
        return all().stream()
                .filter(message -> message.path("type").asText().equals(type))
                .toList();
    }

    public JsonNode layout() {
        List<JsonNode> layouts = of("layout");
        return layouts.get(layouts.size() - 1);
    }

    public String caption() {
        return layout().path("caption").asText();
    }

    public void awaitCaption(String wanted) {
        Await.until(() -> assertThat(caption()).contains(wanted));
    }

    public void awaitNotice(String wanted) {
        Await.until(() -> assertThat(of("notice").toString()).contains(wanted));
    }
}
