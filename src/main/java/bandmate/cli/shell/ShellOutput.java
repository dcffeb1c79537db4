package bandmate.cli.shell;

import bandmate.band.layout.Track;
import bandmate.band.world.Ceremony;
import bandmate.command.Call;
import bandmate.command.Output;
import bandmate.pet.catalog.Listing;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.sprite.SpriteSource;
import bandmate.pet.store.Card;
import bandmate.pet.store.Dex;
import bandmate.terminal.tty.Ansi;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Prints a command's answer. In a terminal it also draws the pictures. */
final class ShellOutput implements Output {
    private final Console console;
    private final Call call;
    private boolean showsProgress;

    ShellOutput(Console console, Call call) {
        this.console = console;
        this.call = call;
    }

    @Override
    public void say(String line) {
        console.out().println(line);
    }

    @Override
    public void show(List<String> lines) {
        console.out().print(lines.stream().map(line -> line + "\n").collect(Collectors.joining()));
    }

    @Override
    public void warn(String line) {
        console.err().println(line);
    }

    /** A script gets only the first line of each download. */
    @Override
    public synchronized void progress(String line) {
        if (hasReader()) {
            console.err().print("\r" + Ansi.ERASE_LINE + line);
        } else if (!showsProgress && !line.isEmpty()) {
            warn(line);
        }
        showsProgress = !line.isEmpty();
    }

    @Override
    public boolean hasReader() {
        return console.isTerminal().getAsBoolean();
    }

    @Override
    public void showCard(Card card, Optional<Sprite> sprite) {
        sprite.flatMap(any -> InlineScene.open(console, call.settings()))
                .ifPresentOrElse(
                        screen -> InlineCard.draw(card, sprite.orElseThrow(), screen, this), () -> show(card.lines()));
    }

    @Override
    public void showDex(Dex dex, Function<Dex.Entry, Optional<Sprite>> art) {
        InlineScene.open(console, call.settings())
                .ifPresentOrElse(screen -> InlineDex.draw(dex, art, screen, call), () -> show(dex.lines()));
    }

    /** There is nothing to show if the art that it had has left the cache. */
    @Override
    public void playEvolution(Listing before, Listing after, String name) {
        InlineCeremony.play(
                console,
                call.settings(),
                after,
                Ceremony.ofEvolution(name, after.name(), 0),
                track -> call.services()
                        .catalog()
                        .read(before, SpriteSource::load)
                        .flatMap(track::morphFrom));
    }

    @Override
    public void playHatching(Listing pet) {
        InlineCeremony.play(console, call.settings(), pet, Ceremony.ofHatching(pet, 0), Track::hatching);
    }
}
