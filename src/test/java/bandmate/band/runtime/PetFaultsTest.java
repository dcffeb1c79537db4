package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.EventKind;
import bandmate.base.files.SafeFile;
import bandmate.rig.TestArt;
import bandmate.terminal.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is wrong with a saved pet, the band starts and shows who waits. */
class PetFaultsTest {
    private VirtualHome home;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder).agent("web", EventKind.WAITING);
    }

    private Path art(String name) throws IOException {
        Path path = Files.createDirectories(home.folder.resolve("art")).resolve(name);
        return switch (name) {
            case "Box.gif" -> Files.write(path, TestArt.gif("none"));
            case "Box.zip" -> Files.write(path, TestArt.zip(TestArt.sheets("Idle", "Walk")));
            case "Box" -> TestArt.write(TestArt.sheets("Idle", "Walk"), path);
            default ->
                TestArt.write(TestArt.codexPet(1, ",\"displayName\":\"Box\""), path.resolveSibling(""))
                        .resolve(name);
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"Box.gif", "Box.zip", "Box", "pet.json"})
    void aPetKeepsItsArtOnceTheUsersFilesAreGone(String name) throws IOException {
        home.start(VirtualBand.SHOWN).type("pet " + art(name)).band.close();
        Scene before = home.start(VirtualBand.SHOWN, "seed", "1").scene();
        SafeFile.deleteTree(home.folder.resolve("art"));

        VirtualBand band = home.start(VirtualBand.SHOWN, "seed", "1");
        assertThat(band.caption()).contains("Box", "! ");
        assertThat(band.notices).isEmpty();
        assertThat(band.scene().pictures().get(0).picture().render())
                .isEqualTo(before.pictures().get(0).picture().render());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            config.json   | {"pet": "/gone/box.gif"}     | /gone/box.gif
            config.json   | {"pet": "gengr"}             | Did you mean Gengar
            config.json   | {"pet": "plink", "form": 3}  | no art
            projects.json | {"projects": 3}              | projects.json
            """)
    void aStoredChoiceThatIsWrongIsReportedAndTheWaitIsShown(String file, String text, String notice)
            throws IOException {
        Files.writeString(Files.createDirectories(home.folders().config()).resolve(file), text);

        VirtualBand band = home.start(VirtualBand.SHOWN);
        assertThat(band.caption()).contains("! ");
        assertThat(band.notices).singleElement().asString().contains(notice);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"pets\": {\"/gone/box.gif\": {\"nickname\": \"Wisp\"}}}", "{\"pets\": "})
    void aFlagThatNamesAFaultySavedPetDoesNotStopTheBand(String saved) throws IOException {
        Files.writeString(home.services.savedPets().path(), saved);

        VirtualBand band = home.start(VirtualBand.SHOWN, "pet", "wisp");
        assertThat(band.caption()).contains("! ");
        assertThat(band.notices).isNotEmpty();
    }

    @Test
    void savedPetsThatCannotBeReadGiveNoCardOfALevelOnePet() throws IOException {
        Files.writeString(home.services.savedPets().path(), "{\"pets\": ");

        assertThat(home.start(VirtualBand.SHOWN).type("card").type("status").notices)
                .noneMatch(line -> line.matches("(?i).*level 1.*"));
    }
}
