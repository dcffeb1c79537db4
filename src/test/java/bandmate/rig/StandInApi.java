package bandmate.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A Messages API on loopback. A word in the prompt chooses the reply: SLOW, ASK, FAIL, ERROR or DELEGATE. */
public final class StandInApi implements AutoCloseable {
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<String> requests = new CopyOnWriteArrayList<>();

    public StandInApi() throws IOException {
        server.createContext("/v1/messages", this::answer);
        server.setExecutor(threads);
        server.start();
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
            String prompt = lastPrompt(JsonTree.parse(body));
            if (prompt.contains("ERROR")) {
                exchange.sendResponseHeaders(400, 0);
                Map<String, String> error = Map.of("type", "invalid_request_error", "message", "as asked");
                exchange.getResponseBody()
                        .write(JsonTree.write(Map.of("type", "error", "error", error))
                                .getBytes(UTF_8));
            } else {
                exchange.getResponseHeaders().set("content-type", "text/event-stream");
                exchange.sendResponseHeaders(200, 0);
                stream(prompt, exchange.getResponseBody());
            }
        }
    }

    /** A request with no tools is one of Claude Code's side errands, such as naming the session. */
    private static String lastPrompt(JsonNode request) {
        return request.path("messages")
                .valueStream()
                .filter(message -> message.path("role").asText().equals("user")
                        && !request.path("tools").isEmpty())
                .reduce((earlier, later) -> later)
                .map(message -> message.path("content"))
                .map(content ->
                        content.isArray() ? content.path(content.size() - 1).path("text") : content)
                .map(JsonNode::asText)
                .orElse("");
    }

    private static void stream(String prompt, OutputStream out) throws IOException {
        String id = UUID.randomUUID().toString();
        String usage = "'usage':{'input_tokens':1,'output_tokens':1}";
        send(
                out,
                "message_start",
                "'message':{'id':'msg_" + id + "','type':'message','role':'assistant','model':'stand-in','content':[],"
                        + usage + "}");
        Map<String, String> input = toolInput(prompt);
        if (input == null) {
            send(out, "content_block_start", "'index':0,'content_block':{'type':'text','text':''}");
            for (int left = prompt.contains("SLOW") ? 300 : prompt.contains("ERRAND") ? 15 : 4; left > 0; left--) {
                send(out, "content_block_delta", "'index':0,'delta':{'type':'text_delta','text':'word '}");
                Await.pause(200);
            }
        } else {
            String tool = input.containsKey("command") ? "Bash" : "Agent";
            send(
                    out,
                    "content_block_start",
                    "'index':0,'content_block':{'type':'tool_use','id':'toolu_" + id + "','name':'" + tool
                            + "','input':{}}");
            send(
                    out,
                    "content_block_delta",
                    "'index':0,'delta':{'type':'input_json_delta','partial_json':"
                            + JsonTree.write(JsonTree.write(input)) + "}");
        }
        send(out, "content_block_stop", "'index':0");
        send(
                out,
                "message_delta",
                "'delta':{'stop_reason':'" + (input == null ? "end_turn" : "tool_use") + "'}," + usage);
        send(out, "message_stop", "'index':0");
    }

    private static Map<String, String> toolInput(String prompt) {
        if (prompt.contains("ASK")) {
            return Map.of("command", "touch asked && sleep 4");
        } else if (prompt.contains("FAIL")) {
            return Map.of("command", "ls no-such-file");
        }
        return prompt.contains("DELEGATE")
                ? Map.of("description", "a chore", "prompt", "ERRAND", "subagent_type", "general-purpose")
                : null;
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
