package bandmate.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;

/** A Messages API on loopback. The first word of the prompt chooses the replies, from {@link #SCRIPTS}. */
public final class StandInApi implements AutoCloseable {
    private record Call(String tool, Map<String, ?> input) {}

    /** It streams a word each fifth of a second, and then makes its calls. */
    private record Reply(int words, List<Call> calls) {}

    private static final Reply SHORT_ANSWER = reply(4);
    private static final Pattern SUBAGENT_ID = Pattern.compile("agentId: (\\w+)");

    /** ERROR is refused, THINK gets no byte at all, and FULL is told that it has used most of its context. */
    private static final Map<String, List<Reply>> SCRIPTS = Map.ofEntries(
            Map.entry("SLOW", List.of(reply(300))),
            Map.entry("ERRAND", List.of(reply(15))),
            Map.entry("LONGER", List.of(reply(25))),
            Map.entry("LONGEST", List.of(reply(35))),
            Map.entry("CHORES", Collections.nCopies(6, reply(1, bash("sleep 1.5")))),
            Map.entry("ASK", List.of(reply(0, bash("touch asked && sleep 4")))),
            Map.entry(
                    "QUESTION",
                    List.of(
                            reply(
                                    0,
                                    new Call(
                                            "AskUserQuestion",
                                            Map.of(
                                                    "questions",
                                                    List.of(Map.of(
                                                            "question",
                                                            "Tea?",
                                                            "header",
                                                            "Tea",
                                                            "multiSelect",
                                                            false,
                                                            "options",
                                                            List.of(
                                                                    Map.of("label", "Yes", "description", "a cup"),
                                                                    Map.of("label", "No", "description", "none"))))))),
                            reply(15))),
            Map.entry("PLAN", List.of(reply(0, new Call("ExitPlanMode", Map.of())))),
            Map.entry("TEN", Collections.nCopies(10, reply(0, bash("touch asked")))),
            Map.entry("TREE", List.of(reply(0, new Call("EnterWorktree", Map.of("name", "fix"))))),
            Map.entry("FAIL", List.of(reply(0, bash("ls no-such-file")))),
            Map.entry(
                    "SERVE",
                    List.of(reply(0, new Call("Bash", Map.of("command", "sleep 600", "run_in_background", true))))),
            Map.entry(
                    "NESTED",
                    List.of(reply(
                            0, bash("ANTHROPIC_AUTH_TOKEN=stand-in claude -p hello </dev/null >nested; sleep 3")))),
            Map.entry("UNCHECKED", List.of(reply(0, bash("perl -e 1")))),
            Map.entry(
                    "TEAMUP",
                    List.of(reply(
                            0,
                            new Call(
                                    "Agent",
                                    Map.of(
                                            "description",
                                            "a chore",
                                            "prompt",
                                            "ASK",
                                            "subagent_type",
                                            "general-purpose",
                                            "name",
                                            "scout",
                                            "team_name",
                                            "crew"))))),
            Map.entry("DELEGATE", List.of(reply(0, subagent("ERRAND")))),
            Map.entry("MISDELEGATE", List.of(reply(0, subagent("ERROR")))),
            Map.entry("FANOUT", List.of(reply(0, subagent("ERRAND"), subagent("LONGER"), subagent("LONGEST")))),
            Map.entry(
                    "KILLONE",
                    List.of(
                            reply(0, subagent("LONGEST")),
                            reply(0, subagent("SLOW")),
                            reply(8, new Call("TaskStop", Map.of("task_id", "LAST_SUBAGENT"))))),
            Map.entry("BUSYASK", List.of(reply(0, subagent("CHORES")), reply(4, bash("touch asked")))));

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<String> requests = new CopyOnWriteArrayList<>();

