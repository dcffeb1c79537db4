package bandmate.band.runtime;

import bandmate.band.host.Block;
import bandmate.band.host.HostCapabilities;
import bandmate.base.PlainText;
import bandmate.base.concurrent.Worker;
import bandmate.command.Output;
import bandmate.pet.catalog.Listing;
import bandmate.pet.figure.CardPicture;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.store.Card;
import bandmate.pet.store.Dex;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Stream;

/** Collects one command's answer on the command's thread. The loop gives it once the command has ended. */
final class BandOutput implements Output {
    private static final int CARD_PICTURE_COLUMNS = 30;

    private static final int DEX_NAME_COLUMNS = 40;

    private enum Transfer {
        NONE,
        QUIET,
        SHOWN,
        CANCELLED
    }

    private final Notices notices;
    private final HostCapabilities host;
    private final Worker worker;
    private final AtomicReference<Transfer> download = new AtomicReference<>(Transfer.NONE);
    private final List<Runnable> answer = new ArrayList<>();
    private boolean isInSuspense;

    BandOutput(Notices notices, HostCapabilities host, Worker worker) {
        this.notices = notices;
        this.host = host;
        this.worker = worker;
    }

    /** Adds a step that the loop takes as part of the answer. */
    void add(Runnable step) {
        answer.add(step);
    }

    void answer() {
        answer.forEach(Runnable::run);
    }

    @Override
    public void say(String line) {
        add(() -> notices.tell(line));
    }

    @Override
    public void show(List<String> lines) {
        show(lines, Optional.empty());
    }

    private void show(List<String> lines, Optional<Placed> picture) {
        Block block = new Block(
                lines.stream()
                        .map(line ->
                                " ".repeat(line.length() - line.stripLeading().length()) + PlainText.of(line))
                        .toList(),
                picture);
        add(() -> notices.show(block));
    }

    @Override
    public void warn(String line) {
        say(line);
    }

    @Override
    public void progress(String line) {
        Transfer latest = line.isEmpty() ? Transfer.NONE : Transfer.SHOWN;
        download.updateAndGet(state -> state == Transfer.CANCELLED ? state : latest);
        worker.post(() -> {
            if (!isCancelled()) {
                notices.progress(line);
            }
        });
    }

    @Override
    public void noteQuietDownload() {
        download.compareAndSet(Transfer.NONE, Transfer.QUIET);
    }

    boolean isDownloading() {
        return showsProgress() || download.get() == Transfer.QUIET;
    }

    boolean showsProgress() {
        return download.get() == Transfer.SHOWN;
    }

    /** For the loop. Returns whether there was one, which can then no longer lead to a change. */
    boolean cancelDownload() {
        boolean wasUnderWay = download.compareAndSet(Transfer.SHOWN, Transfer.CANCELLED);
        if (wasUnderWay) {
            notices.progress("");
        }
        return wasUnderWay;
    }

    boolean isCancelled() {
        return download.get() == Transfer.CANCELLED;
    }

    @Override
    public boolean hasReader() {
        return true;
    }

    @Override
    public void showCard(Card card, Optional<Sprite> sprite) {
        List<String> lines = card.lines();
        show(
                lines,
                host.viewport()
                        .filter(any -> host.has(HostCapabilities.Feature.BLOCKS))
                        .flatMap(band -> sprite.flatMap(art ->
                                CardPicture.of(art, new Viewport(CARD_PICTURE_COLUMNS, lines.size(), band.cell())))));
    }

    /** Each block has a few pets side by side, and their lines in the same order. */
    @Override
    public void showDex(Dex dex, Function<Dex.Entry, Optional<Sprite>> art) {
        List<String> lines = dex.lines();
        Optional<Viewport> room = host.viewport()
                .filter(any -> host.has(HostCapabilities.Feature.BLOCKS))
                .map(band -> new Viewport(
                        band.columns() - DEX_NAME_COLUMNS, band.cell().defaultRows(), band.cell()));
        if (room.isEmpty()) {
            show(lines);
            return;
        }
        List<Placed> row = new ArrayList<>();
        int first = 0;
        for (int i = 0; i < dex.entries().size(); i++) {
            Optional<Placed> next =
                    art.apply(dex.entries().get(i)).flatMap(sprite -> CardPicture.standing(sprite, room.get()));
            if (i - first == room.get().rows()
                    || Stream.concat(row.stream(), next.stream())
                                    .mapToInt(Placed::endColumn)
                                    .sum()
                            > Math.max(0, room.get().columns())) {
                show(lines.subList(first, i), CardPicture.sideBySide(row));
                row.clear();
                first = i;
            }
            next.ifPresent(row::add);
        }
        show(lines.subList(first, lines.size()), CardPicture.sideBySide(row));
    }

    /** Every band plays it by itself, when it reads the saved pets. */
    @Override
    public void playEvolution(Listing before, Listing after, String name) {
        isInSuspense = true;
    }

    @Override
    public void playHatching(Listing pet) {
        isInSuspense = true;
    }

    /** Whether the answer would give away the ending of an animation. */
    boolean isInSuspense() {
        return isInSuspense;
    }
}
