package bandmate;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import bandmate.runtime.Band;
import bandmate.runtime.EventLoop;
import bandmate.runtime.Services;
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
        "behaviour, ''",
        "sprite, behaviour",
        "agent, behaviour",
        "remote, behaviour agent",
        "image, sprite",
        "scene, behaviour sprite image",
        "catalog, behaviour sprite",
        "config, behaviour catalog",
        "store, behaviour sprite catalog config",
        "terminal, sprite image scene config",
        "multiplexer, scene config terminal",
        "graphics, sprite image scene terminal",
        "voice, behaviour agent sprite catalog store",
        "world, behaviour agent sprite image scene catalog config store voice",
        "runtime, behaviour scene catalog config store agent remote multiplexer voice world",
        "host, behaviour sprite image scene catalog config agent terminal multiplexer graphics runtime",
        "lab, behaviour sprite image scene catalog store terminal",
        "card, behaviour sprite image scene catalog store",
        "picker, behaviour sprite image scene catalog store terminal multiplexer graphics lab",
        "doctor, behaviour sprite scene catalog config store agent remote terminal multiplexer graphics",
    })
    void dependenciesPointOneWay(String name, String uses) {
        String[] allowed = Stream.concat(
                        Stream.of((name + " text system " + uses).strip().split(" "))
                                .map(used -> "bandmate." + used + ".."),
                        Stream.of(
                                "bandmate",
                                "java..",
                                "javax..",
                                "org..",
                                "com.fasterxml..",
                                "com.googlecode.lanterna..",
                                ""))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("bandmate." + name + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(SOURCE);
    }

    @Test
    void behaviourKnowsNothingOfFilesPixelsOrTheRealClock() {
        noClasses()
                .that()
                .resideInAPackage("bandmate.behaviour")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(io|nio|awt|net)\\..*|java.lang.(System|Thread)|java.time.(Instant|Clock)|bandmate.system..*")
                .check(SOURCE);
    }

    @Test
    void onlyThePickerLoadsLanterna() {
        noClasses()
                .that()
                .haveNameNotMatching("bandmate.picker..*|.*PickCommand")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.googlecode.lanterna..")
                .check(SOURCE);
    }

    @Test
    void onlyCodeThatSendsImagesThroughTmuxUsesItsPackage() {
        noClasses()
                .that()
                .resideOutsideOfPackage("bandmate.multiplexer..")
                .and()
                .haveNameNotMatching(
                        ".*\\.(TmuxLink|TmuxPaneLink|PromptHost|PromptTerminal|PaneTerminal|BandCommand|InlineScene|PickCommand|PixelPreview|TerminalChecks)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("bandmate.multiplexer.tmux")
                .check(SOURCE);
    }

    @Test
    void onlyTheSystemPackageLooksAtTheProcessTableSinceThatCanFail() {
        noClasses()
                .that()
                .resideOutsideOfPackage("bandmate.system")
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
                .resideInAPackage("bandmate.host..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Band.class, EventLoop.class, Services.class)
                .check(SOURCE);
    }

    @Test
    void theBandAndTheTrackerReadNoClockButTheOneGiven() {
        noClasses()
                .that()
                .resideInAnyPackage("bandmate.runtime", "bandmate.world", "bandmate.agent..", "bandmate.remote")
                .and()
                .haveNameNotMatching(".*Clock\\$1")
                .should()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(SOURCE);
    }
}
