package bandmate.pet.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.base.Problem;
import bandmate.base.files.Folders;
import bandmate.base.files.PrivateFiles;
import bandmate.base.files.SafeFile;
import bandmate.pet.sprite.Formats;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.sprite.SpriteFiles;
import bandmate.pet.sprite.SpriteSource;
import bandmate.pet.sprite.ZipContents;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.TreeSet;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A copy of the art of each pet that was loaded from the user's own files, for when those are moved or deleted. Each is one zip. */
public record KeptArt(Path folder) {
    /** A set is named for its folder, which a copy does not have. The entry is hidden, and so is not taken for one of the set's. */
    private static final String NAME_ENTRY = ".name";

    /** Marks a path of the form SET/NAME. For any other that is missing, its folder need not be searched for such a name. */
    private static final String MEMBER_ENTRY = ".member";

    private record Copy(SpriteSource art, Optional<String> name) implements SpriteSource {
        @Override
        public Sprite load() {
            return art.load();
        }

        @Override
        public SpriteFiles files() {
            return art.files();
        }
    }

    /** They are with the saved pets, since a cache may be emptied and they cannot be downloaded again. */
    public static KeptArt in(Folders folders) {
        return new KeptArt(folders.state().resolve("art"));
    }

    /** The art at this path, or its copy if the path no longer holds a pet. */
    SpriteSource open(Path original) {
        if (has(original)
                && !Files.exists(original)
                && entry(original, MEMBER_ENTRY).isEmpty()) {
            return copyOf(original);
        }
        try {
            return SpriteSource.at(original);
        } catch (Problem gone) {
            if (!has(original)) {
                throw gone;
            }
            return copyOf(original);
        }
    }

    private SpriteSource copyOf(Path original) {
        SpriteSource art = Formats.copyOf(original, ZipContents.read(zipFor(original)));
        return new Copy(
                art,
                entry(original, NAME_ENTRY)
                        .map(bytes -> new String(bytes, UTF_8))
                        .or(art::name));
    }

    private Optional<byte[]> entry(Path original, String name) {
        return new ZipContents(zipFor(original), "the copy").find(name);
    }

    boolean has(Path original) {
        return Files.isRegularFile(zipFor(original));
    }

    /** Copies every file that has been read of the art, unless the copy has them already. */
    void keep(Path original, String name, SpriteFiles files) {
        Path zip = zipFor(original);
        try {
            if (!isCurrent(zip, files)) {
                PrivateFiles.createFolder(folder);
                byte[] bytes = zipped(name, !Files.exists(original), files);
                SafeFile.locked(folder.resolve(".lock"), () -> SafeFile.replace(zip, bytes, PrivateFiles.FILE_MODE));
            }
        } catch (IOException e) {
            throw new Problem("cannot keep a copy of " + original + " in " + folder, e);
        }
    }

    private static boolean isCurrent(Path zip, SpriteFiles files) {
        try {
            SpriteFiles kept = ZipContents.read(zip);
            return files.checksums().entrySet().stream()
                    .allMatch(file -> file.getKey().equals(SpriteFiles.LISTING)
                            || kept.checksumOf(file.getKey()) == file.getValue());
        } catch (Problem absentOrDamaged) {
            return false;
        }
    }

    private static byte[] zipped(String petName, boolean isMember, SpriteFiles files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(NAME_ENTRY));
            zip.write(petName.getBytes(UTF_8));
            if (isMember) {
                zip.putNextEntry(new ZipEntry(MEMBER_ENTRY));
            }
            for (String name : new TreeSet<>(files.checksums().keySet())) {
                Optional<byte[]> file = files.find(name);
                if (file.isPresent() && !name.equals(SpriteFiles.LISTING)) {
                    zip.putNextEntry(new ZipEntry(name));
                    zip.write(file.get());
                }
            }
        }
        return bytes.toByteArray();
    }

    /** Two cheap hashes make the name, since a digest would load Java's security providers at every start. */
    private Path zipFor(Path original) {
        CRC32 checksum = new CRC32();
        checksum.update(original.toString().getBytes(UTF_8));
        return folder.resolve(
                HexFormat.of()
                                .toHexDigits(checksum.getValue() << Integer.SIZE
                                        ^ original.toString().hashCode()) + ".zip");
    }
}
