package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.EventKind;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import bandmate.settings.ProjectPets;
import bandmate.settings.Setting;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenamingTest {
    private VirtualHome home;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder);
        home.services.savedPets().update("glockadillo", pet -> pet.named("Wisp", ""));
    }

    private String firstLineOfCard(VirtualBand band) {
        band.notices.clear();
        return band.type("card").notices.get(0);
    }

    @ParameterizedTest
    @CsvSource({
        "set nickname Zed, Zed the Glockadillo",
        "unset nickname, Glockadillo",
        "set nickname Gengar, Gengar the Glockadillo"
    })
    void whateverNamedThePetStillFindsIt(String command, String card) {
        home.configure(Setting.PET, "wisp");
        ProjectPets.beside(home.config()).change("/src/web", Optional.of(PetRequest.typed("WISP", Style.SKY)));
        home.agent("web", EventKind.START);
        VirtualBand flagged = home.start(VirtualBand.SHOWN, "pet", "wisp", "session", "none");

        home.start(VirtualBand.SHOWN, "session", "none").type(command);

        assertThat(List.of(
                        home.start(VirtualBand.SHOWN, "session", "none"),
                        home.start(VirtualBand.SHOWN, "session", "web"),
                        home.start(VirtualBand.SHOWN, "pet", "wisp", "session", "none"),
                        flagged.wake().type("set style crystal")))
                .map(this::firstLineOfCard)
                .containsOnly(card);
        assertThat(home.config().read().get(Setting.PET))
                .as("the settings are not rewritten")
                .isEqualTo("wisp");
    }

    @Test
    void givingAnotherPetTheSameNicknameChangesNoChoice() {
        home.configure(Setting.PET, "wisp");

        home.start(VirtualBand.SHOWN, "pet", "plink").type("set nickname Wisp");

        assertThat(firstLineOfCard(home.start(VirtualBand.SHOWN))).isEqualTo("Wisp the Glockadillo");
    }

    @Test
    void aNicknameThatIsWrittenIntoTheConfigFileByHandIsFollowedToo() {
        home.config().change(Map.of(Setting.PET, "wisp", Setting.NICKNAME, "Zed"));
        home.start(VirtualBand.SHOWN);

        assertThat(firstLineOfCard(home.start(VirtualBand.SHOWN))).isEqualTo("Zed the Glockadillo");
    }

    @Test
    void anOldNicknameInTheSettingsIsNotWrittenOverANewOne() {
        home.config().change(Map.of(Setting.PET, "glockadillo", Setting.NICKNAME, "Wisp"));
        VirtualBand flagged = home.start(VirtualBand.SHOWN, "nickname", "Wisp");

        home.start(VirtualBand.SHOWN, "pet", "wisp").type("set nickname Zed");
        flagged.wake();

        assertThat(firstLineOfCard(home.start(VirtualBand.SHOWN))).isEqualTo("Zed the Glockadillo");
    }

    @Test
    void aStandInIsNotGivenTheNickname() {
        VirtualBand band = home.start(VirtualBand.SHOWN, "pet", "gengar").type("set nickname Boo");

        assertThat(home.services.savedPets().all()).containsOnlyKeys("glockadillo", "0094");
        assertThat(home.services.savedPets().get("0094").nickname()).isEqualTo("Boo");
        assertThat(band.caption()).contains("Plink");
    }
}
