package bandmate.art;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A {@code = name arguments} heading and the lines under it. Every source file is a list of these.
 */
record Section(String name, List<String> arguments, List<String> lines) {

    /** Reads every file under a folder, in name order. */
    static List<Section> readFolder(Path folder) throws IOException {
        List<Section> sections = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).sorted().toList()) {
                sections.addAll(read(file));
            }
        }
        return sections;
    }

    static List<Section> read(Path file) throws IOException {
        List<Section> sections = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            if (line.isBlank() || line.startsWith("#")) {
                continue;
            }
            if (line.startsWith("=")) {
                List<String> heading = words(line.substring(1));
                sections.add(new Section(heading.get(0), heading.subList(1, heading.size()), new ArrayList<>()));
            } else if (sections.isEmpty()) {
                throw new IllegalArgumentException(file + " has text before its first heading");
            } else {
                sections.get(sections.size() - 1).lines().add(line.strip());
            }
        }
        return sections;
    }

    static List<String> words(String line) {
        return line.isBlank() ? List.of() : List.of(line.strip().split("\\s+"));
    }
}