    public StandInApi() throws IOException {
        server.createContext("/v1/messages", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    private static Reply reply(int words, Call... calls) {
        return new Reply(words, List.of(calls));
    }

    private static Call bash(String command) {
        return new Call("Bash", Map.of("command", command));
    }

    private static Call subagent(String prompt) {
        return new Call(
                "Agent",
                Map.of(
                        "description",
                        "a chore",
                        "prompt",
                        prompt,
                        "subagent_type",
                        "general-purpose",
                        "run_in_background",
                        true));
    }

    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** The body of each request so far. */
    public List<String> requests() {
        return requests;
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            requests.add(body);
            Position position = positionIn(JsonTree.parse(body));
            if (position.word().equals("THINK")) {
                Await.pause(60_000);
            } else if (position.word().equals("ERROR")) {
                exchange.sendResponseHeaders(400, 0);
                Map<String, String> error = Map.of("type", "invalid_request_error", "message", "as asked");
                exchange.getResponseBody()
                        .write(JsonTree.write(Map.of("type", "error", "error", error))
                                .getBytes(UTF_8));
            } else {
                exchange.getResponseHeaders().set("content-type", "text/event-stream");
                exchange.sendResponseHeaders(200, 0);
                List<Reply> script = SCRIPTS.getOrDefault(position.word(), List.of());
                String lastSubagent = SUBAGENT_ID
                        .matcher(body)
                        .results()
                        .map(found -> found.group(1))
                        .reduce("", (earlier, later) -> later);
                stream(
                        position.replies() < script.size() ? script.get(position.replies()) : SHORT_ANSWER,
                        lastSubagent,
                        position.word().equals("FULL") ? 900_000 : 1,
                        exchange.getResponseBody());
            }
        }
    }

    /** The first word of the last prompt, and how many replies it has had. */
    private record Position(String word, int replies) {}

    /** A request with no tools is one of Claude Code's side errands, such as naming the session. */
    private static Position positionIn(JsonNode request) {
        Position position = new Position("", 0);
        for (JsonNode message : request.path("tools").isEmpty() ? List.<JsonNode>of() : request.path("messages")) {
            JsonNode content = message.path("content");
            String role = message.path("role").asText();
            String prompt =
                    (content.isArray() ? content.path(content.size() - 1).path("text") : content).asText();
            // After Esc at a dialog, the next prompt shares a message with the tool's result.
            boolean onlyAnswersATool =
                    content.findValuesAsText("type").contains("tool_result") && !prompt.matches("\\w.*");
            if (role.equals("assistant")) {
                position = new Position(position.word(), position.replies() + 1);
            } else if (role.equals("user") && !onlyAnswersATool) {
                // A teammate's task comes inside a tag.
                position = new Position(
                        prompt.replaceFirst("(?s).*<teammate-message[^>]*>", "")
                                .strip()
                                .split("\\s", 2)[0],
                        0);
            }
        }
        return position;
    }

    private static void stream(Reply reply, String lastSubagent, int tokens, OutputStream out) throws IOException {
        String id = UUID.randomUUID().toString();
        String usage = "'usage':{'input_tokens':" + tokens + ",'output_tokens':1}";
        send(
                out,
                "message_start",
                "'message':{'id':'msg_" + id + "','type':'message','role':'assistant','model':'stand-in','content':[],"
                        + usage + "}");
        int block = 0;
        if (reply.words() > 0) {
            send(out, "content_block_start", "'index':0,'content_block':{'type':'text','text':''}");
            for (int left = reply.words(); left > 0; left--) {
                send(out, "content_block_delta", "'index':0,'delta':{'type':'text_delta','text':'word '}");
                Await.pause(200);
            }
            send(out, "content_block_stop", "'index':" + block++);
        }
        for (Call call : reply.calls()) {
            String index = "'index':" + block++;
            String input = JsonTree.write(call.input()).replace("LAST_SUBAGENT", lastSubagent);
            send(
                    out,
                    "content_block_start",
                    index + ",'content_block':{'type':'tool_use','id':'toolu_" + id + block + "','name':'" + call.tool()
                            + "','input':{}}");
            send(
                    out,
                    "content_block_delta",
                    index + ",'delta':{'type':'input_json_delta','partial_json':" + JsonTree.write(input) + "}");
            send(out, "content_block_stop", index);
        }
        send(
                out,
                "message_delta",
                "'delta':{'stop_reason':'" + (reply.calls().isEmpty() ? "end_turn" : "tool_use") + "'}," + usage);
        send(out, "message_stop", "'index':0");
    }

    private static void send(OutputStream out, String type, String fields) throws IOException {
        String data = ("{'type':'" + type + "'," + fields + "}").replace('\'', '"');
        out.write(("event: " + type + "\ndata: " + data + "\n\n").getBytes(UTF_8));
        out.flush();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
