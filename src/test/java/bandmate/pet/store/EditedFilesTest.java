package bandmate.pet.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bandmate.agent.remote.RemotesFile;
import bandmate.pet.catalog.Variant;
import bandmate.rig.VirtualClock;
import bandmate.settings.ConfigFile;
import bandmate.settings.ProjectPets;
import bandmate.settings.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The stored files, as people edit them by hand. */
class EditedFilesTest {
    private Path file;
    private SavedPets pets;

    @BeforeEach
    void locate(@TempDir Path folder) {
        file = folder.resolve("pets.json");
        pets = new SavedPets(file, new VirtualClock());
    }

    private void write(Path path, String json) throws IOException {
        Files.writeString(path, json.replace('\'', '"'));
    }

    @Test
    void aKeyInAnotherSpellingIsReadAndSavedUnderItsOwn() throws IOException {
        write(
                file,
                "{'Version':2,'PETS':{'plink':{'Experience':9000,'turns_watched':50,'Nick Name':'Day'}},'Eggs':{'Waiting':1}}");
        assertThat(pets.get("plink").growth().level()).isEqualTo(45);

        pets.update("plink", pet -> pet);
        assertThat(pets.get("plink"))
                .extracting(
                        SavedPet::nickname,
                        SavedPet::turnsWatched,
                        pet -> pet.growth().level())
                .containsExactly("Day", 50L, 45);
        assertThat(pets.read().eggs().waiting()).isOne();
        assertThat(file).content().doesNotContain("Experience", "PETS");
        assertThat(pets.copyOfVersion1()).doesNotExist();
    }

    @Test
    void aMistypedKeyIsNamedAndTheFileIsLeftAsItIs() throws IOException {
        write(file, "{'version':2,'pets':{'plink':{\n'experiance':9000}}}");

        assertThatThrownBy(() -> pets.update("plink", pet -> pet))
                .hasMessageContainingAll("line 2", "Did you mean \"experience\"?");
        assertThat(file).content().contains("9000");
    }

    @Test
    void theProjectsAndTheMachinesAreReadInAnyLetterCase() throws IOException {
        write(file, "{'Projects':{'/src/Web':{'Pet':'eevee','SHINY':true}}}");
        assertThat(new ProjectPets(file).read())
                .isEqualTo(Map.of("/src/Web", new ProjectPets.Choice("eevee", new Variant(0, true, false), "")));

        write(file, "{'Remotes':{'Version':['ssh','box']}}");
        assertThat(new RemotesFile(file).read()).containsOnlyKeys("Version");
    }

    @Test
    void savedPetsCanGrowPastOneMegabyte() throws IOException {
        write(file, "{'version':2,'note':'" + "x".repeat((1 << 20) - 100) + "'}");

        pets.update("plink", pet -> pet.named("Ding", ""));
        assertThat(Files.size(file)).isGreaterThan(1 << 20);
        assertThat(pets.get("plink").nickname()).isEqualTo("Ding");
    }

    @Test
    void aChangeThatWouldMakeAFileTooBigToReadIsRefused() throws IOException {
        write(file, "{'rows':3,'note':'" + "x".repeat((1 << 20) - 30) + "'}");
        ConfigFile config = new ConfigFile(file);

        assertThatThrownBy(() -> config.change(Map.of(Setting.NICKNAME, "Ding")))
                .hasMessageContaining("over the limit of 1 MB");
        assertThat(config.read().get(Setting.ROWS)).isEqualTo(3);
    }
}
