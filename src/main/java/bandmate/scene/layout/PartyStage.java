package bandmate.scene.layout;

import bandmate.behaviour.Emotion;
import bandmate.scene.Caption;
import bandmate.scene.Phrase;
import bandmate.scene.Scene;
import bandmate.scene.Text;
import bandmate.scene.Viewport;
import bandmate.scene.figure.Figures;
import bandmate.sprite.Sprite;
import bandmate.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The layout for a party. Each creature has a track of its own, with its label on the last row. A caption stands at
 * the left only while there is more to say than the labels do.
 */
public final class PartyStage implements Layout {
    private static final int LEAST_CAPTION_COLUMNS = 12;
    private static final int MOST_CAPTION_COLUMNS = 30;

    /** A creature to make room for. {@code id} is for its picture. */
    public record Entrant(String id, Figures figures) {}

    /** Columns of the labels' row. The last one stays blank. */
    private record Span(int start, int end) {
        int room() {
            return end - start - 1;
        }
    }

    private record Words(Caption caption, List<Text> beside, List<Span> spans, List<String> labels) {}

    private final int rows;
    private final int captionColumns;
    private final List<Track> tracks = new ArrayList<>();
    private final List<Span> lanes = new ArrayList<>();
    private @Nullable Words words;

    /** The entrants must {@link #fit}. */
    public PartyStage(List<Entrant> entrants, Viewport viewport, boolean withCaption) {
        this.rows = viewport.rows();
        int spare = viewport.columns()
                - columnsFor(entrants.stream().map(Entrant::figures).toList(), viewport);
        this.captionColumns = withCaption
                ? Math.max(
                        LEAST_CAPTION_COLUMNS,
                        Math.min(MOST_CAPTION_COLUMNS, spare - 1 - entrants.size() * Track.PADDING))
                : 0;
        int start = withCaption ? captionColumns + 1 : 0;
        spare -= start;
        for (int i = 0; i < entrants.size(); i++) {
            Entrant entrant = entrants.get(i);
            int share = spare * (i + 1) / entrants.size() - spare * i / entrants.size();
            int end = start + Track.pictureColumns(entrant.figures(), viewport.cell()) + share;
            tracks.add(new Track(entrant.id(), entrant.figures(), viewport.cell(), rows - 1, start, end));
            lanes.add(new Span(start, end));
            start = end;
        }
    }

    /** Empty where the rows are too few for a picture over a label. */
    public static Optional<Figures> figuresOf(Sprite sprite, Viewport viewport) {
        return viewport.caption() == Viewport.CaptionPlace.BESIDE
                ? Figures.of(sprite, viewport.cell(), viewport.rows() - 1)
                : Optional.empty();
    }

    public static boolean fit(List<Figures> creatures, Viewport viewport, boolean withCaption) {
        return columnsFor(creatures, viewport) + (withCaption ? LEAST_CAPTION_COLUMNS + 1 : 0) <= viewport.columns();
    }

    private static int columnsFor(List<Figures> creatures, Viewport viewport) {
        int columns = 0;
        for (Figures figures : creatures) {
            columns += Track.pictureColumns(figures, viewport.cell());
        }
        return columns;
    }

    @Override
    public Track track(int creature) {
        return tracks.get(creature);
    }

    /** A label keeps under its creature, as far as its span allows. */
    @Override
    public Scene backdrop(Emotion emotion, Caption caption) {
        // Objects.equals stops at the same object, where a record would compare its fields.
        if (words == null || !Objects.equals(words.caption(), caption)) {
            words = layOut(caption);
        }
        List<Text> texts = new ArrayList<>(words.beside());
        for (int i = 0; i < tracks.size(); i++) {
            Span span = words.spans().get(i);
            String label = words.labels().get(i);
            int width = PlainText.width(label);
            int column = Math.max(
                    span.start(),
                    Math.min(span.start() + span.room() - width, tracks.get(i).middle() - width / 2));
            Phrase phrase = caption.labels().get(i);
            if (width > 0) {
                texts.add(new Text(rows - 1, column, label, phrase.style(), phrase.subject()));
            }
        }
        return new Scene(rows, List.of(), texts);
    }

    private Words layOut(Caption caption) {
        List<Span> spans = new ArrayList<>(lanes);
        for (int i = 0; i < spans.size(); i++) {
            if (caption.labels().get(i).style() == Text.Style.URGENT) {
                widen(spans, i, caption.labels());
            }
        }
        List<String> labels = new ArrayList<>();
        for (int i = 0; i < spans.size(); i++) {
            labels.add(caption.labels().get(i).within(spans.get(i).room()));
        }
        List<Text> beside = List.of();
        if (captionColumns > 0) {
            CaptionLayout layout = new CaptionLayout(caption, captionColumns, rows);
            beside = layout.at(rows - layout.rows(), 0);
        }
        return new Words(caption, beside, spans, labels);
    }

    /** A label that waits borrows what it lacks from its neighbours, as long as each can still say its least. */
    private static void widen(List<Span> spans, int index, List<Phrase> labels) {
        int fromLeft = lendable(spans, index - 1, labels);
        int fromRight = lendable(spans, index + 1, labels);
        Span own = spans.get(index);
        int lacking =
                Math.max(0, PlainText.width(labels.get(index).within(own.room() + fromLeft + fromRight)) - own.room());
        int left = Math.min(fromLeft, Math.max(lacking / 2, lacking - fromRight));
        Span wider = new Span(own.start() - left, own.end() + lacking - left);
        spans.set(index, wider);
        if (index > 0) {
            spans.set(index - 1, new Span(spans.get(index - 1).start(), wider.start()));
        }
        if (index + 1 < spans.size()) {
            spans.set(index + 1, new Span(wider.end(), spans.get(index + 1).end()));
        }
    }

    private static int lendable(List<Span> spans, int index, List<Phrase> labels) {
        if (index < 0 || index >= spans.size() || labels.get(index).style() == Text.Style.URGENT) {
            return 0;
        }
        int room = spans.get(index).room();
        return Math.max(
                0, Math.min(room / 2, room - PlainText.width(labels.get(index).shortest())));
    }
}
