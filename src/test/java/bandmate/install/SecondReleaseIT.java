package bandmate.install;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.Needs;
import bandmate.rig.Release;
import bandmate.rig.StreamClient;
import bandmate.rig.WithHome;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Holds the installed product to what the second release promised. Nothing here uses the product's own classes. */
@ExtendWith(WithHome.class)
class SecondReleaseIT {
    private static final String PAYLOAD = "{\"session_id\":\"a\",\"tool_name\":\"Edit\",\"tool_input\":{}}";

    private Home home;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
        home.environment.putAll(
                Map.of("CLAUDE_PID", String.valueOf(ProcessHandle.current().pid()), "CLAUDE_PROJECT_DIR", "/src/web"));
    }

    private JsonNode json(String... arguments) {
        return JsonTree.parse(home.run(Home.bandmate(arguments)).out());
    }

    private JsonNode savedPets() throws IOException {
        return JsonTree.read(home.folder.resolve(".local/state/bandmate/pets.json"))
                .path("pets");
    }

    @Test
    void itsConfigProjectsSavedPetsAndCacheOpenWhole() throws IOException {
        Release.SECOND.storeFilesIn(home);

        assertThat(home.run(Home.bandmate("config", "list")).out())
                .containsPattern("pet +\\(file\\) +vaporeon")
                .containsPattern("individual +\\(file\\) +0133")
                .containsPattern("alert-after +\\(file\\) +90s")
                .containsPattern("pet +\\(project\\) +shiny plink in /src/web");
        assertThat(json("card", "--json").toString())
                .contains("\"name\":\"Puff\",\"species\":\"Vaporeon\",\"level\":30,\"turnsWatched\":429")
                .contains("\"experience\":3400", "\"adopted\":\"2026-11-03\"");
        assertThat(home.run(Home.bandmate("credits")).out()).contains("Vaporeon's art is by Artist");

        home.hook("start", PAYLOAD);
        new StreamClient(home, "--session", "a").show().awaitCaption("Ding");
        new StreamClient(home, "--session", "elsewhere").show().awaitCaption("Puff");
    }

    @Test
    void aTurnOfOnePetLosesNothingOfItOrOfAnother() throws IOException {
        Release.SECOND.storeFilesIn(home);
        JsonNode before = savedPets();

        new StreamClient(home).show().send("{'type':'event','kind':'done'}");
        Await.until(
                () -> assertThat(savedPets().at("/0133/turnsWatched").asInt()).isEqualTo(430));

        JsonNode after = savedPets();
        assertThat(after.path("plink-shiny")).isEqualTo(before.path("plink-shiny"));
        assertThat(List.of("nickname", "personality", "adopted", "kinds", "birth"))
                .allSatisfy(field -> assertThat(after.path("0133").path(field))
                        .isEqualTo(before.path("0133").path(field)));
        assertThat(after.at("/0133/experience").asInt()).isGreaterThan(3_400);
        for (String file : List.of("config.json", "projects.json")) {
            assertThat(home.folder.resolve(".config/bandmate/" + file))
                    .hasSameTextualContentAs(Release.SECOND.files.resolve(file));
        }
    }

    @Test
    void aScriptCanStillChooseAPetWithNoNetwork() {
        assertThat(home.run(Home.bandmate("config", "set", "pet", "gengar")).status())
                .isZero();
        assertThat(home.run(Home.bandmate("config", "set", "pet", "eevee", "--project", "."))
                        .status())
                .isZero();

        assertThat(home.run(Home.bandmate("config", "list")).out())
                .containsPattern("pet +\\(file\\) +gengar")
                .containsPattern("pet +\\(project\\) +eevee");
    }

    @Test
    void theFoldersThatItReallyWroteOpenWithTheirArt() {
        Path written = Needs.sample("release-2");
        home.run("cp", "-R", "--no-preserve=mode", written.toString(), "stored");
        List.of("CONFIG", "STATE", "CACHE")
                .forEach(kind -> home.environment.put(
                        "XDG_" + kind + "_HOME", home.folder + "/stored/" + kind.toLowerCase(Locale.ROOT)));

        assertThat(json("card", "--json").toString())
                .contains("\"name\":\"Wisp\",\"species\":\"Haunter\",\"level\":39,\"turnsWatched\":901");
        assertThat(home.run(Home.bandmate("list", "--cached")).out())
                .containsPattern("Haunter +cached +Wisp")
                .containsPattern("Eevee +cached");
        assertThat(home.run(Home.bandmate("config", "list")).out()).contains("eevee in /home/user/web");
    }

    @Test
    void statusKeepsItsFields() throws IOException {
        home.hook("start prompt", PAYLOAD);
        StreamClient stream = new StreamClient(home, "--session", "a").show();
        home.hook("subagent-start", "{\"session_id\":\"a\",\"agent_id\":\"x\"}");
        home.hook("working", PAYLOAD);
        stream.awaitCaption("1 subagent");

        JsonNode working = json("status", "--json").at("/agents/0");
        assertThat(working.path("seconds").isIntegralNumber()).isTrue();
        assertThat(Map.of(
                        "session", "a",
                        "agent", "claude",
                        "label", "web",
                        "state", "working",
                        "subagents", "1",
                        "task", "editing",
                        "folder", "/src/web"))
                .allSatisfy((field, value) ->
                        assertThat(working.path(field).asText()).isEqualTo(value));

        home.hook("waiting", PAYLOAD);
        stream.awaitCaption("needs permission");
        assertThat(json("status", "--json").at("/agents/0/need").asText()).isEqualTo("permission");

        home.hook("subagent-stop", "{\"session_id\":\"a\",\"agent_id\":\"x\"}");
        home.hook("tool-end done", PAYLOAD);
        stream.awaitCaption("done");
        Await.until(
                () -> assertThat(savedPets().at("/plink/turnsWatched").asInt()).isOne());

        home.hook("end", PAYLOAD);
        Await.until(() -> assertThat(json("status", "--json").path("agents")).isEmpty());
    }

    /** The lines are those that its mod sends. */
    @Test
    void itsModGetsTextsAlertsCompletionsAndAPerch() throws IOException {
        Files.writeString(
                Files.createDirectories(home.folder.resolve(".config/bandmate")).resolve("config.json"),
                "{\"alert\":\"desktop\"}");
        String band = "{'type':'band','columns':80,'maxRows':10,'format':'png','visible':true,'reducedMotion':false,"
                + "'texts':true,'companions':true,'notifies':true,'perchColumns':40,'seatColumns':20}";
        StreamClient stream = new StreamClient(home, "--session=a");

        stream.send(band)
                .send("{'type':'state','state':'idle','session':'a'}")
                .send("{'type':'event','kind':'start'}")
                .send("{'type':'usage','context':91,'limit':0,'limitName':'','limitResets':0}")
                .awaitCaption("91%");
        assertThat(JsonTree.keys(stream.layout().at("/texts/0"))).containsExactly("row", "column", "content", "style");

        stream.send("{'type':'state','state':'waiting','session':'a'}").send("{'type':'complete','text':'al'}");
        Await.until(() -> assertThat(stream.of("alert")).hasSize(1));
        Await.until(() -> assertThat(stream.of("completions").toString()).contains("[\"alert\"]"));

        stream.send("{'type':'command','text':'perch'}");
        Await.until(() -> assertThat(stream.layout().path("perch").asText()).isEqualTo("beside"));
        assertThat(stream.of("error")).isEmpty();
    }
}
