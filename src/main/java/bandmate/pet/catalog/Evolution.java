package bandmate.pet.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One step of an evolution line. Species are named as {@code --pet} accepts them.
 * @param fromForm the form that this step applies to, in lower case, or empty for the default form
 * @param toForm the form of the result, written the same way
 */
public record Evolution(String from, String fromForm, String to, String toForm, int level) {
    /**
     * A holder class, so that the table is read only when it is first needed.
     */
    private static final class Table {
        static final List<Evolution> ALL = read();

        private static List<Evolution> read() {
            List<Evolution> all = new ArrayList<>(
                    List.of(new Evolution(OwnPet.PLINK.title(), "", OwnPet.GLOCKADILLO.title(), "", 16)));
            for (String line : Species.linesOf("evolutions.txt")) {
                String[] fields = line.split(" ", -1);
                String[] from = (fields[0] + "/").split("/", -1);
                String[] to = (fields[1] + "/").split("/", -1);
                all.add(new Evolution(nameOf(from[0]), from[1], nameOf(to[0]), to[1], Integer.parseInt(fields[2])));
            }
            return List.copyOf(all);
        }

        private static String nameOf(String dex) {
            return Species.numbered(Integer.parseInt(dex)).orElseThrow().name();
        }
    }

    /** The form that is drawn as the species' female art. */
    static final String FEMALE = "female";

    /** No pet evolves below this level. */
    public static final int LOWEST_LEVEL = 7;

    /** Whether it leads into a form that the pet gets only when the user names it. */
    public boolean isBranch() {
        return !toForm.isEmpty() && !toForm.equals(fromForm);
    }

    /** Throws for a built-in pet, which is no species. */
    Species toSpecies() {
        return Species.find(to).orElseThrow();
    }

    /** What the user calls the result, such as "Raichu" or "Alolan Raichu". */
    public String title() {
        return isBranch() ? Forms.titleOf(toForm) + " " + to : to;
    }

    /** Whether the user means this step. A species alone never means a branch. */
    public boolean isNamed(String typed) {
        Optional<Forms.Typed> inForm =
                Forms.Typed.of(typed).filter(named -> named.species().name().equals(to));
        if (!toForm.isEmpty() && Forms.isSameName(inForm.map(Forms.Typed::form).orElse(typed), toForm)) {
            return true;
        }
        return !isBranch()
                && Species.find(typed).map(Species::name).orElse(typed).equalsIgnoreCase(to);
    }

    /**
     * The evolutions of a species. A form with none of its own uses those of the default form.
     */
    static List<Evolution> of(String species, String form) {
        List<Evolution> ofThisForm = new ArrayList<>();
        List<Evolution> ofDefaultForm = new ArrayList<>();
        for (Evolution step : Table.ALL) {
            if (step.from.equals(species) && (step.fromForm.isEmpty() || Forms.isSameName(step.fromForm, form))) {
                (step.fromForm.isEmpty() ? ofDefaultForm : ofThisForm).add(step);
            }
        }
        return ofThisForm.isEmpty() ? ofDefaultForm : ofThisForm;
    }

    /**
     * Describes the evolution line, such as "Gastly → Haunter L25 → Gengar L35", with every later branch. Empty if the species has no line.
     */
    public static String lineOf(String species) {
        List<String> stages = new ArrayList<>(List.of(species));
        String first = species;
        for (Optional<Evolution> step = into(first); step.isPresent(); step = into(first)) {
            stages.set(0, first + " L" + step.get().level);
            first = step.get().from;
            stages.add(0, first);
        }
        for (List<Evolution> steps = mainSteps(species);
                !steps.isEmpty();
                steps = steps.stream()
                        .flatMap(step -> mainSteps(step.to).stream())
                        .toList()) {
            stages.add(steps.stream().map(step -> step.to + " L" + step.level).collect(Collectors.joining(", ")));
        }
        return stages.size() == 1 ? "" : String.join(" → ", stages);
    }

    /** The evolutions of a species' default form, without the branches. */
    public static List<Evolution> mainSteps(String species) {
        return of(species, "").stream().filter(step -> !step.isBranch()).toList();
    }

    static boolean isFirstStage(String species) {
        return into(species).isEmpty();
    }

    private static Optional<Evolution> into(String species) {
        return Table.ALL.stream().filter(step -> step.to.equals(species)).findFirst();
    }
}
