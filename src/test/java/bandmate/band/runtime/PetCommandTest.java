package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.EventKind;
import bandmate.band.host.HostCapabilities;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import bandmate.pet.store.SavedPet;
import bandmate.rig.GitRepository;
import bandmate.settings.ProjectPets;
import bandmate.settings.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PetCommandTest {
    private VirtualHome home;
    private Path box;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        home = new VirtualHome(folder).agent("web", EventKind.START).agent("api", EventKind.START);
        box = home.pet("Box");
    }

    private VirtualBand bandOf(String session) {
        return home.start(VirtualBand.SHOWN, "session", session);
    }

    @Test
    void aNewPetIsTheUsualOneUntilTheOfferToKeepItForThisProjectIsTaken() {
        VirtualBand api = bandOf("api");
        VirtualBand web = bandOf("web").type("pet " + box);
        assertThat(web.notices).last().asString().contains("for web alone: 'pet here'");
        assertThat(api.wake().caption()).contains("Box");

        assertThat(web.type("pet here").caption()).contains("Box");
        assertThat(api.wake().caption()).contains("Plink");
        assertThat(bandOf("web").caption()).as("in the next session").contains("Box");
        assertThat(web.type("pet usual").caption()).contains("Plink");
    }

    @Test
    void aProjectsPetIsAlsoThatOfItsSubfoldersAndCountsOnlyItsTurns() {
        VirtualBand all = home.start(VirtualBand.hostWith(VirtualBand.VIEWPORT, HostCapabilities.Feature.PARTY))
                .type("pet " + box + " for web");
        home.agent("web/app", EventKind.DONE).agent("web", EventKind.DONE).agent("website", EventKind.DONE);
        all.wake();

        assertThat(bandOf("web/app").caption()).contains("Box");
        assertThat(home.services.savedPets().get("plink").turnsWatched()).isOne();
        assertThat(home.services.savedPets().all().values())
                .map(SavedPet::turnsWatched)
                .containsExactlyInAnyOrder(1L, 2L);
    }

    @Test
    void aWorktreeHasItsRepositorysPetUnlessItHasItsOwn() throws IOException {
        GitRepository shop = new GitRepository(home.folder, "shop");
        Path worktree = shop.addWorktree("trees/login", "fix-login");
        home.agentIn(shop.folder, "main").agentIn(worktree, "tree").agentIn(worktree.resolve("app"), "app");
        home.agentIn(worktree.getParent(), "trees");
        bandOf("trees").type("pet " + home.pet("Crate") + " here");
        assertThat(bandOf("tree").caption()).as("while the repository has none").contains("Crate");

        VirtualBand main = bandOf("main").type("pet " + box + " here");
        assertThat(bandOf("app").caption()).contains("Box");

        VirtualBand tree = bandOf("tree").type("pet glockadillo here");
        assertThat(bandOf("app").caption()).contains("Glockadillo");
        assertThat(main.wake().caption()).contains("Box");
        assertThat(tree.type("pet usual").caption()).contains("Box");
    }

    @Test
    void aSubfoldersPetIsThatOfTheSameSubfolderInAWorktree() throws IOException {
        GitRepository shop = new GitRepository(home.folder, "shop");
        Path worktree = shop.addWorktree("login", "fix-login");
        home.agentIn(shop.folder.resolve("app"), "main").agentIn(worktree.resolve("app"), "app");
        home.agentIn(worktree, "tree");

        bandOf("main").type("pet " + box + " here");

        assertThat(bandOf("app").caption()).contains("Box");
        assertThat(bandOf("tree").caption()).contains("Plink");
    }

    @Test
    void aChoiceInAWorktreeChangesItsRepositorysPetAndTheAnswerSaysHowToUndoIt() throws IOException {
        GitRepository shop = new GitRepository(home.folder, "shop");
        home.agentIn(shop.addWorktree("login", "fix-login"), "tree");
        ProjectPets projects = ProjectPets.beside(home.config());
        projects.change(shop.folder.toString(), Optional.of(PetRequest.typed("glockadillo", Style.SKY)));

        VirtualBand tree = bandOf("tree").type("pet " + box);
        assertThat(tree.notices).contains("Welcome, Box! It is the pet of shop now. 'pet usual' undoes that.");

        assertThat(tree.type("pet usual for tree").caption()).contains("Plink");
        assertThat(projects.read()).isEmpty();
    }

    @Test
    void aBandThatFollowsSeveralProjectsAsksForWhich() {
        assertThat(home.start(VirtualBand.SHOWN).type("pet " + box + " here").notices)
                .singleElement()
                .asString()
                .contains("say for which");
    }

    @Test
    void aProjectsPetKeepsItsArtWhenTheFolderMoves() throws IOException {
        bandOf("web").type("pet " + box + " here");
        Files.move(box, home.folder.resolve("moved"));
        VirtualBand web = bandOf("web");

        assertThat(web.caption()).contains("Box");
        assertThat(web.notices).isEmpty();
    }

    @Test
    void aBrokenFileIsNamedAndLeftAlone() throws IOException {
        VirtualBand web = bandOf("web");
        Path file = ProjectPets.beside(home.config()).path();
        Files.createDirectories(file.getParent());
        Files.writeString(file, "{\"projects\": {\"/src/web\": 7}}");

        assertThat(web.type("pet " + box + " here").notices).first().asString().contains("projects.json");
        assertThat(file).content().contains(": 7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"set pet ", "set --pet ", "set PET=", "config set pet "})
    void everyWayToSetThePetAdoptsTheOneNamed(String command) {
        assertThat(bandOf("web").type(command + box).caption()).contains("Box");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pet eevee here",
                "pet eevee for api",
                "pet eevee",
                "set pet gengar",
                "pet EMPTY here",
                "pet EMPTY",
                "set female on",
                "set form 2"
            })
    void aPetThatCannotBeLoadedIsRefusedAndNothingIsSaved(String command) throws IOException {
        Path empty = Files.createDirectory(home.folder.resolve("empty"));

        VirtualBand web = bandOf("web").type(command.replace("EMPTY", empty.toString()));

        assertThat(web.notices).singleElement().asString().doesNotContain(" now.");
        assertThat(web.caption()).contains("Plink");
        assertThat(home.folders().config()).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pet here", "pet BOX here"})
    void aChoiceThatWasMadeElsewhereMeanwhileStays(String command) {
        VirtualBand web = bandOf("web").type("pet " + box);
        home.configure(Setting.PET, "glockadillo");

        assertThat(web.type(command.replace("BOX", box.toString())).caption()).contains("Box");
        assertThat(home.config().read().get(Setting.PET)).isEqualTo("glockadillo");
    }

    @Test
    void keepingTheLastChoiceForOneProjectBringsBackTheFormerPetWithItsName() {
        home.config().change(Map.of(Setting.PET, "glockadillo", Setting.NICKNAME, "Gong"));
        VirtualBand web = home.start(VirtualBand.SHOWN, "session", "web", "pet", "plink");

        web.type("pet " + box).type("pet here");

        assertThat(bandOf("api").type("card").notices).contains("Gong the Glockadillo");
        assertThat(web.type("pet usual").caption()).contains("Gong");
    }

    @Test
    void aChoiceThatCannotBeSavedChangesNothingAndSaysWhy() throws IOException {
        Files.createDirectories(home.folders().config().resolve(".config.json.lock"));

        VirtualBand web = bandOf("web").type("pet " + box).pass(Duration.ofSeconds(10));

        assertThat(web.notices).singleElement().asString().contains("cannot write");
        assertThat(web.caption()).contains("Plink");
    }

    @ParameterizedTest
    @CsvSource({"set nickname Cube, Cube has its new nickname.", "evolve undo, Box has not evolved", "card, Box"})
    void aCommandAfterAChoiceIsAboutTheNewPetEvenWhileItsArtIsRead(String command, String answer) {
        VirtualBand web = bandOf("web").hold("load").type("pet " + box).pass(Duration.ofSeconds(5));
        web.notices.clear();

        assertThat(web.type(command).notices).first().asString().startsWith(answer);
        assertThat(web.caption()).contains("Plink");
        assertThat(home.services.savedPets().get("plink").nickname()).isEmpty();
    }

    @Test
    void unsetTakesAwayTheProjectsPetThatSetWouldReplace() {
        VirtualBand web = bandOf("web").type("pet glockadillo").type("pet " + box + " here");

        assertThat(web.type("unset pet").caption()).contains("Glockadillo");
    }
}
