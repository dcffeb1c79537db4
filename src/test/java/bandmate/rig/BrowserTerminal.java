package bandmate.rig;

import bandmate.base.concurrent.Background;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** VS Code's terminal, xterm.js, in a page that a loopback server joins to a command. */
final class BrowserTerminal {
    private final Home home;
    private final Path modules = Needs.named("BANDMATE_TEST_XTERM_JS");
    private final List<String> command;
    private volatile Process process;

    private BrowserTerminal(Home home, List<String> command) {
        this.home = home;
        this.command = command;
    }

    /** Returns the command line of a browser that shows it, and can reach no other host. */
    static List<String> serve(Home home, boolean withImages, List<String> command) throws IOException {
        Needs.programs("chromium", "script");
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", new BrowserTerminal(home, command)::answer);
        server.setExecutor(work -> Background.start("page", work));
        server.start();
        home.onClose(() -> server.stop(0));

        List<String> browser = new ArrayList<>(List.of(
                "chromium",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--test-type",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--user-data-dir=" + home.folder.resolve("browser"),
                "--window-position=0,0",
                "--window-size=900,600",
                "--app=http://127.0.0.1:" + server.getAddress().getPort() + (withImages ? "/?images" : "/")));
        if (System.getProperty("user.name").equals("root")) {
            browser.add("--no-sandbox");
        }
        return browser;
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            if (path.equals("/output")) {
                relayOutput(exchange);
            } else if (path.equals("/input")) {
                exchange.getRequestBody().transferTo(process.getOutputStream());
                process.getOutputStream().flush();
                exchange.sendResponseHeaders(204, -1);
            } else {
                byte[] file = Files.readAllBytes(
                        path.startsWith("/@xterm/")
                                ? modules.resolve(path.substring(1))
                                : Home.CHECKOUT.resolve("src/test/resources/xterm.html"));
                exchange.getResponseHeaders()
                        .set(
                                "content-type",
                                "text/" + (path.endsWith(".css") ? "css" : path.endsWith(".js") ? "javascript" : "html")
                                        + "; charset=utf-8");
                exchange.sendResponseHeaders(200, file.length);
                exchange.getResponseBody().write(file);
            }
        }
    }

    /** The program script gives the command a pseudo-terminal. */
    private void relayOutput(HttpExchange exchange) throws IOException {
        process = home.start(
                home.builder("script", "-qfc", "stty rows 24 cols 80; exec " + String.join(" ", command), "/dev/null"));
        exchange.getResponseHeaders().set("content-type", "application/octet-stream");
        exchange.sendResponseHeaders(200, 0);
        byte[] buffer = new byte[16_384];
        for (int count = process.getInputStream().read(buffer);
                count >= 0;
                count = process.getInputStream().read(buffer)) {
            exchange.getResponseBody().write(buffer, 0, count);
            exchange.getResponseBody().flush();
        }
    }
}
