package bandmate.band.layout;

import bandmate.base.PlainText;
import bandmate.pet.figure.Figures;
import bandmate.pet.model.Face;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Text;
import bandmate.terminal.scene.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The layout for a party. Each creature has its own track, with its label on the last row. A caption is shown at the left only when there is text that the labels do not cover.
 */
public final class PartyStage implements Layout {
    private static final int MIN_CAPTION_COLUMNS = 12;
    private static final int MAX_CAPTION_COLUMNS = 30;

    /**
     * A creature to lay out. {@code id} becomes the id of its picture.
     */
    public record Entrant(String id, Figures figures) {}

    /**
     * A range of columns in the label row. The last column stays blank.
     */
    private record Span(int start, int end) {
        int room() {
            return end - start - 1;
        }
    }

    private record TextLayout(Caption caption, List<Text> beside, List<Span> spans, List<String> labels) {}

    private final int rows;
    private final int captionColumns;
    private final List<Track> tracks = new ArrayList<>();
    private final List<Span> lanes = new ArrayList<>();
    private @Nullable TextLayout textLayout;

    /** The caller must first check that the creatures {@link #fit}. With no caption, any news shares the last label's columns. */
    public PartyStage(List<Entrant> entrants, Viewport viewport, boolean withCaption) {
        this(entrants, viewport, withCaption ? captionColumnsFor(entrants, viewport) : 0, 0);
    }

    /** The lanes begin at the column {@code left}, or after the caption. */
    private PartyStage(List<Entrant> entrants, Viewport viewport, int captionColumns, int left) {
        this.rows = viewport.rows();
        this.captionColumns = captionColumns;
        int start = captionColumns > 0 ? captionColumns + 1 : left;
        int spare = spareColumns(entrants, viewport) - start;
        for (int i = 0; i < entrants.size(); i++) {
            Entrant entrant = entrants.get(i);
            int share = spare * (i + 1) / entrants.size() - spare * i / entrants.size();
            int end = start + Track.pictureColumns(entrant.figures(), viewport.cell()) + share;
            tracks.add(new Track(entrant.id(), entrant.figures(), viewport.cell(), rows - 1, start, end));
            lanes.add(new Span(start, end));
            start = end;
        }
    }

    /** A party that leaves the columns before this one alone. */
    static PartyStage from(int column, List<Entrant> entrants, Viewport viewport) {
        return new PartyStage(entrants, viewport, 0, column);
    }

    private static int captionColumnsFor(List<Entrant> entrants, Viewport viewport) {
        int spare = spareColumns(entrants, viewport) - 1 - entrants.size() * Track.PADDING;
        return Math.max(MIN_CAPTION_COLUMNS, Math.min(MAX_CAPTION_COLUMNS, spare));
    }

    private static int spareColumns(List<Entrant> entrants, Viewport viewport) {
        return viewport.columns()
                - columnsFor(entrants.stream().map(Entrant::figures).toList(), viewport);
    }

    /**
     * Returns empty if there are too few rows for a picture above a label.
     */
    public static Optional<Figures> figuresOf(Sprite sprite, Viewport viewport) {
        return viewport.caption() == Viewport.CaptionPlace.BESIDE
                ? Figures.of(sprite, viewport.cell(), viewport.rows() - 1)
                : Optional.empty();
    }

