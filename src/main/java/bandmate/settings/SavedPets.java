package bandmate.settings;

import bandmate.Problem;
import bandmate.behaviour.Vitals;
import bandmate.system.Folders;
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

/** Every pet that was ever adopted, in one JSON file. Fields that we do not know are kept. */
public record SavedPets(Path path, InstantSource clock) {
    public static SavedPets in(Folders folders) {
        return new SavedPets(folders.state().resolve("pets.json"), InstantSource.system());
    }

    public Map<String, SavedPet> all() {
        Json pets = parse(SafeFile.read(path)).object("pets");
        Map<String, SavedPet> all = new LinkedHashMap<>();
        pets.keys().forEach(key -> all.put(key, read(key, pets.object(key))));
        return all;
    }

    /** A pet that was never saved is adopted today. */
    public SavedPet get(String key) {
        return read(key, parse(SafeFile.read(path)).object("pets").object(key));
    }

    public void update(String key, UnaryOperator<SavedPet> change) {
        SafeFile.update(path, text -> {
            Json file = parse(text);
            Json pets = file.object("pets");
            Json entry = pets.object(key);
            SavedPet pet = change.apply(read(key, entry));
            entry.with("nickname", pet.nickname())
                    .with("personality", pet.personality())
                    .with("adopted", pet.adopted().toString())
                    .with("mood", Math.round(pet.vitals().mood() * 10) / 10.0)
                    .with("energy", Math.round(pet.vitals().energy() * 1000) / 1000.0)
                    .with("turnsWatched", pet.turnsWatched())
                    .with("lastSeen", pet.lastSeen().getEpochSecond());
            return file.with(FormatVersion.KEY, FormatVersion.CURRENT)
                    .with("pets", pets.with(key, entry))
                    .indented();
        });
    }

    private Json parse(String text) {
        Json file = text.isBlank() ? new Json() : Json.parse(text, path.toString());
        FormatVersion.require(file.number(FormatVersion.KEY, FormatVersion.CURRENT), path);
        return file;
    }

    private SavedPet read(String key, Json entry) {
        SavedPet fresh = SavedPet.adoptedAt(clock.instant());
        try {
            return new SavedPet(
                    PlainText.of(entry.text("nickname").orElse("")),
                    entry.text("personality").orElse(""),
                    entry.text("adopted").map(LocalDate::parse).orElse(fresh.adopted()),
                    new Vitals(
                            entry.number("mood", Vitals.FRESH.mood()), entry.number("energy", Vitals.FRESH.energy())),
                    (long) entry.number("turnsWatched", 0),
                    Instant.ofEpochSecond((long)
                            entry.number("lastSeen", (double) fresh.lastSeen().getEpochSecond())));
        } catch (DateTimeException e) {
            throw new Problem(path + ": a date of '" + key + "' is wrong", e);
        }
    }
}
