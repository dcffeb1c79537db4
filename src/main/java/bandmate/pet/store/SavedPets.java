package bandmate.pet.store;

import static java.util.Objects.requireNonNullElse;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.files.Folders;
import bandmate.base.files.PrivateFiles;
import bandmate.base.files.SafeFile;
import bandmate.base.json.FieldNames;
import bandmate.base.json.FormatVersion;
import bandmate.base.json.Json;
import bandmate.pet.model.Birth;
import bandmate.pet.model.Vitals;
import java.io.IOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The JSON file that holds the {@link PetCollection}. Fields that we do not know are kept. Version 1 had one
 * pet of each kind, and no levels; a bandmate of that time refuses a later version, and so cannot harm it.
 */
public record SavedPets(Path path, InstantSource clock) {
    private static final int VERSION = 2;
    /** Far more than every kind of pet takes, and more than an earlier release could write. */
    private static final int LIMIT_MB = 8;

    private static final long MAX_COUNT = 1_000_000_000_000L;

    private record Contents(
            @Nullable Object version,
            @Nullable Map<String, Entry> pets,
            @Nullable List<String> team,
            @Nullable Map<String, String> memberByProject,
            @Nullable EggsEntry eggs,
            @Nullable Map<String, String> idByChoice) {}

    private record Entry(
            @Nullable String nickname,
            @Nullable String personality,
            @Nullable String adopted,
            @Nullable Double mood,
            @Nullable Double energy,
            double turnsWatched,
            @Nullable Long lastSeen,
            @Nullable Double experience,
            @Nullable String day,
            double turnsThatDay,
            @Nullable List<String> kinds,
            @Nullable Birth birth,
            @Nullable String setBackFrom,
            @Nullable List<String> formerNicknames,
            @Nullable List<String> undoneKinds,
            boolean hatched) {}

    public static SavedPets in(Folders folders) {
        return new SavedPets(folders.state().resolve("pets.json"), InstantSource.system());
    }

    public Map<String, SavedPet> all() {
        return read().pets();
    }

    public PetCollection read() {
        return collectionIn(corrected(SafeFile.read(path, LIMIT_MB)));
    }

    /** A pet that was never saved is adopted today. */
    public SavedPet get(String id) {
        return read().get(id, clock.instant());
    }

    public void update(String id, UnaryOperator<SavedPet> change) {
        change(collection -> collection.withPet(id, clock.instant(), change));
    }

    /** The first change to a file of version 1 migrates all of it, in the same write, once a copy is safe. */
    public void change(UnaryOperator<PetCollection> change) {
        PrivateFiles.restrict(path);
        SafeFile.update(path, LIMIT_MB, stored -> {
            String text = corrected(stored);
            PetCollection before = collectionIn(text);
            PetCollection after = change.apply(before);
            Map<Object, Object> file =
                    new LinkedHashMap<>(Json.isBlank(text) ? Map.of() : Json.readObject(text, path.toString()));
            if (!Json.isBlank(text) && FormatVersion.in(text, path) < VERSION) {
                keepCopy(stored);
            }
            file.put(FormatVersion.KEY, VERSION);
            Map<Object, Object> entries = editable(file, "pets");
            after.pets().forEach((id, pet) -> write(pet, editable(entries, id)));
            if (!after.team().equals(before.team())) {
                file.put("team", after.team());
            }
            if (!after.memberByProject().isEmpty()) {
                file.put("memberByProject", after.memberByProject());
            }
            file.compute("idByChoice", (key, old) -> after.idByChoice().isEmpty() ? null : after.idByChoice());
            if (!after.eggs().equals(before.eggs())) {
                editable(file, "eggs").putAll(Json.readObject(Json.write(EggsEntry.of(after.eggs())), path.toString()));
            }
            return Json.writeIndented(file);
        });
    }

    private String corrected(String text) {
        return FieldNames.correct(Contents.class, text, path.toString());
    }

    public Path copyOfVersion1() {
        return path.resolveSibling("pets.v1.json");
    }

    private void keepCopy(String text) {
        Path copy = copyOfVersion1();
        try {
            SafeFile.replace(copy, text);
        } catch (IOException e) {
            throw new Problem("cannot keep a copy of the saved pets as " + copy, e);
        }
    }

    private static void write(SavedPet pet, Map<Object, Object> entry) {
        entry.put("nickname", pet.nickname());
        entry.put("personality", pet.personality());
        entry.put("adopted", pet.adopted().toString());
        entry.put("mood", Math.round(pet.vitals().mood() * 10) / 10.0);
        entry.put("energy", Math.round(pet.vitals().energy() * 1000) / 1000.0);
        entry.put("turnsWatched", pet.turnsWatched());
        entry.put("lastSeen", pet.lastSeen().getEpochSecond());
        entry.put("experience", pet.growth().experience());
        entry.put("day", pet.growth().day().toString());
        entry.put("turnsThatDay", pet.growth().turnsThatDay());
        entry.put("kinds", pet.lineage().kinds());
        pet.lineage().birth().ifPresent(birth -> entry.put("birth", birth));
        entry.compute(
                "setBackFrom",
                (key, old) ->
                        pet.growth().setBackFrom().map(LocalDate::toString).orElse(null));
        if (!pet.lineage().formerNicknames().isEmpty()) {
            entry.put("formerNicknames", pet.lineage().formerNicknames());
        }
        if (!pet.lineage().undoneKinds().isEmpty()) {
            entry.put("undoneKinds", pet.lineage().undoneKinds());
        }
        if (pet.lineage().hatched()) {
            entry.put("hatched", true);
        }
    }

