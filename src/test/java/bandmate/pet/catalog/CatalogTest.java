package bandmate.pet.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bandmate.base.Problem;
import bandmate.pet.sprite.SpriteFiles;
import bandmate.rig.TestArt;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest {
    @TempDir
    Path home;

    private Listing find(String typed) {
        return new Catalog(
                        new SpriteCache(home),
                        new KeptArt(home.resolve("kept")),
                        home,
                        home.resolve(".codex"),
                        new SplittableRandom(1))
                .find(new PetRequest(typed, Variant.USUAL, Style.SKY));
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "Mr. Mime, 122", "mr-mime, 122", "flabebe, 669", "FLABÉBÉ, 669", "nidoran-f, 29", "Nidoran♂, 32",
                "nidoran female, 29", "0094, 94", "\"#94\", 94", "\" gengar \", 94", "farfetch’d, 83", "type null, 772",
                "porygon2, 233", "1025, 1025"
            })
    void namesAreFoundAsPeopleTypeThem(String typed, int dex) {
        assertThat(find(typed).species()).isEqualTo(dex);
    }

    @Test
    void everySpeciesHasASlugOfItsOwn() {
        assertThat(Species.all())
                .map(Species::slug)
                .hasSize(1025)
                .doesNotHaveDuplicates()
                .allMatch(slug -> slug.matches("[a-z0-9-]+"));
        assertThat(Species.all())
                .allMatch(species -> Species.simplified(species.slug()).equals(Species.simplified(species.name())));
    }

    @ParameterizedTest
    @CsvSource({
        "gengr, Did you mean Gengar",
        "nidoran, Nidoran♀ or Nidoran♂",
        "1026, from 1 to 1025",
        "qqqq, bandmate list",
        "./none, no file or folder"
    })
    void anUnknownPetGetsAdvice(String typed, String advice) {
        assertThatThrownBy(() -> find(typed)).isInstanceOf(Problem.class).hasMessageContaining(advice);
    }

    @Test
    void randomResolvesToOneSpecies() {
        Listing chosen = find("Random");
        assertThat(find(chosen.request().pet()).key()).isEqualTo(chosen.key());
    }

    @Test
    void aFolderNamedByANumberHasThatDexNumber() throws IOException {
        TestArt.write(TestArt.sheets("Idle"), home.resolve("my pets/0094"));
        assertThat(find("~/my pets/0094/"))
                .extracting(Listing::name, Listing::species)
                .containsExactly("Gengar", 94);
    }

    @Test
    void aCodexPetIsFoundByNameInTheCodexHome() throws IOException {
        TestArt.write(TestArt.codexPet(1, ""), home.resolve(".codex/pets/my-box"));
        assertThat(find("My Box").name()).isEqualTo("Boxy");
    }

    @Test
    void aCreditThatEndsWithItsLicenceKeepsIt() {
        byte[] row = "2020\tArtist\tCUR\tCC0".getBytes(UTF_8);
        SpriteFiles files = new SpriteFiles("pet", name -> Optional.of(row).filter(any -> name.equals(Credits.FILE)));
        assertThat(Credits.read(files).licences()).containsExactly("CC0");
    }
}
