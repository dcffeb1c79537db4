package bandmate.command.pets;

import bandmate.base.PlainText;
import bandmate.pet.figure.Icons;
import bandmate.pet.model.Face;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.store.Card;
import bandmate.pet.store.Ribbon;
import bandmate.terminal.image.Fonts;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.image.Png;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;

/**
 * Draws a pet's card as a PNG, to be shared.
 *
 * @param stages what the pet has been, from its first kind to its present one
 * @param credits a sentence for each kind whose art is shown
 */
public record CardImage(Card card, Sprite sprite, List<Stage> stages, List<String> credits) {
    /** {@code sprite} is empty if that kind's art is not at hand. */
    public record Stage(String name, Optional<Sprite> sprite) {}

    private static final int WIDTH = 960;
    private static final int MARGIN = 48;
    private static final int PORTRAIT_SIDE = 160;
    private static final int TEXT_LEFT = MARGIN + PORTRAIT_SIDE + 32;
    private static final int SPRITE_BOX = 200;
    private static final int STAGES_GROUND = 372;
    private static final int RIBBONS_TOP = 432;
    private static final int CREDITS_TOP = 566;
    private static final int CREDIT_SIZE = 13;
    private static final int CREDIT_LINE_HEIGHT = 19;
    private static final int CREDIT_COLUMNS = 110;

    private static final Color PAPER = new Color(0xFBF6EA);
    private static final Color PANEL = new Color(0xEEE5D0);
    private static final Color INK = new Color(0x2B2347);
    private static final Color QUIET = new Color(0x6B6580);

