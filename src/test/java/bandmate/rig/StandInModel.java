package bandmate.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** A model for the agents that {@code connect} takes, each in its own API. It is a program, so that it can hold a network namespace. */
public final class StandInModel {
    public static final int PORT = 8_080;

    /** What Codex's automatic reviewer answers. */
    private static final Map<String, String> ALLOWED =
            Map.of("outcome", "allow", "risk_level", "low", "user_authorization", "high", "rationale", "harmless");

    private static final String FULL_CONTEXT =
            "'usage':{'input_tokens':200000,'output_tokens':0,'total_tokens':200000}";

    private record Call(String tool, Map<String, ?> input) {}

    /** The events of one API's stream, in which single quotes stand for double ones. */
    private enum Api {
        RESPONSES("input", "exec_command", "cmd") {
            @Override
            List<String> opening() {
                return List.of(
                        "{'type':'response.created','response':{'id':'r'}}",
                        "{'type':'response.output_item.added','item':" + message("") + "}");
            }

            @Override
            String word() {
                return "{'type':'response.output_text.delta','delta':'word '}";
            }

            @Override
            List<String> closing(Optional<Call> call) {
                String item = call.map(made -> "{'type':'function_call','call_id':'" + UUID.randomUUID() + "','name':'"
                                + made.tool() + "','arguments':" + quoted(made)
                                + (made.tool().endsWith("_agent") ? ",'namespace':'multi_agent_v1'}" : "}"))
                        .orElse(message("{'type':'output_text','text':'word'}"));
                return List.of(
                        "{'type':'response.output_item.done','item':" + item + "}",
                        "{'type':'response.completed','response':{'id':'r'}}");
            }

            @Override
            Call delegation(String tools) {
                return new Call("spawn_agent", Map.of("message", "ERRAND"));
            }

            private String message(String content) {
                return "{'type':'message','id':'m','role':'assistant','content':[" + content + "]}";
            }
        },
        GEMINI("contents", "run_shell_command", "command") {
            @Override
            String word() {
                return "{'candidates':[{'content':{'role':'model','parts':[{'text':'word '}]}}]}";
            }

            @Override
            List<String> closing(Optional<Call> call) {
                String part = call.map(made -> "{'functionCall':{'name':'" + made.tool() + "','args':"
                                + JsonTree.write(made.input()) + "}}")
                        .orElse("{'text':''}");
                return List.of(
                        "{'candidates':[{'finishReason':'STOP','content':{'role':'model','parts':[" + part + "]}}]}");
            }

            @Override
            Call delegation(String tools) {
                return new Call("invoke_agent", Map.of("agent_name", "generalist", "prompt", "ERRAND"));
            }
        },
        CHAT("messages", "bash", "command") {
            @Override
            String word() {
                return "{'choices':[{'index':0,'delta':{'content':'word '}}]}";
            }

            @Override
            List<String> closing(Optional<Call> call) {
                return List.of("{'choices':[{'index':0,"
                        + call.map(made ->
                                        "'finish_reason':'tool_calls','delta':{'tool_calls':[{'index':0,'type':'function','id':'"
                                                + UUID.randomUUID() + "','function':{'name':'" + made.tool()
                                                + "','arguments':" + quoted(made) + "}}]}")
                                .orElse("'finish_reason':'stop','delta':{}")
                        + "}]}");
            }

            @Override
            Call delegation(String tools) {
                if (tools.contains("\"name\":\"subagent\"")) {
                    return new Call(
                            "subagent", Map.of("agent", "general", "prompt", "ERRAND", "description", "A chore"));
                }
                Map<String, String> input = new HashMap<>(Map.of("prompt", "ERRAND", "description", "A chore"));
                input.putAll(
                        tools.contains("\"subagent_type\"")
                                ? Map.of("subagent_type", "general")
                                : Map.of("agent_type", "general-purpose", "name", "errand"));
                return new Call("task", input);
            }
        };

        private final String history;
        private final String shell;
        private final String commandField;

        Api(String history, String shell, String commandField) {
            this.history = history;
            this.shell = shell;
            this.commandField = commandField;
        }

        List<String> opening() {
            return List.of();
        }

        abstract String word();

        abstract List<String> closing(Optional<Call> call);

        abstract Call delegation(String tools);

        Call commandThatAsks(String command, String tools) {
            Map<String, String> input = new HashMap<>(
                    this == RESPONSES
                            ? Map.of("sandbox_permissions", "require_escalated", "justification", "Please")
                            : Map.of("description", "A chore"));
            input.put(commandField, command);
            return new Call(tools.contains("\"name\":\"shell\"") && this == CHAT ? "shell" : shell, input);
        }

        static String quoted(Call call) {
            return JsonTree.write(JsonTree.write(call.input()));
        }
    }

    private StandInModel() {}

