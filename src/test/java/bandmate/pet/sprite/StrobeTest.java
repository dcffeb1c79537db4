package bandmate.pet.sprite;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.terminal.image.Pixels;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StrobeTest {
    private static List<Frame> frames(int... colours) {
        return IntStream.of(colours)
                .mapToObj(colour -> new Frame(new Cutout(
                        new Pixels(2, 1, new int[] {colour, colour == -1 ? -1 : 0xFF101010}), 0, -1)))
                .toList();
    }

    @Test
    void repeatedFlashesAreReplacedByTheRichestFrame() {
        int body = 0xFFC0A000;
        assertThat(Strobe.steadied(frames(body, -1, body, -1, body, -1, body)))
                .isEqualTo(frames(body, body, body, body, body, body, body));
    }

    @Test
    void oneFlashIsKept() {
        List<Frame> once = frames(0xFFC0A000, -1, -1, 0xFFC0A000);
        assertThat(Strobe.steadied(once)).isEqualTo(once);
    }
}
