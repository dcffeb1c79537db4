package bandmate.pet.store;

import static java.util.Objects.requireNonNullElse;

import bandmate.base.Problem;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The eggs as the saved pets' file has them. */
record EggsEntry(
        long daysOfUse,
        @Nullable String lastDayOfUse,
        @Nullable String lastFound,
        long waiting,
        long hatched,
        long seed,
        @Nullable String lastHatched) {
    static EggsEntry of(Eggs eggs) {
        return new EggsEntry(
                eggs.daysOfUse(),
                eggs.lastDayOfUse().toString(),
                eggs.lastFound().map(LocalDate::toString).orElse(null),
                eggs.waiting(),
                eggs.hatched(),
                eggs.seed(),
                eggs.lastHatched());
    }

    Eggs read(Path file) {
        if (daysOfUse < 0 || waiting < 0 || hatched < 0) {
            throw new Problem(file + ": a count under \"eggs\" is below 0");
        }
        try {
            return new Eggs(
                    daysOfUse,
                    lastDayOfUse == null ? LocalDate.EPOCH : LocalDate.parse(lastDayOfUse),
                    Optional.ofNullable(lastFound).map(LocalDate::parse),
                    waiting,
                    hatched,
                    seed,
                    requireNonNullElse(lastHatched, ""));
        } catch (DateTimeException e) {
            throw new Problem(file + ": a date under \"eggs\" is wrong; write it as 2026-01-31");
        }
    }
}
