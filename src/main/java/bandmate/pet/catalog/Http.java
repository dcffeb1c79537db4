package bandmate.pet.catalog;

import static java.util.Objects.requireNonNull;

import bandmate.base.Problem;
import bandmate.pet.sprite.SpriteFiles;
import java.io.ByteArrayOutputStream;
import java.io.UncheckedIOException;
import java.net.Authenticator;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;

/**
 * Downloads whole response bodies, with a size limit and an idle timeout.
 */
public final class Http {
    public static final Duration DEFAULT_IDLE_TIMEOUT = Duration.ofSeconds(10);

    private static final int MAX_BYTES = SpriteFiles.MAX_BYTES;
    /**
     * Limits a whole request to this many idle timeouts, so that a server cannot trickle bytes for ever.
     */
    private static final int MAX_IDLE_TIMEOUTS = 18;

    /** A body is kept only with status 200. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Reply(int status, byte[] body) {}

    private final Proxies proxies;
    private final Duration idleTimeout;
    private final Map<Optional<URI>, HttpClient> clients = new ConcurrentHashMap<>();

    public Http(Map<String, String> environment, Duration idleTimeout) {
        NetworkOptions.in(environment).forEach(System.getProperties()::putIfAbsent);
        this.proxies = new Proxies(environment);
        this.idleTimeout = idleTimeout;
    }

    /**
     * {@code received} is called with the size of each chunk as it arrives.
     */
    Reply get(String address, IntConsumer received) {
        URI uri = URI.create(address);
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        AtomicLong lastDataAt = new AtomicLong(System.nanoTime());
        CompletableFuture<Integer> status = new CompletableFuture<>();
        Problem tooBig = new Problem(address + " is over the limit of " + (MAX_BYTES >> 20) + " MB");
        CompletableFuture<HttpResponse<Void>> exchange = clients.computeIfAbsent(proxies.forAddress(uri), Http::client)
                .sendAsync(
                        HttpRequest.newBuilder(uri)
                                .header("User-Agent", "bandmate")
                                .build(),
                        head -> {
                            if (head.statusCode() != 200) {
                                status.complete(head.statusCode());
                            } else if (head.headers()
                                            .firstValueAsLong("content-length")
                                            .orElse(0)
                                    > MAX_BYTES) {
                                status.completeExceptionally(tooBig);
                            }
                            return HttpResponse.BodySubscribers.ofByteArrayConsumer(chunk -> chunk.ifPresent(bytes -> {
                                if (body.size() + bytes.length > MAX_BYTES) {
                                    status.completeExceptionally(tooBig);
                                } else if (!status.isDone()) {
                                    body.writeBytes(bytes);
                                    lastDataAt.set(System.nanoTime());
                                    received.accept(bytes.length);
                                }
                            }));
                        });
        try {
            await(exchange.thenApply(HttpResponse::statusCode).applyToEither(status, code -> code), lastDataAt, uri);
            return new Reply(status.getNow(200), body.toByteArray());
        } finally {
            exchange.cancel(true);
        }
    }

    private void await(Future<?> outcome, AtomicLong lastDataAt, URI uri) {
        long end = System.nanoTime() + idleTimeout.toNanos() * MAX_IDLE_TIMEOUTS;
        for (long left = idleTimeout.toNanos();
                left > 0;
                left = Math.min(end, lastDataAt.get() + idleTimeout.toNanos()) - System.nanoTime()) {
            try {
                outcome.get(left, TimeUnit.NANOSECONDS);
                return;
            } catch (TimeoutException e) { // More data may have arrived meanwhile, which extends the deadline.
            } catch (ExecutionException e) {
                throw failure(requireNonNull(e.getCause()), uri);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            }
        }
        throw new Problem(uri.getHost() + " timed out");
    }

    private static Problem failure(Throwable cause, URI uri) {
        if (cause instanceof Problem problem) {
            return problem;
        }
        if (cause instanceof SSLHandshakeException) {
            return new Problem("the certificate of " + uri.getHost() + " is not trusted. If your network has its own, "
                    + "name a trust store in JAVA_TOOL_OPTIONS, as -Djavax.net.ssl.trustStore=FILE");
        }
        return cause instanceof ConnectException
                ? new Problem("cannot reach " + uri.getHost())
                : new Problem("the transfer from " + uri.getHost() + " was interrupted");
    }

    private static HttpClient client(Optional<URI> proxy) {
        HttpClient.Builder client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NORMAL);
        proxy.ifPresent(via -> {
            client.proxy(
                    ProxySelector.of(new InetSocketAddress(via.getHost(), via.getPort() < 0 ? 80 : via.getPort())));
            if (via.getUserInfo() != null) {
                System.setProperty("jdk.http.auth.tunneling.disabledSchemes", "");
                client.authenticator(proxyLogin(via.getUserInfo().split(":", 2)));
            }
        });
        try {
            return client.build();
        } catch (UncheckedIOException unreadable) {
            throw new Problem(
                    "cannot read the trust store " + System.getProperty("javax.net.ssl.trustStore", "of this Java")
                            + ". It must be a Java key store, as keytool makes, and may need -Djavax.net.ssl.trustStorePassword");
        }
    }

    private static Authenticator proxyLogin(String[] userAndPassword) {
        return new Authenticator() {
            @Override
            protected @Nullable PasswordAuthentication getPasswordAuthentication() {
                String password = userAndPassword.length > 1 ? userAndPassword[1] : "";
                return getRequestorType() == RequestorType.PROXY
                        ? new PasswordAuthentication(userAndPassword[0], password.toCharArray())
                        : null;
            }
        };
    }
}
