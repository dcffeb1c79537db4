package bandmate.band.layout;

import bandmate.pet.Companions;
import bandmate.pet.figure.Figures;
import bandmate.pet.model.CompanionPose;
import bandmate.pet.model.Prop;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Figure;
import bandmate.terminal.scene.Picture;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Lines up a pet's companions on the side that has more room, and shows a count of those that do not fit.
 */
final class CompanionRow {
    private static final int COLUMNS_FOR_COUNT = 4;

    /**
     * A companion with its prop. {@code x} is its left edge, in pixels from the band's left edge.
     */
    private record Member(int slot, int x, Figure figure) {}

    private record Look(int slot, CompanionPose.Look look, Prop prop, int frame) {}

    private final Figures figures;
    private final CellSize cell;
    private final int rows;
    private final int slotColumns;
    private final Map<Look, Figure> drawn = new HashMap<>();
    private List<Member> lastMembers = List.of();
    private List<Placed> lastPictures = List.of();

    CompanionRow(Figures figures, CellSize cell, int rows) {
        this.figures = figures;
        this.cell = cell;
        this.rows = rows;
        Pixels widest = cell.isText()
                ? figures.icons().of(CompanionPose.AT_WORK)
                : figures.icons().of(Prop.THOUGHT, 0);
        this.slotColumns = cell.columnsFor(figures.icon(widest).width()) + (cell.isText() ? 1 : 0);
    }

    /**
     * Adds the companions to the scene, within the columns from {@code start} up to {@code end}.
     */
    Scene addTo(Scene scene, Placed pet, List<CompanionPose> poses, int subagents, int start, int end) {
        boolean onTheLeft = pet.column() - start >= end - pet.endColumn();
        int room = onTheLeft ? pet.column() - start : end - pet.endColumn();
        int wanted = 0;
        for (CompanionPose pose : poses) {
            wanted = Math.max(wanted, pose.slot() + 1);
        }
        boolean allFit = wanted * slotColumns <= room && subagents <= Companions.MAX;
        int slots = allFit ? wanted : Math.min(wanted, Math.max(0, room - COLUMNS_FOR_COUNT) / slotColumns);

        List<Member> members = new ArrayList<>();
        int uncounted = subagents;
        for (CompanionPose pose : poses) {
            if (pose.slot() < slots) {
                int distance = (int) Math.round(pose.progress() * pose.slot() * slotColumns);
                int column = onTheLeft ? pet.column() - slotColumns - distance : pet.endColumn() + distance;
                members.add(new Member(pose.slot(), column * cell.width(), figureOf(pose)));
                uncounted -= pose.ended() ? 0 : 1;
            }
        }
        // The companions do not change in most of the pet's frames, so their pictures are reused.
        if (!members.equals(lastMembers)) {
            lastMembers = List.copyOf(members);
            lastPictures = pictures(members, pet.id());
        }
        List<Placed> pictures = new ArrayList<>(scene.pictures());
        pictures.addAll(lastPictures);
        List<Text> texts = new ArrayList<>(scene.texts());
        String count = "+" + uncounted;
        if (uncounted > 0 && slots * slotColumns + count.length() <= room) {
            int column = onTheLeft
                    ? pet.column() - slots * slotColumns - count.length()
                    : pet.endColumn() + slots * slotColumns;
            texts.add(new Text(rows - 1, column, count, Text.Style.QUIET, ""));
        }
        return new Scene(scene.rows(), pictures, texts);
    }

    /**
     * Pictures may not share a cell, so companions that overlap while passing are merged into one picture.
     */
    private List<Placed> pictures(List<Member> members, String owner) {
        members.sort(Comparator.comparingInt(Member::x));
        List<Placed> pictures = new ArrayList<>();
        int width = slotColumns * cell.width();
        for (int first = 0, end = 1; first < members.size(); first = end++) {
            while (end < members.size()
                    && members.get(end).x() < members.get(end - 1).x() + width) {
                end++;
            }
            List<Member> group = members.subList(first, end);
            int left = group.get(0).x();
            List<Figure.Layer> layers = new ArrayList<>();
            group.forEach(member ->
                    member.figure().layers().forEach(layer -> layers.add(layer.moved(member.x() - left, 0))));
            Figure figure = new Figure(members.get(end - 1).x() + width - left, cell.heightOf(rows), layers);
            int slot = group.stream().mapToInt(Member::slot).min().orElseThrow();
            pictures.add(new Placed(
                    owner + "-companion" + slot,
                    new Picture(figure, 0, figure.width() / cell.width(), rows, cell),
                    0,
                    left / cell.width()));
        }
        return pictures;
    }

    /**
     * A companion carries its prop over its head.
     */
    private Figure figureOf(CompanionPose pose) {
        return drawn.computeIfAbsent(new Look(pose.slot(), pose.look(), pose.prop(), pose.frame()), look -> {
            List<Figure.Layer> layers = new ArrayList<>(
                    List.of(standing(figures.icon(figures.icons().of(pose)), figures.groundY())));
            if (pose.prop() != Prop.NONE) {
                layers.add(0, standing(propOf(pose), layers.get(0).y()));
            }
            return new Figure(slotColumns * cell.width(), cell.heightOf(rows), layers);
        });
    }

    /** The pet's own prop at half its scale, or a simpler one where that would be less than a pixel. */
    private Figure.Layer propOf(CompanionPose pose) {
        Pixels art = figures.icons().of(pose.prop(), pose.frame());
        int zoom = cell.isText() ? 0 : figures.icon(art).width() / art.width() / 2;
        return zoom == 0
                ? figures.icon(figures.icons().small(pose.prop()))
                : new Figure.Layer(art, 0, 0, art.width() * zoom, art.height() * zoom);
    }

    private Figure.Layer standing(Figure.Layer icon, int bottom) {
        int x = (slotColumns * cell.width() - icon.width()) / 2;
        return icon.moved(x - x % figures.step(), Math.max(0, bottom - icon.height()));
    }
}
