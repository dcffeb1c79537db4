package bandmate.store;

import static java.util.Objects.requireNonNullElse;

import bandmate.Problem;
import bandmate.behaviour.Vitals;
import bandmate.system.Folders;
import bandmate.system.FormatVersion;
import bandmate.system.SafeFile;
import bandmate.text.Json;
import bandmate.text.PlainText;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Every pet that was ever adopted, in one JSON file. Fields that we do not know are kept. */
public record SavedPets(Path path, InstantSource clock) {
    private record Stamp(int version) {}

    private record Contents(@Nullable Map<String, Entry> pets) {}

    private record Entry(
            @Nullable String nickname,
            @Nullable String personality,
            @Nullable String adopted,
            @Nullable Double mood,
            @Nullable Double energy,
            long turnsWatched,
            @Nullable Long lastSeen) {}

    public static SavedPets in(Folders folders) {
        return new SavedPets(folders.state().resolve("pets.json"), InstantSource.system());
    }

    public Map<String, SavedPet> all() {
        return petsIn(SafeFile.read(path));
    }

    /** A pet that was never saved is adopted today. */
    public SavedPet get(String key) {
        return all().getOrDefault(key, SavedPet.adoptedAt(clock.instant()));
    }

    public void update(String key, UnaryOperator<SavedPet> change) {
        SafeFile.update(path, text -> {
            SavedPet pet = change.apply(petsIn(text).getOrDefault(key, SavedPet.adoptedAt(clock.instant())));
            Map<Object, Object> file =
                    new LinkedHashMap<>(text.isBlank() ? Map.of() : Json.readObject(text, path.toString()));
            file.put(FormatVersion.KEY, FormatVersion.CURRENT);
            Map<Object, Object> entry = editable(editable(file, "pets"), key);
            entry.put("nickname", pet.nickname());
            entry.put("personality", pet.personality());
            entry.put("adopted", pet.adopted().toString());
            entry.put("mood", Math.round(pet.vitals().mood() * 10) / 10.0);
            entry.put("energy", Math.round(pet.vitals().energy() * 1000) / 1000.0);
            entry.put("turnsWatched", pet.turnsWatched());
            entry.put("lastSeen", pet.lastSeen().getEpochSecond());
            return Json.writeIndented(file);
        });
    }

    private static Map<Object, Object> editable(Map<Object, Object> parent, String key) {
        Map<Object, Object> child = new LinkedHashMap<>(parent.get(key) instanceof Map<?, ?> found ? found : Map.of());
        parent.put(key, child);
        return child;
    }

    private Map<String, SavedPet> petsIn(String text) {
        Map<String, SavedPet> pets = new LinkedHashMap<>();
        if (!text.isBlank()) {
            // A newer file may have another shape, so its version is read by itself.
            FormatVersion.require(Json.read(Stamp.class, text, path.toString()).version(), path);
            Map<String, Entry> entries = requireNonNullElse(
                    Json.read(Contents.class, text, path.toString()).pets(), Map.of());
            entries.forEach((key, entry) -> pets.put(key, petOf(key, entry)));
        }
        return pets;
    }

    private SavedPet petOf(String key, @Nullable Entry entry) {
        SavedPet fresh = SavedPet.adoptedAt(clock.instant());
        if (entry == null) {
            return fresh;
        }
        try {
            return new SavedPet(
                    PlainText.of(requireNonNullElse(entry.nickname(), "")),
                    requireNonNullElse(entry.personality(), ""),
                    entry.adopted() == null ? fresh.adopted() : LocalDate.parse(entry.adopted()),
                    new Vitals(
                            requireNonNullElse(entry.mood(), Vitals.FRESH.mood()),
                            requireNonNullElse(entry.energy(), Vitals.FRESH.energy())),
                    entry.turnsWatched(),
                    entry.lastSeen() == null ? fresh.lastSeen() : Instant.ofEpochSecond(entry.lastSeen()));
        } catch (DateTimeException e) {
            throw new Problem(path + ": a date of '" + key + "' is wrong", e);
        }
    }
}
