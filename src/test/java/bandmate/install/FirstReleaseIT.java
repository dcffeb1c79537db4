package bandmate.install;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.Release;
import bandmate.rig.StreamClient;
import bandmate.rig.WithHome;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Holds the installed product to what the first release promised. Nothing here uses the product's own classes. */
@ExtendWith(WithHome.class)
class FirstReleaseIT {
    private static Path savedPets(Home home) {
        return home.folder.resolve(".local/state/bandmate/pets.json");
    }

    @Test
    void itsConfigSavedPetsAndCacheOpenWhole(Home home) throws IOException {
        Release.FIRST.storeFilesIn(home);

        assertThat(home.run(Home.bandmate("config", "list")).out())
                .containsPattern("pet +\\(file\\) +eevee")
                .containsPattern("nickname +\\(file\\) +Puff")
                .containsPattern("personality +\\(file\\) +early bird")
                .containsPattern("rows +\\(file\\) +3")
                .containsPattern("alert +\\(file\\) +bell");
        assertThat(home.run(Home.bandmate("list", "--cached")).out())
                .contains("Ding, adopted on 2026-11-02, 5 turns watched, mood 82, energy 63%")
                .contains("Puff, adopted on 2026-11-03, 29 turns watched, mood 100, energy 75%");
        assertThat(home.run(Home.bandmate("credits")).out()).contains("Eevee's art is by Artist");

        StreamClient stream = new StreamClient(home).show();
        stream.awaitCaption("Puff");
        assertThat(stream.layout().path("pet").path("rows").asInt()).isEqualTo(3);
        assertThat(stream.layout().has("portrait")).isTrue();
    }

    @Test
    void savingOnePetAndOneSettingLosesNoneOfTheRest(Home home) throws IOException {
        Release.FIRST.storeFilesIn(home);
        JsonNode before = JsonTree.read(savedPets(home)).path("pets");

        new StreamClient(home).show().send("{'type':'event','kind':'done'}");
        home.run(Home.bandmate("config", "set", "rows", "7"));

        Await.until(() -> assertThat(JsonTree.read(savedPets(home))
                        .at("/pets/0133/turnsWatched")
                        .asInt())
                .isEqualTo(30));
        JsonNode after = JsonTree.read(savedPets(home)).path("pets");
        assertThat(JsonTree.keys(before.path("plink")))
                .hasSize(7)
                .allSatisfy(field -> assertThat(after.path("plink").path(field))
                        .isEqualTo(before.path("plink").path(field)));
        assertThat(List.of("nickname", "personality", "adopted"))
                .allSatisfy(field -> assertThat(after.path("0133").path(field))
                        .isEqualTo(before.path("0133").path(field)));
        assertThat(home.folder.resolve(".config/bandmate/config.json"))
                .hasContent(Files.readString(Release.FIRST.files.resolve("config.json"))
                        .replace("3", "7"));
    }

    @Test
    void aFieldOfTheWrongTypeIsReportedAndTheRestOfItsLineIsActedOn(Home home) throws IOException {
        StreamClient stream = new StreamClient(home, "--session=a");
        stream.send("{'type':'band','columns':'80','maxRows':3,'cellWidth':1e99}")
                .awaitCaption("idle");
        assertThat(stream.layout().at("/pet/rows").asInt()).isEqualTo(2);

        stream.send("{'type':'state','state':'waiting','session':5}").awaitCaption("! ");
        stream.send("{'type':'state','state':'unknown','session':null}")
                .send("{'type':'event','kind':'prompt','session':['a']}")
                .awaitCaption("working");
        stream.send("{'type':'usage','context':95,'limit':'high'}").awaitCaption("95%");

        assertThat(stream.of("error"))
                .extracting(error -> error.path("text").asText())
                .containsExactly(
                        "columns must be a number, so it was ignored",
                        "session must be text in quotes, so it was ignored",
                        "session must be text in quotes, so it was ignored",
                        "limit must be a number, so it was ignored");
    }

    @Test
    void everyFieldOfEveryLineIsReportedOnItsOwn(Home home) throws IOException {
        List<String> lines = List.of(
                "band columns maxRows format visible attached reducedMotion cellWidth cellHeight texts party companions"
                        + " notifies actions perchColumns seatColumns pixelsNeed",
                "pointer row column click",
                "usage context limit limitName limitResets",
                "event kind",
                "state state",
                "unsent text",
                "complete text",
                "command text");
        StreamClient stream = new StreamClient(home).send("{'type':7}");
        List<String> fields = new ArrayList<>(List.of("type"));
        for (String line : lines) {
            List<String> words = List.of(line.split(" "));
            List<String> names = words.subList(1, words.size());
            stream.send("{'type':'" + words.get(0) + "','" + String.join("':{},'", names) + "':{}}");
            fields.addAll(names);
        }

        stream.send("{'type':'command','text':'card'}").awaitNotice("Level 1");
        stream.awaitCaption("idle");
        assertThat(stream.of("error"))
                .extracting(error -> error.path("text").asText())
                .filteredOn(text -> text.endsWith("so it was ignored"))
                .extracting(text -> text.split(" ", 2)[0])
                .containsExactlyInAnyOrderElementsOf(fields);
    }

    @Test
    void itsStreamHostGetsOnePetWithTheCaptionUnderIt(Home home) throws IOException {
        StreamClient stream = new StreamClient(home, "--session=a");
        stream.send("{'type':'band','columns':0,'maxRows':0,'format':'png','visible':false,'reducedMotion':false}")
                .send("{'type':'state','state':'idle','session':'a'}")
                .send("{'type':'event','kind':'start'}")
                .send("{'type':'band','columns':80,'maxRows':10,'format':'png','visible':true,'reducedMotion':false}")
                .awaitCaption("idle");

        assertThat(stream.all().get(0)).hasToString("{\"type\":\"hello\",\"protocol\":1}");
        assertThat(JsonTree.keys(stream.layout()))
                .containsExactly("type", "rows", "caption", "urgent", "pet", "portrait");
        assertThat(JsonTree.keys(stream.layout().path("pet")))
                .containsExactly("row", "column", "columns", "rows", "png");
        Await.until(() -> assertThat(stream.of("picture")).isNotEmpty());
        assertThat(JsonTree.keys(stream.of("picture").get(0))).containsExactly("type", "png");

        stream.send("{'type':'state','state':'waiting','session':'a'}").awaitCaption("! ");
        assertThat(stream.layout().path("urgent").asBoolean()).isTrue();
        stream.send("{'type':'state','state':'working','session':'a'}").awaitCaption("working");
        stream.send("{'type':'pointer','column':3.5,'click':true}")
                .send("{'type':'command','text':'card'}")
                .awaitNotice("Level 1");

        stream.send("{'type':'band','columns':80,'maxRows':10,'format':'cells','visible':true}");
        Await.until(() -> assertThat(stream.layout().path("pet").has("cells")).isTrue());
        JsonNode box = stream.layout().path("pet");
        assertThat(box.path("cells").binaryValue())
                .hasSize(12 * box.path("rows").asInt() * box.path("columns").asInt());
        assertThat(stream.of("error")).isEmpty();
    }
}
