package bandmate.cli.picker;

import bandmate.base.PlainText;
import bandmate.base.Words;
import bandmate.pet.catalog.Species;
import bandmate.terminal.image.Colours;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.TextCell;
import bandmate.terminal.scene.Viewport;
import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.graphics.TextGraphics;
import com.googlecode.lanterna.screen.Screen;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** Draws the picker: the list on the left, and on the right the pet above its description. */
record PickerView(Screen screen, boolean trueColour, Optional<PixelPreview> pixels) {
    static final int LIST_TOP = 2;
    static final int LIST_COLUMNS = 22;

    private static final int RIGHT = LIST_COLUMNS + 2;
    private static final int ROWS_UNDER_PET = 8;
    private static final int MAX_PET_ROWS = 8;
    private static final TextColor QUIET = new TextColor.Indexed(244);

    private static final String HAD = "•";
    private static final String KEYS = "Enter pick  Ctrl+T to team  Esc leave  ←→ style  Tab shiny  Ctrl+R personality";

    int listRows() {
        return screen.getTerminalSize().getRows() - LIST_TOP - 2;
    }

    void draw(PetList pets, Preview preview, List<String> title, String personality, long now) throws IOException {
        if (screen.doResizeIfNecessary() != null) {
            clearPet();
        }
        TerminalSize size = screen.getTerminalSize();
        TextGraphics graphics = screen.newTextGraphics();
        graphics.fill(' ');
        String search = "Find: " + pets.filter();
        graphics.putString(0, 0, PlainText.fit(search, LIST_COLUMNS), SGR.BOLD);
        screen.setCursorPosition(new TerminalPosition(Math.min(LIST_COLUMNS, PlainText.width(search)), 0));
        drawList(pets, graphics);

        int columns = size.getColumns() - RIGHT - 1;
        int petRows = Math.max(0, Math.min(MAX_PET_ROWS, size.getRows() - ROWS_UNDER_PET));
        Viewport viewport = new Viewport(
                Math.max(1, columns),
                petRows,
                pixels.map(PixelPreview::cell).orElse(CellSize.inText(Glyphs.QUADRANTS)),
                Viewport.CaptionPlace.NOWHERE);
        Optional<Placed> pet = preview.picture(viewport, personality, now)
                .map(placed -> new Placed(
                        placed.id(),
                        placed.picture(),
                        petRows - placed.picture().rows(),
                        RIGHT + placed.column()));
        pet.filter(any -> pixels.isEmpty()).ifPresent(this::drawInText);
        graphics.putString(RIGHT, petRows, PlainText.fit(title.get(0), columns), SGR.BOLD);
        drawWrapped(title.get(1), petRows + 1, petRows + 2, columns, graphics);
        preview.traits(personality)
                .ifPresent(traits -> drawWrapped(
                        "It is " + Words.list(traits.inWords(), "and") + ".",
                        petRows + 3,
                        petRows + 4,
                        columns,
                        graphics));
        graphics.setForegroundColor(QUIET);
        drawWrapped(preview.status(), petRows + (preview.isLoaded() ? 5 : 3), size.getRows() - 2, columns, graphics);
        graphics.putString(0, size.getRows() - 1, PlainText.fit(KEYS, size.getColumns() - 1));
        screen.refresh();
        pixels.ifPresent(painter -> painter.show(pet));
    }

    void clearPet() {
        pixels.ifPresent(PixelPreview::clear);
    }

    private void drawList(PetList pets, TextGraphics graphics) {
        List<PetList.Item> page = pets.page(listRows());
        if (page.isEmpty()) {
            graphics.putString(
                    1,
                    LIST_TOP,
                    "Nothing matches. " + Species.suggestion(pets.filter()).orElse(""));
        }
        for (int row = 0; row < page.size(); row++) {
            PetList.Item item = page.get(row);
            String line = PlainText.pad(
                    (item.had() ? HAD : " ") + PlainText.pad(item.number(), 5) + item.name(), LIST_COLUMNS);
            graphics.putString(
                    0,
                    LIST_TOP + row,
                    line,
                    pets.firstIndex() + row == pets.chosenIndex()
                            ? EnumSet.of(SGR.REVERSE)
                            : EnumSet.noneOf(SGR.class));
        }
    }

    private void drawInText(Placed placed) {
        List<List<TextCell>> grid = TextCell.grid(placed.picture());
        for (int row = 0; row < grid.size(); row++) {
            for (int column = 0; column < grid.get(row).size(); column++) {
                TextCell cell = grid.get(row).get(column);
                screen.setCharacter(
                        placed.column() + column,
                        placed.row() + row,
                        TextCharacter.fromCharacter(
                                (char) cell.character(), colour(cell.foreground()), colour(cell.background()))[0]);
            }
        }
    }

    private TextColor colour(int argb) {
        if (argb == 0) {
            return TextColor.ANSI.DEFAULT;
        }
        return trueColour
                ? new TextColor.RGB(Pixels.red(argb), Pixels.green(argb), Pixels.blue(argb))
                : new TextColor.Indexed(Colours.nearestIndexed(argb));
    }

    private void drawWrapped(String text, int top, int last, int columns, TextGraphics graphics) {
        List<String> lines = PlainText.wrap(List.of(text.split(" +", -1)), " ", columns, Math.max(1, last - top + 1));
        for (int line = 0; line < lines.size() && top + line <= last; line++) {
            graphics.putString(RIGHT, top + line, lines.get(line));
        }
    }
}
