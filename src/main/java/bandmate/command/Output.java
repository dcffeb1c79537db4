package bandmate.command;

import bandmate.pet.catalog.Listing;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.store.Card;
import bandmate.pet.store.Dex;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Where a command's answer goes. The words are the same everywhere, and each place adds the pictures that it can draw. */
public interface Output {
    /** One sentence, or one line of JSON. */
    void say(String line);

    /** Lines that belong together, such as a table. */
    void show(List<String> lines);

    /** A line that is no part of the answer. A shell prints it on standard error. */
    void warn(String line);

    /** Replaces the last such line. An empty one ends the download. Any thread may call it. */
    void progress(String line);

    /** A download is under way whose progress would give an ending away. Any thread may call it. */
    default void noteQuietDownload() {}

    /** Whether a person reads the answer, and not a script. */
    boolean hasReader();

    void showCard(Card card, Optional<Sprite> sprite);

    void showDex(Dex dex, Function<Dex.Entry, Optional<Sprite>> art);

    /** What is said after this waits for the animation's reveal. {@code name} is what the pet was called before. */
    void playEvolution(Listing before, Listing after, String name);

    /** As {@link #playEvolution}. */
    void playHatching(Listing pet);
}
