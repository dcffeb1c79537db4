package bandmate.command;

import bandmate.base.files.Checkout;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Download;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Species;
import bandmate.pet.catalog.Style;
import bandmate.pet.catalog.Variant;
import bandmate.pet.model.Birth;
import bandmate.pet.model.Traits;
import bandmate.pet.sprite.Formats;
import bandmate.pet.sprite.SpriteSource;
import bandmate.pet.store.Card;
import bandmate.pet.store.SavedPet;
import bandmate.settings.LiveSettings;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Finds the pets that a command is about, and fetches their art. */
public record PetLookup(Call call) {
    private Catalog catalog() {
        return call.services().catalog();
    }

    /** The saved pet that the request names, or a new one. */
    public Listing find(PetRequest request) {
        return call.services().finder().find(request, quietDownload());
    }

    /** The pet that the words describe in full. Only a flag adds to them. */
    public Listing named(String words) {
        Variant flags = call.typed().settings().pet().variant();
        PetRequest typed = PetRequest.typed(words, call.settings().get(Setting.STYLE));
        return find(new PetRequest(
                typed.pet(),
                new Variant(flags.form(), flags.shiny() || typed.variant().shiny(), flags.female()),
                typed.style()));
    }

    /** The pets that the words name, or else the {@link #subjects}. */
    public List<Listing> allNamed() {
        return call.typed().words().isEmpty()
                ? subjects()
                : namesIn(call.typed().words()).stream()
                        .map(name -> call.given().with(Setting.PET, name, Settings.Source.FLAG, "the pet's name"))
                        .map(given -> find(given.over(call.services().choices().readConfig())
                                .pet()))
                        .toList();
    }

    /** Each word is a pet, but "mr mime", "shiny eevee" and "alolan vulpix" are each one. */
    public List<String> namesIn(List<String> words) {
        String joined = String.join(" ", words);
        String name = PetRequest.typed(joined, Style.SKY).pet();
        boolean isOne = (Species.find(name).isPresent() && !name.matches("\\d+ [\\d ]+"))
                || (words.stream().filter(catalog()::knows).count() == 1
                        && (Catalog.mayNameAForm(name) || !name.equals(joined)));
        return isOne ? List.of(joined) : words;
    }

    /** The pet that was typed, or else the {@link #current} ones. */
    public List<Listing> subjects() {
        boolean isTyped = Setting.WHICH_PET.stream()
                .anyMatch(setting -> call.typed().settings().source(setting) == Settings.Source.FLAG);
        return isTyped ? List.of(find(settingsHere(call.given()).pet())) : current();
    }

    /** The pets that the band shows, or else the one that a band here would show. */
    public List<Listing> current() {
        List<Listing> shown = call.caller().here().pets().stream()
                .map(pet -> catalog().withForms(pet, quietDownload()))
                .toList();
        return shown.isEmpty()
                ? List.of(find(settingsHere(call.caller().given()).pet()))
                : shown;
    }

    /** With the pet of the project that we run in, unless a flag or variable names one. */
    private Settings settingsHere(Settings given) {
        if (given.source(Setting.PET) != Settings.Source.DEFAULT) {
            return call.withStored(given);
        }
        LiveSettings live = new LiveSettings(given, call.services().choices().read());
        String folder = call.caller().here().folder();
        return live.forSlot(live.slotOf(folder, Checkout.around(folder)));
    }

    /** It needs no download. A nickname or personality in the settings counts if they name this pet. */
    public Card cardOf(Listing pet) {
        Settings settings = call.typed()
                .settings()
                .without(Setting.WHICH_PET)
                .over(call.caller().given())
                .over(call.services().choices().readConfig());
        SavedPet stored = call.services().savedPets().get(pet.id());
        boolean isNamed = settings.get(Setting.PET).equalsIgnoreCase(Catalog.RANDOM)
                || call.services()
                        .finder()
                        .findChosen(settings.pet())
                        .filter(named -> named.id().equals(pet.id()))
                        .isPresent();
        SavedPet saved = isNamed ? settings.withNames(stored) : stored;
        Birth birth = saved.lineage()
                .birth()
                .or(() -> catalog().read(pet, SpriteSource::repertoire).map(clips -> Birth.of(pet.species(), clips)))
                .orElse(new Birth(pet.species(), false, false, false));
        return new Card(
                pet, saved, Traits.of(birth, saved.personality()), catalog().knownEvolutionsOf(pet), call.now());
    }

    /** Reads a pet. If it has to be fetched first, the user sees the progress and then the credits. */
    public <T> T obtain(Listing pet, Function<SpriteSource, T> reading) {
        return catalog().read(pet, reading).orElseGet(() -> {
            fetch(pet);
            call.caller().output().warn(pet.credits().get().inBrief(pet.name()));
            return reading.apply(pet.art().get());
        });
    }

    /** Proves that a pet can be shown, before it is saved as a choice. */
    public Listing load(Listing pet) {
        if (catalog().read(pet, SpriteSource::load).isEmpty()) {
            fetch(pet);
        }
        call.caller().requireWanted();
        catalog().keepArt(pet);
        return pet;
    }

    /** As {@link #load}, but it does not fail for want of a network. A band fetches the pet later. */
    public Listing loadOrPostpone(Listing pet) {
        try {
            return load(pet);
        } catch (Download.Failed offline) {
            call.caller()
                    .output()
                    .warn(pet.name() + " could not be downloaded now, and will be when it is first shown.");
            return pet;
        }
    }

    /** Returns what went wrong with the portraits and credits, if anything. */
    public Optional<String> fetch(Listing pet) {
        Output output = call.caller().output();
        try {
            return call.services()
                    .downloads()
                    .apply(call.settingsEvenIfBroken(), output::progress)
                    .into(catalog().cache(), pet.artKey().orElseThrow());
        } finally {
            output.progress("");
        }
    }

    public Download quietDownload() {
        return call.services()
                .downloads()
                .apply(
                        call.settingsEvenIfBroken(),
                        progress -> call.caller().output().noteQuietDownload());
    }

    /** Says who drew a pet that the user has just got, and who else is in its set. Our own pets need no credit. */
    public void credit(Listing pet) {
        boolean hasCredits = catalog().read(pet, SpriteSource::repertoire).isPresent()
                && !pet.credits().get().artists().isEmpty();
        if (hasCredits && (pet.artKey().isPresent() || pet.isFromPath())) {
            call.say(pet.credits().get().inBrief(pet.name()));
        }
        if (pet.isFromPath()) {
            Formats.describeOthers(pet.art().get()).ifPresent(call::say);
        }
    }
}
