package bandmate.pet.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bandmate.base.Problem;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Face;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.sprite.SpriteSource;
import bandmate.rig.SpriteServer;
import bandmate.rig.TestArt;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DownloadTest {
    private static final String ZIP = "/assets/0094/sprites.zip";

    private final SpriteServer server = new SpriteServer();
    private final Map<String, String> environment = new HashMap<>();
    private final List<String> progress = new CopyOnWriteArrayList<>();
    private Duration idleTimeout = Duration.ofSeconds(20);
    private String address = server.address();

    @TempDir
    Path cache;

    @AfterEach
    void stop() {
        server.close();
    }

    private Catalog catalog() {
        return new Catalog(
                new SpriteCache(cache), new KeptArt(cache.resolve("kept")), cache, cache, new SplittableRandom(1));
    }

    private Download download() {
        return new Download(new Http(environment, idleTimeout), new Servers(address, address, address), progress::add);
    }

    private Listing listing(String name, Variant variant, Style style) {
        return catalog().find(new PetRequest(name, variant, style));
    }

    private Listing gengar() {
        return listing("gengar", Variant.USUAL, Style.SKY);
    }

    private Sprite obtain(Listing listing) {
        return catalog().obtain(listing, SpriteSource::load, download());
    }

    private void assertFailsWith(String reason) {
        assertThatThrownBy(() -> obtain(gengar()))
                .isInstanceOf(Problem.class)
                .hasMessageContainingAll("Gengar", reason);
        assertThat(cache.toFile().list()).containsOnly(".lock");
    }

    private void offerRawFiles() {
        TestArt.sheets("Idle", "Walk").forEach((name, bytes) -> server.on("/sprite/0094/" + name, bytes));
    }

    @Test
    void aPetIsCachedWithItsPortraitAndCreditsAndThenNeedsNoNetwork() throws IOException {
        server.withPet("0094").on("/portrait/0094/Normal.png", TestArt.png(TestArt.clear(40, 40)));
        assertThat(obtain(gengar()).portrait(Face.ANNOYED)).isPresent();
        assertThat(progress).anyMatch(line -> line.matches("fetching Gengar: \\d+ kB"));
        assertThat(gengar().credits().get().describe("Gengar"))
                .contains("Artist[2J", "CC BY-NC 4.0")
                .doesNotContain("\033");
        server.requests.clear();
        assertThat(obtain(gengar()).repertoire().walks()).isTrue();
        assertThat(server.requests).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "0, true, false, 0025/0000/0001",
        "0, false, true, 0025/0000/0000/0002",
        "3, false, false, 0025/0003",
        "1, true, true, 0025/0001/0001/0002"
    })
    void aVariantHasItsOwnAddressAndFolder(int form, boolean shiny, boolean female, String artKey) throws IOException {
        server.withPet(artKey);
        Listing listing = listing("25", new Variant(form, shiny, female), Style.SKY);
        obtain(listing);
        assertThat(catalog().cached()).map(Listing::request).containsExactly(listing.request());
    }

    @ParameterizedTest
    @CsvSource({"251, generation-ii/crystal/animated/251", "252, generation-v/black-white/animated/252"})
    void theCrystalStyleChangesGamePastTheSecondGeneration(String dex, String path) throws IOException {
        server.on("/" + path + ".gif", TestArt.gif("none"));
        assertThat(obtain(listing(dex, Variant.USUAL, Style.CRYSTAL)).frames(Clip.IDLE, Direction.DOWN))
                .hasSize(3);
        assertThatThrownBy(() -> obtain(listing("650", Variant.USUAL, Style.CRYSTAL)))
                .hasMessageContaining("no crystal art for Chespin");
    }

    @Test
    void a404A500AndAnEmptyZipAllMeanThatThereIsNoArt() throws IOException {
        assertFailsWith("no sky art");
        server.on(ZIP, SpriteServer.page(500));
        assertFailsWith("no sky art");
        server.on(ZIP, TestArt.zip(Map.of()));
        assertFailsWith("no sky art");
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 404, 500, 503})
    void theRawFilesAreASecondSource(int status) {
        server.on(ZIP, SpriteServer.page(status));
        offerRawFiles();
        assertThat(obtain(gengar()).repertoire().walks()).isTrue();
    }

    @Test
    void aRedirectIsFollowed() throws IOException {
        server.withPet("0001").on(ZIP, exchange -> {
            exchange.getResponseHeaders().set("location", "/assets/0001/sprites.zip");
            SpriteServer.page(302).handle(exchange);
        });
        assertThat(obtain(gengar()).repertoire().walks()).isTrue();
    }

    @Test
    void aTruncatedBodyCachesNothing() {
        server.on(ZIP, exchange -> {
            SpriteServer.stall().handle(exchange);
            exchange.close();
        });
        assertFailsWith("was interrupted");
    }

    @Test
    void aStallTimesOut() {
        idleTimeout = Duration.ofMillis(300);
        server.on(ZIP, SpriteServer.stall());
        assertFailsWith("timed out");
    }

    @Test
    void anUnreachableServerGetsAClearError() {
        server.close();
        assertFailsWith("cannot reach 127.0.0.1");
    }

    @Test
    void anOversizedBodyIsRefusedWithOrWithoutAContentLength() {
        server.on(ZIP, exchange -> exchange.sendResponseHeaders(200, 1L << 33));
        assertFailsWith("over the limit");
        server.on(ZIP, exchange -> {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(new byte[18 << 20]);
        });
        assertFailsWith("over the limit");
    }

    @Test
    void aZipWithAnUnsafePathOrABadSheetCachesNothing() throws IOException {
        Map<String, byte[]> files = TestArt.sheets("Idle");
        files.put("Idle-Anim.png", new byte[50]);
        server.on(ZIP, TestArt.zip(files));
        assertFailsWith("Idle-Anim.png");
        files.put("../../evil", new byte[1]);
        server.on(ZIP, TestArt.zip(files));
        assertFailsWith("points outside");
    }

    @Test
    void aCorruptCacheIsFetchedAgainAndAFailedRefreshKeepsTheOldCopy() throws IOException {
        server.withPet("0094");
        obtain(gengar());
        Files.writeString(cache.resolve("0094/Walk-Anim.png"), "rubbish");
        assertThat(obtain(gengar()).repertoire().walks()).isTrue();
        server.on(ZIP, SpriteServer.page(503));
        assertThatThrownBy(() ->
                        download().into(catalog().cache(), gengar().artKey().orElseThrow()))
                .hasMessageContaining("503");
        assertThat(catalog().read(gengar(), SpriteSource::load)).isPresent();
    }

    @Test
    void theProxyVariablesAreObeyed() throws IOException {
        server.withPet("0094");
        address = "http://127.0.0.1:9";
        environment.putAll(Map.of("HTTP_PROXY", server.address(), "no_proxy", "example.org, 127.0.0.1"));
        assertFailsWith("cannot reach");
        environment.remove("no_proxy");
        obtain(gengar());
        assertThat(server.requests).contains(URI.create(address + ZIP));
    }

    @Test
    void aRefreshNeverLosesPortraitsOrCreditsAndSaysWhatFailed() throws IOException {
        server.withPet("0094").on("/portrait/0094/Normal.png", TestArt.png(TestArt.clear(40, 40)));
        obtain(gengar());
        ArtKey artKey = gengar().artKey().orElseThrow();
        server.on("/credit_names.txt", SpriteServer.page(429));
        assertThat(download().into(catalog().cache(), artKey)).get().asString().contains("429");
        server.on("/credit_names.txt", SpriteServer.page(200));
        assertThat(download().into(catalog().cache(), artKey)).get().asString().contains("not a table");
        server.on("/credit_names.txt", new byte[0]).on("/portrait/0094/Normal.png", SpriteServer.page(404));
        assertThat(download().into(catalog().cache(), artKey)).isEmpty();

        assertThat(obtain(gengar()).portrait(Face.CONTENT)).isPresent();
        assertThat(gengar().credits().get().artists()).containsExactly("Artist[2J");
    }

    @Test
    void aGifTruncatedAnywhereCachesNothing() throws IOException {
        byte[] gif = TestArt.gif("none");
        for (int length = 1; length < gif.length; length += 3) {
            server.on("/generation-ii/crystal/animated/94.gif", Arrays.copyOf(gif, length));
            assertThatThrownBy(() -> obtain(listing("gengar", Variant.USUAL, Style.CRYSTAL)))
                    .hasMessageContaining("cut short");
        }
        assertThat(catalog().cache().folders()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"art.test:443, false", ".test:443, false", "art.test:80, true", "rt.test, true"})
    void noProxyMayNameTheDefaultPort(String exempt, boolean proxied) {
        Proxies proxies = new Proxies(Map.of("https_proxy", "127.0.0.1:1", "no_proxy", exempt));
        assertThat(proxies.forAddress(URI.create("https://art.test/")).isPresent())
                .isEqualTo(proxied);
    }
}
