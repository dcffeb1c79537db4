package bandmate.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Reads what the installed product says of the agents. */
public final class Status {
    private Status() {}

    public static JsonNode agents(Home home) {
        return JsonTree.parse(home.run(Home.bandmate("status", "--json")).out()).path("agents");
    }

    /** Each agent's label and state, such as "web done". */
    public static List<String> summary(Home home) {
        return agents(home)
                .valueStream()
                .map(row -> row.path("label").asText() + " " + row.path("state").asText())
                .toList();
    }

    public static void await(Home home, String... summary) {
        Await.until(() -> {
            // Each look starts a JVM, and looking without a pause would slow the agent.
            Await.pause(200);
            assertThat(summary(home)).containsExactlyInAnyOrder(summary);
        });
    }

    /** The activities in a pet's trace, with no repeats in a row. */
    public static String activitiesIn(Path trace) throws IOException {
        return Home.trace(trace).stream()
                .map(line -> line.path("activity").asText() + " ")
                .collect(Collectors.joining())
                .replaceAll("(\\w+ )\\1+", "$1")
                .strip();
    }
}
