package bandmate.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One step of an evolution line. Species are named as {@code --pet} accepts them.
 * @param fromForm the regional form that this step applies to, in lower case, or empty for the default form
 * @param toForm the regional form of the result, written the same way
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

    /** No pet evolves below this level. */
    public static final int LOWEST_LEVEL = 7;

    /**
     * The evolutions of a species. A form with none of its own uses those of the default form.
     */
    static List<Evolution> of(String species, String form) {
        List<Evolution> ofThisForm = new ArrayList<>();
        List<Evolution> ofDefaultForm = new ArrayList<>();
        for (Evolution step : Table.ALL) {
            if (step.from.equals(species) && (step.fromForm.isEmpty() || step.fromForm.equalsIgnoreCase(form))) {
                (step.fromForm.isEmpty() ? ofDefaultForm : ofThisForm).add(step);
            }
        }
        return ofThisForm.isEmpty() ? ofDefaultForm : ofThisForm;
    }

    /**
     * Describes the evolution line, such as "Gastly → Haunter 25 → Gengar 35", with every later branch. Empty if the species has no line.
     */
    public static String lineOf(String species) {
        List<String> stages = new ArrayList<>(List.of(species));
        String first = species;
        for (Optional<Evolution> step = into(first); step.isPresent(); step = into(first)) {
            stages.set(0, first + " " + step.get().level);
            first = step.get().from;
            stages.add(0, first);
        }
        for (List<Evolution> steps = of(species, "");
                !steps.isEmpty();
                steps = steps.stream().flatMap(step -> of(step.to, "").stream()).toList()) {
            stages.add(steps.stream().map(step -> step.to + " " + step.level).collect(Collectors.joining(", ")));
        }
        return stages.size() == 1 ? "" : String.join(" → ", stages);
    }

    private static Optional<Evolution> into(String species) {
        return Table.ALL.stream().filter(step -> step.to.equals(species)).findFirst();
    }
}
