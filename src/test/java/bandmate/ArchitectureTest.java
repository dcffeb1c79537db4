package bandmate;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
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
        "session, behaviour",
        "picture, behaviour sprite",
        "catalog, behaviour sprite",
        "terminal, sprite picture",
        "settings, behaviour picture catalog terminal",
        "lab, behaviour sprite picture terminal",
        "picker, behaviour sprite picture catalog lab",
        "doctor, behaviour sprite picture catalog terminal session settings",
        "band, behaviour sprite picture catalog terminal session settings",
    })
    void dependenciesPointOneWay(String name, String uses) {
        String[] allowed = Stream.concat(
                        Stream.of((name + " text system " + uses).strip().split(" "))
                                .map(used -> "bandmate." + used),
                        Stream.of("bandmate", "java..", "javax..", "org..", "com.googlecode.lanterna..", ""))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("bandmate." + name)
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
}
