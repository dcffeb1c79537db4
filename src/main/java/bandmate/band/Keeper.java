package bandmate.band;

import bandmate.Problem;
import bandmate.behaviour.BrainKind;
import bandmate.behaviour.Cue;
import bandmate.behaviour.Nature;
import bandmate.behaviour.Observer;
import bandmate.behaviour.Pet;
import bandmate.behaviour.Repertoire;
import bandmate.behaviour.Traits;
import bandmate.behaviour.Vitals;
import bandmate.catalog.Catalog;
import bandmate.catalog.Download;
import bandmate.catalog.Listing;
import bandmate.catalog.PetRequest;
import bandmate.catalog.Variant;
import bandmate.settings.SavedPet;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.sprite.Sprite;
import bandmate.sprite.SpriteSource;
import bandmate.system.Background;
import bandmate.text.Words;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Decides which pet is in the band, fetches it, and keeps it saved. Our own pet stands in until another is ready. */
final class Keeper {
    /** What a pet's character is made from. When it changes, the pet is born again with the same art. */
    private record Makeup(String key, String personality, BrainKind brain) {}

    private final Supplies supplies;
    private final Loop loop;
    private final PetClock clock;
    private final News news;
    private final Diary diary;
    private final Optional<Trace> trace;
    private final Listing first;
    private Companion companion;
    private PetRequest wanted;
    private Makeup makeup;
    private SavedPet saved;
    private boolean standingIn;
    private int searches;

    /** Fails if the pet cannot be found, or its files are bad, before anything has been drawn. */
    Keeper(Supplies supplies, Loop loop, PetClock clock, News news) {
        this.supplies = supplies;
        this.loop = loop;
        this.clock = clock;
        this.news = news;
        this.diary = new Diary(supplies.savedPets(), problem -> loop.post(() -> news.report(problem)));
        this.wanted = settings().pet();
        Listing listing = supplies.catalog().find(wanted);
        Optional<Sprite> ready = supplies.catalog().read(listing, SpriteSource::load);
        this.trace = settings().given(Setting.TRACE).map(file -> new Trace(Path.of(file), news::report));
        this.standingIn = ready.isEmpty();
        Listing shown = standingIn ? Catalog.own(Variant.USUAL) : listing;
        this.saved = recall(shown);
        this.makeup = makeupOf(shown);
        this.companion = bear(shown, ready.orElseGet(() -> shown.art().get().load()), startingVitals(), 0);
        this.first = listing;
    }

    /** Sends for the pet, if another is standing in for it. */
    void open() {
        if (standingIn) {
            fetch(first, () -> {});
        }
    }

    private Settings settings() {
        return supplies.settings().current();
    }

    Companion companion() {
        return companion;
    }

    String name() {
        return saved.nickname().isEmpty() ? companion.listing().name() : saved.nickname();
    }

    String describe() {
        return name() + " feels " + Words.of(companion.pet().emotion()) + ": "
                + saved.after(companion.pet().vitals(), 0, saved.lastSeen()).describe() + ".";
    }

    /** Switches to a pet that the user has just named, and keeps it for next time. */
    void adopt(PetRequest request) {
        Listing listing = supplies.catalog().find(request);
        fetch(listing, () -> {
            try {
                supplies.settings().adopt(listing.request());
                wanted = settings().pet();
                supplies.inbox().roster().wakeOthers();
            } catch (Problem problem) {
                news.report(new Problem("the choice is not kept: " + problem.getMessage()));
            }
        });
    }

    /** Brings the pet into line with settings that have changed. */
    void reconsider() {
        if (!settings().pet().equals(wanted)) {
            wanted = settings().pet();
            fetch(supplies.catalog().find(wanted), () -> {});
            return;
        }
        saved = recall(companion.listing());
        if (!makeupOf(companion.listing()).equals(makeup)) {
            replace(companion.listing(), companion.sprite(), companion.pet().vitals());
        }
    }

    /** Only the latest search counts. {@code onArrival} runs just before the pet comes on. */
    private void fetch(Listing listing, Runnable onArrival) {
        int search = ++searches;
        AtomicReference<String> progress = new AtomicReference<>("");
        Runnable showProgress =
                loop.coalesced(() -> ifLatest(search, () -> news.progress(String.valueOf(progress.get()))));
        Download download = supplies.downloads().apply(settings(), text -> {
            progress.set(text);
            showProgress.run();
        });
        Background.start("fetch", () -> {
            try {
                Sprite sprite = supplies.catalog().obtain(listing, SpriteSource::load, download);
                String credits =
                        "".equals(progress.get()) ? "" : listing.credits().get().describe(listing.name());
                loop.post(() -> ifLatest(search, () -> {
                    onArrival.run();
                    welcome(listing, sprite, credits);
                }));
            } catch (Problem problem) {
                loop.post(() -> ifLatest(search, () -> {
                    news.progress("");
                    news.report(problem);
                }));
            }
        });
    }

    private void ifLatest(int search, Runnable work) {
        if (search == searches) {
            work.run();
        }
    }

    private void welcome(Listing listing, Sprite sprite, String credits) {
        save();
        standingIn = false;
        saved = recall(listing);
        replace(listing, sprite, startingVitals());
        save();
        companion.pet().notice(Cue.START);
        news.progress("");
        if (!credits.isEmpty()) {
            news.tell(credits);
        }
    }

    private void replace(Listing listing, Sprite sprite, Vitals vitals) {
        makeup = makeupOf(listing);
        companion = bear(listing, sprite, vitals, companion.pet().pose().position());
    }

    private SavedPet recall(Listing listing) {
        SavedPet stored = diary.recall(listing.key());
        SavedPet named = standingIn ? stored : stored.namedBy(settings());
        if (!named.equals(stored)) {
            diary.name(listing.key(), settings());
        }
        return named;
    }

    private Makeup makeupOf(Listing listing) {
        return new Makeup(listing.key(), saved.personality(), settings().choice(Setting.BRAIN, BrainKind.class));
    }

    /** A seed promises the same life again, which yesterday's mood would spoil. */
    private Vitals startingVitals() {
        return settings().seed().isPresent()
                ? Vitals.FRESH
                : saved.vitalsAt(supplies.savedPets().clock().instant());
    }

    private Companion bear(Listing listing, Sprite sprite, Vitals vitals, double position) {
        Repertoire repertoire = sprite.repertoire();
        Traits traits = Traits.of(listing.species(), makeup.personality(), repertoire);
        long birth = clock.now();
        Pet pet = new Pet(
                new Nature(repertoire, traits, makeup.brain().create()),
                vitals,
                settings().seed().orElseGet(System::nanoTime),
                age -> clock.timeOfDay(birth + age),
                trace.map(file -> file.from(birth)).orElse(Observer.NOBODY));
        return new Companion(listing, sprite, pet, birth, position);
    }

    void countTurn() {
        if (!standingIn) {
            saved = saved.after(saved.vitals(), 1, saved.lastSeen());
            diary.countTurn(makeup.key());
            save();
        }
    }

    void save() {
        if (!standingIn) {
            diary.save(makeup.key(), companion.pet().vitals());
        }
    }

    void close() {
        save();
        diary.close();
    }
}
