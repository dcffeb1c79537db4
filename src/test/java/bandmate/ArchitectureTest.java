package bandmate;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter().importPath("target/classes");

    @ParameterizedTest
    @CsvSource({
        "base, ''",
        "terminal, base",
        "agent, base",
        "pet, base terminal agent",
        "settings, base terminal agent pet",
        "command, base terminal agent pet settings",
        "band, base terminal agent pet settings command"
    })
    void aPartUsesOnlyThePartsBeforeIt(String part, String uses) {
        String[] allowed = Stream.of((part + " " + uses).strip().split(" "))
                .map(used -> "bandmate." + used + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("bandmate." + part + "..")
                .should()
                .dependOnClassesThat(resideInAPackage("bandmate..").and(resideOutsideOfPackages(allowed)))
                .check(SOURCE);
    }

    @Test
    void everyClassIsInAPart() {
        classes()
                .should()
                .resideInAnyPackage(Stream.of("base", "terminal", "agent", "pet", "settings", "command", "band", "cli")
                        .map(part -> "bandmate." + part + "..")
                        .toArray(String[]::new))
                .check(SOURCE);
    }

    @Test
    void noPackagesFormACycleNotEvenAPackageAndItsOwnSubpackages() {
        slices().matching("bandmate.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void behaviourKnowsNothingOfFilesPixelsOrTheRealClock() {
        noClasses()
                .that()
                .resideInAnyPackage("bandmate.pet", "bandmate.pet.model", "bandmate.pet.brain", "bandmate.pet.routine")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(io|nio|awt|net)\\..*|java.lang.(System|Thread)|java.time.(Instant|Clock)|bandmate.base.(files|process|concurrent)..*")
                .check(SOURCE);
    }

    @Test
    void onlyThePickerLoadsLanterna() {
        noClasses()
                .that()
                .haveNameNotMatching("bandmate.cli.picker..*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.googlecode.lanterna..")
                .check(SOURCE);
    }

    @Test
    void onlyCodeThatSendsImagesThroughTmuxUsesItsPackage() {
        noClasses()
                .that()
                .resideOutsideOfPackage("bandmate.terminal.multiplexer..")
                .and()
                .haveNameNotMatching(
                        ".*\\.(TmuxLink|TmuxPaneLink|PromptHost|PromptTerminal|PaneTerminal|BandCommand|InlineScene|PickCommand|PixelPreview|TerminalChecks)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("bandmate.terminal.multiplexer.tmux")
                .check(SOURCE);
    }

    @Test
    void onlyTheProcessPackageLooksAtTheProcessTableSinceThatCanFail() {
        noClasses()
                .that()
                .resideOutsideOfPackage("bandmate.base.process")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "reads the process table",
                        call -> call.getTargetOwner().getName().startsWith("java.lang.Process")
                                && call.getName().matches("children|descendants|allProcesses|parent|info")))
                .check(SOURCE);
    }

    @Test
    void aHostNeverReachesBackIntoTheLoop() {
        noClasses()
                .that()
                .resideInAPackage("bandmate.band.host..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("bandmate.band.runtime", "bandmate.band.world")
                .check(SOURCE);
    }

    @Test
    void theBandAndTheTrackerReadNoClockButTheOneGiven() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "bandmate.band.runtime", "bandmate.band.world", "bandmate.command..", "bandmate.agent..")
                .should()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(SOURCE);
    }
}