    public static boolean fit(List<Figures> creatures, Viewport viewport, boolean withCaption) {
        return columnsFor(creatures, viewport) + (withCaption ? MIN_CAPTION_COLUMNS + 1 : 0) <= viewport.columns();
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

    @Override
    public Scene backdrop(Face face, Caption caption) {
        return new Scene(rows, List.of(), textsOf(caption));
    }

    /** The labels alone, for a band whose caption is laid out elsewhere. */
    List<Text> labelsOf(Caption caption) {
        return textsOf(new Caption(List.of(), 0, "", caption.labels()));
    }

    /** Centres each label under its creature, as far as the label's span allows. */
    private List<Text> textsOf(Caption caption) {
        // Objects.equals returns at once for the same instance, whereas a record's equals compares every field.
        if (textLayout == null || !Objects.equals(textLayout.caption(), caption)) {
            textLayout = layOut(caption);
        }
        List<Text> texts = new ArrayList<>(textLayout.beside());
        for (int i = 0; i < tracks.size(); i++) {
            Span span = textLayout.spans().get(i);
            String label = textLayout.labels().get(i);
            int width = PlainText.width(label);
            int column = Math.max(span.start(), Math.min(span.start() + span.room() - width, (int)
                    Math.round(tracks.get(i).labelCentre() - width / 2.0)));
            Phrase phrase = caption.labels().get(i);
            if (width > 0) {
                texts.add(new Text(rows - 1, column, label, phrase.style(), phrase.subject()));
            }
        }
        return texts;
    }

    @Override
    public TextBox roomForAside(Caption caption) {
        return captionColumns == 0 ? TextBox.NONE : CaptionLayout.roomForAside(caption, captionColumns, rows);
    }

    private TextLayout layOut(Caption caption) {
        List<Span> spans = new ArrayList<>(lanes);
        List<Text> beside = captionColumns > 0 ? besideTheLanes(caption) : afterTheLastLabel(caption, spans);
        for (int i = 0; i < spans.size(); i++) {
            if (caption.labels().get(i).style() == Text.Style.URGENT) {
                widen(spans, i, caption.labels());
            }
        }
        List<String> labels = new ArrayList<>();
        for (int i = 0; i < spans.size(); i++) {
            labels.add(caption.labels().get(i).within(spans.get(i).room()));
        }
        return new TextLayout(caption, beside, spans, labels);
    }

    private List<Text> besideTheLanes(Caption caption) {
        CaptionLayout layout = new CaptionLayout(caption, captionColumns, rows);
        return layout.at(rows - layout.rows(), 0);
    }

    /** Takes up to half of the last span, and shortens it. */
    private List<Text> afterTheLastLabel(Caption caption, List<Span> spans) {
        Span last = spans.get(spans.size() - 1);
        CaptionLayout layout =
                new CaptionLayout(new Caption(caption.phrases(), caption.unnamed(), "", List.of()), last.room() / 2, 1);
        int width = layout.at(0, 0).stream().mapToInt(Text::endColumn).max().orElse(0);
        spans.set(spans.size() - 1, new Span(last.start(), last.end() - width));
        return layout.at(rows - 1, last.end() - width);
    }

    /**
     * Widens a waiting agent's label with columns from its neighbours, leaving each of them room for its shortest form.
     */
    private static void widen(List<Span> spans, int index, List<Phrase> labels) {
        int fromLeft = spareColumns(spans, index - 1, labels);
        int fromRight = spareColumns(spans, index + 1, labels);
        Span own = spans.get(index);
        int shortfall =
                Math.max(0, PlainText.width(labels.get(index).within(own.room() + fromLeft + fromRight)) - own.room());
        int left = Math.min(fromLeft, Math.max(shortfall / 2, shortfall - fromRight));
        Span wider = new Span(own.start() - left, own.end() + shortfall - left);
        spans.set(index, wider);
        if (index > 0) {
            spans.set(index - 1, new Span(spans.get(index - 1).start(), wider.start()));
        }
        if (index + 1 < spans.size()) {
            spans.set(index + 1, new Span(wider.end(), spans.get(index + 1).end()));
        }
    }

    private static int spareColumns(List<Span> spans, int index, List<Phrase> labels) {
        if (index < 0 || index >= spans.size() || labels.get(index).style() == Text.Style.URGENT) {
            return 0;
        }
        int room = spans.get(index).room();
        return Math.max(
                0, Math.min(room / 2, room - PlainText.width(labels.get(index).shortest())));
    }
}
