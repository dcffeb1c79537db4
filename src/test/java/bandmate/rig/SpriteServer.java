package bandmate.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.base.process.Programs;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** Stands in for all three download hosts, on loopback. What it has not been given is a 404 page. */
public final class SpriteServer implements AutoCloseable {
    public static final String PASSWORD = "for-tests";

    private static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    public final List<URI> requests = new CopyOnWriteArrayList<>();

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<String, HttpHandler> paths = new ConcurrentHashMap<>();

    public SpriteServer() {
        this(plainServer());
    }

    private static HttpServer plainServer() {
        try {
            return HttpServer.create(ANY_PORT, 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Serves HTTPS with a new certificate, which is left in a store of this name. */
    public static SpriteServer withOwnCertificate(Path store) throws IOException, GeneralSecurityException {
        Programs.run(
                List.of(
                        System.getProperty("java.home") + "/bin/keytool",
                        "-keystore",
                        store.toString(),
                        "-storepass",
                        PASSWORD),
                List.of("-genkeypair", "-keyalg", "EC", "-dname", "CN=loopback", "-ext", "san=ip:127.0.0.1"));
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray()), PASSWORD.toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(keys.getKeyManagers(), null, null);
        HttpsServer server = HttpsServer.create(ANY_PORT, 0);
        server.setHttpsConfigurator(new HttpsConfigurator(tls));
        return new SpriteServer(server);
    }

    private SpriteServer(HttpServer server) {
        this.server = server;
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            requests.add(exchange.getRequestURI());
            paths.getOrDefault(exchange.getRequestURI().getPath(), page(404)).handle(exchange);
        });
        server.start();
    }

    public String address() {
        return (server instanceof HttpsServer ? "https" : "http") + "://127.0.0.1:"
                + server.getAddress().getPort();
    }

    public SpriteServer on(String path, HttpHandler handler) {
        paths.put(path, handler);
        return this;
    }

    public SpriteServer on(String path, byte[] body) {
        return on(path, exchange -> reply(exchange, 200, body));
    }

    /** A small pet with credits, as this slot's zip. */
    public SpriteServer withPet(String slot) throws IOException {
        return on("/assets/" + slot + "/sprites.zip", TestArt.zip(TestArt.sheets("Idle", "Walk", "Swing")))
                .on(
                        "/assets/sprite-credits-" + slot.replace('/', '-') + ".txt",
                        "2020\t<@!1>\tCUR\tUnspecified\tIdle\n".getBytes(UTF_8))
                .on("/credit_names.txt", "Name\tDiscord\tContact\nArtist\033[2J\t<@!1>\t\n".getBytes(UTF_8));
    }

    public static HttpHandler page(int status) {
        return exchange -> reply(exchange, status, "<html>Sorry</html>".getBytes(UTF_8));
    }

    /** Sends the head and a little of the body, and then nothing. */
    public static HttpHandler stall() {
        return exchange -> {
            exchange.sendResponseHeaders(200, 1_000);
            exchange.getResponseBody().write(new byte[10]);
            exchange.getResponseBody().flush();
        };
    }

    public static void reply(HttpExchange exchange, int status, byte[] body) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
