package bandmate.pet.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bandmate.pet.model.Vitals;
import bandmate.rig.JsonTree;
import bandmate.rig.Release;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedPetsTest {
    private static final Instant NOON = Instant.parse("2030-05-06T12:00:00Z");

    private SavedPets pets;

    @BeforeEach
    void locate(@TempDir Path folder) {
        pets = new SavedPets(folder.resolve("pets.json"), InstantSource.fixed(NOON));
    }

    @Test
    void aFileOfVersionOneOpensWholeAndKeepsWhatWeDoNotKnow() throws IOException {
        Files.writeString(pets.path(), """
                {"version": 1, "later": true, "pets": {"0094": {"nickname": "Boo", "personality": "shy", "hat": "red",
                  "adopted": "2029-01-02", "mood": 55.5, "energy": 0.25, "turnsWatched": 7, "lastSeen": 1904299200}}}
                """);
        SavedPet boo = new SavedPet(
                "Boo",
                "shy",
                LocalDate.of(2029, 1, 2),
                new Vitals(55.5, 0.25),
                7,
                NOON,
                new Growth(49, SavedPet.dayOf(NOON), 0, Optional.empty()),
                Lineage.ofNew("0094"));
        assertThat(pets.get("0094")).isEqualTo(boo);
        pets.update("0094", pet -> pet);
        pets.update("plink", pet -> pet.withMoreTurns(1, NOON));
        assertThat(pets.get("0094")).isEqualTo(boo);
        assertThat(pets.path()).content().contains("\"hat\": \"red\"", "\"later\": true");
    }

    @Test
    void timeAwayRestsAPet() {
        SavedPet tired = SavedPet.adoptedAt(NOON, "plink").withVitals(new Vitals(10, 0.2), NOON);
        assertThat(tired.vitalsAt(NOON)).isEqualTo(new Vitals(10, 0.2));
        assertThat(tired.vitalsAt(NOON.plusSeconds(86_400))).isEqualTo(new Vitals(70, 1));
    }

    @Test
    void aBrokenFileIsNeverOverwritten() throws IOException {
        Files.writeString(pets.path(), "{\"pets\": {");
        assertThatThrownBy(() -> pets.update("plink", pet -> pet)).hasMessageContaining("line 1");
        assertThat(pets.path()).hasContent("{\"pets\": {");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"turnsWatched\": \"900\" | turnsWatched must be a number",
                "\"experience\": true | experience must be a number",
                "\"nickname\": 7 | nickname must be text",
                "\"mood\": [] | mood must be a number"
            })
    void aValueOfTheWrongTypeIsNamedAndNeverReset(String field, String complaint) throws IOException {
        String text = "{\"pets\": {\"plink\": {\n" + field + "}}}";
        Files.writeString(pets.path(), text);

        assertThatThrownBy(() -> pets.update("plink", pet -> pet)).hasMessageContaining("line 2: " + complaint);
        assertThat(pets.path()).hasContent(text);
    }

    @Test
    void theFirstChangeMigratesEveryPetAndKeepsTheOldFile() throws IOException {
        String old = Files.readString(Release.FIRST.files.resolve("pets.json"));
        Files.writeString(pets.path(), old);
        Map<String, SavedPet> before = pets.all();
        pets.update("0001", pet -> pet);
        pets.update("0001", pet -> pet.withMoreTurns(1, NOON));

        assertThat(pets.all()).containsAllEntriesOf(before);
        assertThat(pets.get("0133").growth().level()).isEqualTo(5);
        assertThat(pets.path().resolveSibling("pets.v1.json")).hasContent(old);
        JsonNode now = JsonTree.read(pets.path());
        assertThat(now.path("version").asInt()).isEqualTo(2);
        JsonTree.parse(old)
                .path("pets")
                .properties()
                .forEach(pet -> assertThat(now.path("pets").path(pet.getKey()).properties())
                        .containsAll(pet.getValue().properties()));
    }

    @Test
    void aKindThatNoPetCouldHaveIsNamed() throws IOException {
        Files.writeString(pets.path(), "{\"pets\": {\"plink\": {\"kinds\": [\"Plink \"]}}}");
        assertThatThrownBy(pets::all).hasMessageContaining("the kinds of 'plink' must be like");
    }

    @Test
    void aClockThatIsBehindDoesNotMakeAPetOlder() {
        pets.update("plink", pet -> pet.withMoreTurns(1, NOON.plus(Duration.ofDays(3))));
        pets.update("plink", pet -> pet.withMoreTurns(1, Instant.EPOCH));

        assertThat(pets.get("plink").adopted()).isEqualTo(SavedPet.dayOf(NOON));
        assertThat(pets.get("plink").growth().setBackFrom())
                .contains(SavedPet.dayOf(NOON).plusDays(3));
    }
}
