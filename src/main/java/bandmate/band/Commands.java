package bandmate.band;

import bandmate.behaviour.Cue;
import bandmate.catalog.PetRequest;
import bandmate.catalog.Variant;
import bandmate.settings.Settings;
import bandmate.text.PlainText;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** What can be typed at the prompt, or after /bandmate. */
final class Commands {
    static final List<String> WORDS = List.of("poke", "stroke", "pet", "status", "help", "quit");

    private static final List<String> HELP = List.of(
            "poke        poke the pet",
            "stroke      stroke it",
            "pet NAME    adopt another: a Pokémon, plink, random or a path; 'pet shiny NAME' too",
            "status      how it feels, and how long you have had it",
            "quit        leave; Ctrl+C and Ctrl+D do too");

    private final Keeper keeper;
    private final News news;
    private final Supplier<Settings> settings;
    private final Runnable quit;

    Commands(Keeper keeper, News news, Supplier<Settings> settings, Runnable quit) {
        this.keeper = keeper;
        this.news = news;
        this.settings = settings;
        this.quit = quit;
    }

    void run(String line) {
        String[] words = line.strip().split("\\s+", 2);
        switch (words[0].toLowerCase(Locale.ROOT)) {
            case "" -> {}
            case "poke" -> touch(Cue.POKE);
            case "stroke" -> touch(Cue.STROKE);
            case "pet" -> adopt(words.length > 1 ? words[1] : "");
            case "status" -> news.tell(keeper.describe());
            case "help", "?" -> HELP.forEach(news::tell);
            case "quit", "exit" -> quit.run();
            default -> news.tell("There is no command '" + PlainText.fit(words[0], 30) + "'. Try help.");
        }
    }

    private void touch(Cue cue) {
        keeper.companion().pet().notice(cue);
        keeper.save();
    }

    private void adopt(String typed) {
        if (typed.isEmpty()) {
            news.tell("Say which, as in 'pet gengar'. To pet the one you have, stroke it.");
            return;
        }
        String name = typed.replaceFirst("(?i)^shiny\\s+", "");
        keeper.adopt(new PetRequest(
                name.replaceFirst("^([\"'])(.+)\\1$", "$2"),
                new Variant(0, !name.equals(typed), false),
                settings.get().pet().style()));
    }
}
