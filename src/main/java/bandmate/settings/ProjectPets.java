package bandmate.settings;

import static java.util.Objects.requireNonNullElse;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.files.PrivateFiles;
import bandmate.base.files.SafeFile;
import bandmate.base.json.FieldNames;
import bandmate.base.json.FormatVersion;
import bandmate.base.json.Json;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import bandmate.pet.catalog.Variant;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The projects that have a pet of their own, by folder, in one JSON file. A file that cannot be read is never overwritten. */
public record ProjectPets(Path path) {
    private static final int VERSION = 1;
    private static final String PROJECTS = "projects";

    private record Contents(
            @Nullable Object version, @Nullable Map<String, Entry> projects) {}

    private record Entry(
            @Nullable String pet,
            int form,
            boolean shiny,
            boolean female,
            @Nullable String individual) {}

    /** A pet in whatever style the settings ask for. */
    public record Choice(String pet, Variant variant, String individual) {
        static Choice of(PetRequest pet) {
            return new Choice(pet.pet(), pet.variant(), pet.individual());
        }

        public PetRequest in(Style style) {
            return new PetRequest(pet, variant, style, individual);
        }
    }

    public static ProjectPets beside(ConfigFile config) {
        return new ProjectPets(config.path().resolveSibling("projects.json"));
    }

    public Map<String, Choice> read() {
        return choicesIn(SafeFile.read(path));
    }

    private String corrected(String text) {
        return FieldNames.correct(Contents.class, text, path.toString());
    }

    private Map<String, Choice> choicesIn(String stored) {
        String text = corrected(stored);
        Map<String, Choice> choices = new TreeMap<>();
        if (Json.isBlank(text)) {
            return choices;
        }
        FormatVersion.require(FormatVersion.in(text, path), VERSION, path);
        requireNonNullElse(Json.read(Contents.class, text, path.toString()).projects(), Map.<String, Entry>of())
                .forEach((folder, entry) -> choices.put(checked(folder), choiceOf(folder, entry)));
        return choices;
    }

    private String checked(String folder) {
        if (!folder.startsWith("/")) {
            throw new Problem(path + ": '" + PlainText.fit(folder, 60) + "' must be a folder's full path");
        }
        return new File(folder).getPath();
    }

    private Choice choiceOf(String folder, @Nullable Entry entry) {
        if (entry == null || entry.pet() == null || entry.pet().isBlank() || entry.form() < 0 || entry.form() > 9999) {
            throw new Problem(path + ": '" + PlainText.fit(folder, 60)
                    + "' needs a \"pet\", and a \"form\" from 0 to 9999 if any");
        }
        return new Choice(
                entry.pet().strip(),
                new Variant(entry.form(), entry.shiny(), entry.female()),
                requireNonNullElse(entry.individual(), ""));
    }

    /** With no pet, the project goes back to the usual one. */
    public void change(String folder, Optional<PetRequest> pet) {
        PrivateFiles.restrict(path);
        SafeFile.update(path, text -> changed(text, folder, pet));
    }

    private String changed(String text, String folder, Optional<PetRequest> pet) {
        choicesIn(text); // Fails if the file is broken.
        Map<String, Object> file =
                Json.isBlank(text) ? new LinkedHashMap<>() : Json.readObject(corrected(text), path.toString());
        Map<Object, Object> projects =
                new LinkedHashMap<>(file.get(PROJECTS) instanceof Map<?, ?> found ? found : Map.of());
        projects.keySet().removeIf(key -> checked(key.toString()).equals(checked(folder)));
        pet.ifPresent(request -> projects.put(
                checked(folder),
                new Entry(
                        request.pet(),
                        request.variant().form(),
                        request.variant().shiny(),
                        request.variant().female(),
                        request.individual())));
        file.put(FormatVersion.KEY, VERSION);
        file.put(PROJECTS, projects);
        return Json.writeIndented(file);
    }
}