    public static void main(String[] arguments) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), PORT), 0);
        server.createContext("/", StandInModel::answer);
        server.setExecutor(Executors.newCachedThreadPool());
        server.start();
        System.out.println("listening");
    }

    /** ERROR is refused, SLOW, LONG and ERRAND take their time, ASK needs a permission, NOISY fails after a long output, and DELEGATE starts a subagent. For Codex, PROPOSE gives a plan, AWAIT calls a tool that has a namespace, and FULL fills the context. For Gemini, ASK TWICE calls two tools at once. */
    private static void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            JsonNode request =
                    JsonTree.parse(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            Api api = Stream.of(Api.values())
                    .filter(known -> request.has(known.history))
                    .findFirst()
                    .orElseThrow();
            String prompt = promptIn(request, api);
            if (prompt.contains("ERROR")) {
                exchange.getResponseHeaders().set("content-type", "application/json");
                exchange.sendResponseHeaders(400, 0);
                send(exchange, "{'error':{'code':400,'message':'as asked'}}");
                return;
            }
            String tools = request.path("tools").toString();
            Optional<Call> call = callFor(prompt, api, tools);
            exchange.getResponseHeaders().set("content-type", "text/event-stream");
            exchange.sendResponseHeaders(200, 0);
            if (prompt.toUpperCase(Locale.ROOT).contains("APPROVAL REQUEST")) {
                Await.pause(4_000);
                answerCodex(exchange, JsonTree.write(ALLOWED));
                return;
            } else if (prompt.contains("PROPOSE")) {
                answerCodex(exchange, "<proposed_plan>\n1. Make tea.\n</proposed_plan>\n");
                return;
            }
            List<String> events = new ArrayList<>();
            if (call.isEmpty()) {
                events.addAll(api.opening());
                events.addAll(Collections.nCopies(wordsFor(prompt), api.word()));
            }
            events.addAll(api.closing(call));
            if (prompt.contains("TWICE")) {
                events.addAll(api.closing(Optional.of(api.commandThatAsks("touch again && sleep 5", tools))));
            }
            if (prompt.contains("FULL")) {
                events.replaceAll(event -> event.replace("'id':'r'", "'id':'r'," + FULL_CONTEXT));
            }
            for (String event : events) {
                send(exchange, "data: " + event + "\n\n");
                Await.pause(event.equals(api.word()) ? 200 : 0);
            }
        }
    }

    private static Optional<Call> callFor(String prompt, Api api, String tools) {
        if (prompt.contains("ASK")) {
            return Optional.of(api.commandThatAsks("touch asked && sleep 5", tools));
        } else if (prompt.contains("NOISY")) {
            return Optional.of(api.commandThatAsks("seq 2000 && false", tools));
        } else if (prompt.contains("AWAIT")) {
            return Optional.of(new Call("wait_agent", Map.of("targets", List.of(new UUID(0, 1).toString()))));
        }
        return prompt.contains("DELEGATE") ? Optional.of(api.delegation(tools)) : Optional.empty();
    }

    private static int wordsFor(String prompt) {
        return Map.of("SLOW", 300, "LONG", 40, "ERRAND", 15).entrySet().stream()
                .filter(length -> prompt.contains(length.getKey()))
                .mapToInt(Map.Entry::getValue)
                .min()
                .orElse(5);
    }

    private static void answerCodex(HttpExchange exchange, String text) throws IOException {
        List<String> events = new ArrayList<>(Api.RESPONSES.opening());
        events.add(Api.RESPONSES.word());
        events.addAll(Api.RESPONSES.closing(Optional.empty()));
        for (String event : events) {
            send(
                    exchange,
                    "data: " + event.replaceAll("'word ?'", Matcher.quoteReplacement(JsonTree.write(text))) + "\n\n");
        }
    }

    /** Empty for a tool's result, and for a side errand such as naming the session, which offers no tools. */
    private static String promptIn(JsonNode request, Api api) {
        // Codex adds a developer's note whenever a background command ends, even between a prompt and its request.
        ArrayNode history = JsonNodeFactory.instance.arrayNode();
        for (JsonNode item : request.path(api.history)) {
            if (!item.path("role").asText().equals("developer")) {
                history.add(item);
            }
        }
        JsonNode last = history.path(history.size() - 1);
        JsonNode before = history.path(history.size() - 2);
        // The result of a tool that was interrupted can come after the next prompt.
        if (last.path("type").asText().endsWith("call_output")
                && before.path("role").asText().equals("user")) {
            last = before;
        }
        JsonNode words = last.has("parts")
                ? last.path("parts").path(last.path("parts").size() - 1).path("text")
                : last.path("content");
        return last.path("role").asText().equals("user")
                        && !request.path("tools").isEmpty()
                ? words.toString()
                : "";
    }

    private static void send(HttpExchange exchange, String text) throws IOException {
        exchange.getResponseBody().write(text.replace('\'', '"').getBytes(UTF_8));
        exchange.getResponseBody().flush();
    }
}