    private static Map<Object, Object> editable(Map<Object, Object> parent, String key) {
        Map<Object, Object> child = new LinkedHashMap<>(parent.get(key) instanceof Map<?, ?> found ? found : Map.of());
        parent.put(key, child);
        return child;
    }

    private PetCollection collectionIn(String text) {
        if (Json.isBlank(text)) {
            return PetCollection.EMPTY;
        }
        FormatVersion.require(FormatVersion.in(text, path), VERSION, path);
        Contents contents = Json.read(Contents.class, text, path.toString());
        Map<String, SavedPet> pets = new LinkedHashMap<>();
        requireNonNullElse(contents.pets(), Map.<String, Entry>of())
                .forEach((id, entry) -> pets.put(id, petOf(id, entry)));

        return new PetCollection(
                pets,
                textsIn(contents.team()).stream()
                        .filter(id -> !id.isEmpty() && pets.containsKey(id))
                        .distinct()
                        .toList(),
                textsIn(contents.memberByProject()),
                contents.eggs() == null
                        ? Eggs.startingWith(pets.values())
                        : contents.eggs().read(path),
                textsIn(contents.idByChoice()));
    }

    private static Map<String, String> textsIn(@Nullable Map<String, String> map) {
        Map<String, String> texts = new LinkedHashMap<>(requireNonNullElse(map, Map.of()));
        texts.values().removeIf(Objects::isNull);
        return texts;
    }

    private static List<String> textsIn(@Nullable List<String> list) {
        return list == null ? List.of() : list.stream().filter(Objects::nonNull).toList();
    }

    private SavedPet petOf(String id, @Nullable Entry entry) {
        SavedPet fresh = SavedPet.adoptedAt(clock.instant(), id);
        if (entry == null) {
            return fresh;
        }
        try {
            long turns = count(entry.turnsWatched(), "turnsWatched", id);
            Instant lastSeen = entry.lastSeen() == null ? fresh.lastSeen() : Instant.ofEpochSecond(entry.lastSeen());
            LocalDate day = entry.day() == null ? SavedPet.dayOf(lastSeen) : LocalDate.parse(entry.day());
            return new SavedPet(
                    PlainText.of(requireNonNullElse(entry.nickname(), "")),
                    requireNonNullElse(entry.personality(), ""),
                    entry.adopted() == null ? fresh.adopted() : LocalDate.parse(entry.adopted()),
                    new Vitals(
                            requireNonNullElse(entry.mood(), Vitals.FRESH.mood()),
                            requireNonNullElse(entry.energy(), Vitals.FRESH.energy())),
                    turns,
                    lastSeen,
                    entry.experience() == null
                            ? Growth.fromTurns(turns, day)
                            : new Growth(
                                    count(entry.experience(), "experience", id),
                                    day,
                                    count(entry.turnsThatDay(), "turnsThatDay", id),
                                    Optional.ofNullable(entry.setBackFrom()).map(LocalDate::parse)),
                    lineageOf(id, entry));
        } catch (DateTimeException e) {
            throw new Problem(path + ": a date of '" + PlainText.fit(id, 60) + "' is wrong; write it as 2026-01-31");
        }
    }

    private Lineage lineageOf(String id, Entry entry) {
        List<String> kinds = requireNonNullElse(entry.kinds(), Lineage.ofNew(id).kinds());
        if (kinds.isEmpty() || kinds.stream().anyMatch(Objects::isNull)) {
            throw new Problem(path + ": the kinds of '" + PlainText.fit(id, 60) + "' must list at least one, as text");
        }
        if (!kinds.stream().allMatch(kind -> kind.equals(id) || kind.matches("(?s)/.*|[a-z0-9-]+"))) {
            throw new Problem(path + ": the kinds of '" + PlainText.fit(id, 60)
                    + "' must be like \"plink\", \"0094\" or a full path");
        }
        return new Lineage(
                kinds,
                Optional.ofNullable(entry.birth()),
                textsIn(entry.formerNicknames()),
                textsIn(entry.undoneKinds()),
                entry.hatched());
    }

    private long count(double value, String field, String id) {
        if (value < 0 || value > MAX_COUNT || value != Math.rint(value)) {
            throw new Problem(path + ": the " + field + " of '" + PlainText.fit(id, 60)
                    + "' must be a whole number, from 0 to a trillion");
        }
        return (long) value;
    }
}