    public byte[] png() {
        List<String> creditLines = credits.stream()
                .flatMap(text ->
                        PlainText.wrap(List.of(text.split(" ", 0)), " ", CREDIT_COLUMNS, Integer.MAX_VALUE).stream())
                .toList();
        BufferedImage image = new BufferedImage(
                WIDTH, CREDITS_TOP + creditLines.size() * CREDIT_LINE_HEIGHT + MARGIN / 2, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setColor(Ribbon.atLevel(card.level())
                .map(ribbon -> new Color(ribbon.colour()))
                .orElse(QUIET));
        graphics.fillRect(0, 0, WIDTH, image.getHeight());
        graphics.setColor(PAPER);
        graphics.fillRoundRect(12, 12, WIDTH - 24, image.getHeight() - 24, 28, 28);

        drawHeading(graphics);
        drawStages(graphics);
        drawRibbons(graphics);
        for (int row = 0; row < creditLines.size(); row++) {
            write(
                    graphics,
                    creditLines.get(row),
                    MARGIN,
                    CREDITS_TOP + row * CREDIT_LINE_HEIGHT,
                    Font.PLAIN,
                    CREDIT_SIZE,
                    QUIET,
                    WIDTH - 2 * MARGIN);
        }
        graphics.dispose();
        return Png.encode(Pixels.of(image));
    }

    private void drawHeading(Graphics2D graphics) {
        graphics.setColor(PANEL);
        graphics.fillRect(MARGIN, MARGIN, PORTRAIT_SIDE, PORTRAIT_SIDE);
        drawArt(
                graphics,
                sprite.portrait(Face.CONTENT).orElse(sprite.standing().body().pixels()),
                MARGIN + PORTRAIT_SIDE / 2,
                MARGIN + PORTRAIT_SIDE,
                PORTRAIT_SIDE);
        int room = WIDTH - MARGIN - TEXT_LEFT;
        write(graphics, card.title(), TEXT_LEFT, MARGIN + 40, Font.BOLD, 44, INK, room);
        write(
                graphics,
                "Level " + card.level() + "  " + "★".repeat(Ribbon.starsAtLevel(card.level())),
                TEXT_LEFT,
                MARGIN + 84,
                Font.BOLD,
                26,
                INK,
                room);
        write(graphics, card.history(), TEXT_LEFT, MARGIN + 116, Font.PLAIN, 18, INK, room);
        write(graphics, card.character(), TEXT_LEFT, MARGIN + 140, Font.PLAIN, 18, QUIET, room);
        write(graphics, card.movesLine(), TEXT_LEFT, MARGIN + 164, Font.PLAIN, 18, QUIET, room);
    }

    /** The earlier kinds are drawn smaller than the present one. */
    private void drawStages(Graphics2D graphics) {
        graphics.setColor(PANEL);
        graphics.fillRoundRect(MARGIN, STAGES_GROUND - 144, WIDTH - 2 * MARGIN, 184, 20, 20);
        int left = (WIDTH - stages.size() * SPRITE_BOX) / 2;
        for (int i = 0; i < stages.size(); i++) {
            int middle = left + i * SPRITE_BOX + SPRITE_BOX / 2;
            boolean isLatest = i == stages.size() - 1;
            stages.get(i)
                    .sprite()
                    .ifPresent(art -> drawArt(
                            graphics, art.standing().body().pixels(), middle, STAGES_GROUND, isLatest ? 132 : 84));
            writeCentred(graphics, stages.get(i).name(), middle, STAGES_GROUND + 27, 18, isLatest ? INK : QUIET);
            if (!isLatest) {
                writeCentred(graphics, "→", middle + SPRITE_BOX / 2, STAGES_GROUND - 32, 28, QUIET);
            }
        }
    }

    private void drawRibbons(Graphics2D graphics) {
        List<Ribbon> ribbons = card.ribbons();
        int pitch = 150;
        if (ribbons.isEmpty()) {
            writeCentred(graphics, "The first ribbon is still to come", WIDTH / 2, RIBBONS_TOP + 56, 16, QUIET);
        }
        for (int i = 0; i < ribbons.size(); i++) {
            int middle = (WIDTH - (ribbons.size() - 1) * pitch) / 2 + i * pitch;
            drawArt(graphics, new Icons(false).ribbon(ribbons.get(i).colour()), middle, RIBBONS_TOP + 72, 72);
            writeCentred(graphics, ribbons.get(i).name(), middle, RIBBONS_TOP + 96, 16, INK);
        }
    }

    /** Enlarges by a whole number where the art is smaller than the box, so that its pixels stay square. */
    private static void drawArt(Graphics2D graphics, Pixels art, int middle, int bottom, int box) {
        double fit = (double) box / Math.max(art.width(), art.height());
        double zoom = fit < 1 ? fit : Math.floor(fit);
        int width = (int) (art.width() * zoom);
        int height = (int) (art.height() * zoom);
        BufferedImage image =
                new BufferedImage(Math.max(1, art.width()), Math.max(1, art.height()), BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < art.width() * art.height(); i++) {
            image.setRGB(i % art.width(), i / art.width(), art.at(i % art.width(), i / art.width()));
        }
        graphics.drawImage(image, middle - width / 2, bottom - height, width, height, null);
    }

    private static void writeCentred(
            Graphics2D graphics, String text, int middle, int baseline, int size, Color colour) {
        Fonts.use(() -> {
            int width = Math.min(
                    SPRITE_BOX * 2,
                    graphics.getFontMetrics(new Font(Font.SANS_SERIF, Font.PLAIN, size))
                            .stringWidth(text));
            write(graphics, text, middle - width / 2, baseline, Font.PLAIN, size, colour, width);
        });
    }

    /** Text that is wider than {@code room} is made smaller. */
    private static void write(
            Graphics2D graphics, String text, int left, int baseline, int style, int size, Color colour, int room) {
        Fonts.use(() -> {
            Font font = new Font(Font.SANS_SERIF, style, size);
            int width = graphics.getFontMetrics(font).stringWidth(text);
            graphics.setFont(width <= room ? font : font.deriveFont((float) Math.floor((double) size * room / width)));
            graphics.setColor(colour);
            graphics.drawString(text, left, baseline);
        });
    }
}
