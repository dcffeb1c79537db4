package bandmate.pet.voice;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.base.Words;
import bandmate.pet.sprite.SpriteFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** One line of lines.txt. It suits a speaker that has all of its tags. */
public record Line(Topic topic, Set<String> tags, String template) {
    /** A holder class, so that the file is read only when a line is first needed. */
    private static final class Table {
        static final List<Line> ALL = read();

        private static List<Line> read() {
            List<Line> lines = new ArrayList<>();
            List<String> heading = List.of();
            for (String text : new String(
                            SpriteFiles.inJar("bandmate/pet/voice")
                                    .find("lines.txt")
                                    .orElseThrow(),
                            UTF_8)
                    .split("\n", 0)) {
                if (text.startsWith("= ")) {
                    heading = List.of(text.substring(2).split(" ", 0));
                } else if (!text.isEmpty() && !text.startsWith("#")) {
                    lines.add(new Line(
                            Words.find(Topic.class, heading.get(0)).orElseThrow(),
                            Set.copyOf(heading.subList(1, heading.size())),
                            text));
                }
            }
            return List.copyOf(lines);
        }
    }

    public static List<Line> all() {
        return Table.ALL;
    }

    boolean suits(Topic wanted, Speaker speaker) {
        return topic == wanted && speaker.tags().containsAll(tags);
    }

    /** The name goes in last, so that a nickname is never taken for a placeholder. */
    public String about(Speaker speaker) {
        return template.replace("{days}", String.valueOf(speaker.days()))
                .replace("{level}", String.valueOf(speaker.level()))
                .replace("{name}", speaker.name());
    }

    /** Stands for the line in the history, however the file is reordered. */
    int key() {
        return template.hashCode();
    }
}
