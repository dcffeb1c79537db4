package bandmate.pet.sprite;

import static java.util.Objects.requireNonNullElse;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells which format some art is in. */
public final class Formats {
    private static final int MOST_NAMED = 12;

    private Formats() {}

    /** The files that a path leads to, and the rest of the path within them. */
    private record Place(SpriteFiles files, String rest) {}

    static SpriteSource at(Path path) {
        Place place = placeOf(path);
        if (Files.exists(path)) {
            return in(place.files(), place.rest());
        }
        List<SetMember> members = membersIfASet(place.files());
        String wanted = String.valueOf(path.getFileName());
        return members.stream()
                .filter(member -> (wordFor(member).equalsIgnoreCase(wanted.replace(' ', '-'))
                        || (member instanceof LoopFolder && member.isMeantBy(wanted))))
                .findFirst()
                .orElseThrow(() -> new Problem("there is no file or folder " + path
                        + (members.isEmpty() ? "" : ". The set has " + wordsFor(members))));
    }

    /** The folder around a mistyped name may be past a set's limits, which is not the fault to report. */
    private static List<SetMember> membersIfASet(SpriteFiles files) {
        try {
            return membersOf(files);
        } catch (Problem noSet) {
            return List.of();
        }
    }

    private static Place placeOf(Path given) {
        Path path = given.toAbsolutePath().normalize();
        Path parent = path.resolveSibling("");
        if (!Files.exists(path) && Files.exists(parent) && !isFileName(path)) {
            return placeOf(parent);
        } else if (!Files.exists(path)) {
            throw new Problem("there is no file or folder " + given);
        } else if (Files.isRegularFile(path) && path.toString().matches("(?is).*\\.zip")) {
            return new Place(ZipContents.read(path), "");
        }
        Path folder = Files.isDirectory(path) ? path : parent;
        // A Shimeji's actions are outside its folder of images, and its images outside its folder of actions.
        Matcher inSet =
                Pattern.compile("(?is)(.*)/img(/[^/]+){0,2}|(.*)/conf(/[^/]+)?").matcher(folder.toString());
        Path root = inSet.matches() && !identifiesPet(SpriteFiles.folder(folder))
                ? Path.of(requireNonNullElse(inSet.group(1), inSet.group(3)) + "/")
                : folder;
        return new Place(
                SpriteFiles.folder(root, name -> root.equals(path) || name.matches("(?i)img|conf")),
                root.relativize(path).toString());
    }

    private static boolean isFileName(Path path) {
        return OnePicture.isImage(path.toString()) || path.toString().matches("(?is).*\\.zip");
    }

    /** {@code chosen} is the file or folder among them that the user named, or empty. */
    static SpriteSource in(SpriteFiles files, String chosen) {
        boolean isPicture = OnePicture.isImage(chosen) && !chosen.matches("(?i)\\w+-(anim|shadow|offsets)\\.png");
        if (!isPicture && files.find(AnimData.FILE).isPresent()) {
            return new CollabSheets(files);
        } else if (isPicture
                && chosen.matches("(?i)[^/]*\\.(webp|png)")
                && (CodexPet.SHEETS.contains(chosen.toLowerCase(Locale.ROOT)) || hasAny(files, CodexPet.MANIFESTS))) {
            return new CodexPet(files, Optional.of(chosen));
        } else if (!isPicture && (hasAny(files, CodexPet.MANIFESTS) || hasAny(files, CodexPet.SHEETS))) {
            return new CodexPet(files, Optional.empty());
        } else if (!isPicture && files.find(OnePicture.CACHED_GIF).isPresent()) {
            return new OnePicture(files, OnePicture.CACHED_GIF);
        }
        List<SetMember> members = membersOf(files);
        Optional<SetMember> member = members.stream()
                .filter(each -> !chosen.isEmpty() && each.isMeantBy(chosen))
                .findFirst()
                .or(() -> members.stream()
                        .filter(any ->
                                isPicture ? chosen.matches("(?i)(.*/)?icon[^/]*") : !chosen.matches("(?i)img/[^/.]+"))
                        .findFirst());
        if (member.isPresent()) {
            return member.get();
        }
        List<String> pictures = isPicture
                ? List.of(chosen)
                : files.names().stream()
                        .filter(name -> OnePicture.isImage(name) && (chosen.isEmpty() || name.startsWith(chosen + "/")))
                        .toList();
        if (pictures.size() != 1) {
            throw new Problem(
                    files.describe(chosen)
                            + " is not a pet. Give one picture or animation, a folder of loops such as idle.gif and walk.gif, or a Shimeji, SpriteCollab or Codex pet");
        }
        return new OnePicture(files, pictures.get(0));
    }

    /** Opens a copy of the files that were read from a path. */
    public static SpriteSource copyOf(Path original, SpriteFiles files) {
        String name = String.valueOf(original.getFileName());
        return in(files, files.lists(name) ? name : "");
    }

    private static List<SetMember> membersOf(SpriteFiles files) {
        return Stream.concat(Shimeji.allIn(files).stream(), LoopFolder.allIn(files).stream())
                .toList();
    }

    /** A sentence on how to get the other characters of the set that this path led to, if there are any. */
    public static Optional<String> describeOthers(SpriteSource art) {
        List<SetMember> others = art instanceof SetMember
                ? membersOf(art.files()).stream()
                        .filter(member -> !member.equals(art))
                        .toList()
                : List.of();
        return others.stream()
                .findFirst()
                .map(first -> PlainText.of("The set also has " + wordsFor(others) + ". To choose one: 'bandmate pet "
                        + art.files().describe(wordFor(first)) + "'."));
    }

    private static String wordFor(SetMember member) {
        return member.name().orElse("").replace(' ', '-');
    }

    private static String wordsFor(List<SetMember> members) {
        List<String> words = new ArrayList<>(
                members.stream().limit(MOST_NAMED).map(Formats::wordFor).toList());
        if (members.size() > MOST_NAMED) {
            words.add((members.size() - MOST_NAMED) + " more");
        }
        return Words.list(words, "and");
    }

    private static boolean hasAny(SpriteFiles files, List<String> names) {
        return names.stream().anyMatch(name -> files.find(name).isPresent());
    }

    private static boolean identifiesPet(SpriteFiles files) {
        return hasAny(files, CodexPet.MANIFESTS)
                || hasAny(files, CodexPet.SHEETS)
                || hasAny(files, List.of(AnimData.FILE));
    }

    /** Whether a file with this name identifies its folder as a pet. */
    static boolean identifiesPet(String file) {
        return Stream.of(List.of(AnimData.FILE, OnePicture.CACHED_GIF), CodexPet.MANIFESTS, CodexPet.SHEETS)
                .flatMap(List::stream)
                .anyMatch(file::equalsIgnoreCase);
    }
}
