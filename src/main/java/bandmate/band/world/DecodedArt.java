package bandmate.band.world;

import static java.util.Objects.requireNonNullElse;

import bandmate.base.files.PrivateFiles;
import bandmate.base.process.SystemProcesses;
import bandmate.pet.catalog.ArtKey;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.Style;
import bandmate.pet.sprite.Reducer;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.sprite.SpriteCodec;
import bandmate.pet.sprite.SpriteFiles;
import bandmate.pet.sprite.SpriteSource;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * A cache of each pet's art, decoded and reduced, so that only its first start pays for that. An entry is valid while
 * all the files that it was made from are unchanged. Any entry may be deleted.
 */
record DecodedArt(Path folder) {
    /** Enough for the usual band on a dense screen. */
    private static final int MAX_HEIGHT = 128;

    private static final int MAX_PETS = 16;

    /** An entry, or one that was never finished. */
    private static final String OUR_NAME = "[0-9a-f]{8}(\\.\\d+\\.\\d+)?";

    Sprite load(Listing listing, SpriteSource source) {
        String name = listing.key() + " " + listing.artKey().map(ArtKey::style).orElse(Style.SKY);
        Path file = folder.resolve(HexFormat.of().toHexDigits(name.hashCode()));
        return read(file, name, source.files()).orElseGet(() -> {
            Sprite sprite = Reducer.within(source.load(), MAX_HEIGHT);
            write(file, name, source.files(), sprite);
            return sprite;
        });
    }

    private static Optional<Sprite> read(Path file, String name, SpriteFiles files) {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(file.toFile())))) {
            if (in.readLong() != checksumAfterHeader(file)
                    || in.readInt() != SpriteCodec.VERSION
                    || !in.readUTF().equals(name)) {
                return Optional.empty();
            }
            for (int count = in.readInt(); count > 0; count--) {
                if (files.checksumOf(in.readUTF()) != in.readLong()) {
                    return Optional.empty();
                }
            }
            return Optional.of(SpriteCodec.read(in));
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    private static long checksumAfterHeader(Path file) throws IOException {
        try (InputStream in = new FileInputStream(file.toFile())) {
            in.skipNBytes(Long.BYTES);
            CheckedInputStream checked = new CheckedInputStream(in, new CRC32());
            checked.transferTo(OutputStream.nullOutputStream());
            return checked.getChecksum().getValue();
        }
    }

    private void write(Path file, String name, SpriteFiles files, Sprite sprite) {
        try {
            PrivateFiles.createFolder(folder);
            Path fresh = folder.resolve(file.getFileName() + "."
                    + SystemProcesses.own().pid() + "." + Thread.currentThread().getId());
            try (DataOutputStream out =
                    new DataOutputStream(new BufferedOutputStream(new FileOutputStream(fresh.toFile())))) {
                out.writeLong(0);
                out.writeInt(SpriteCodec.VERSION);
                out.writeUTF(name);
                out.writeInt(files.checksums().size());
                for (Map.Entry<String, Long> used : files.checksums().entrySet()) {
                    out.writeUTF(used.getKey());
                    out.writeLong(used.getValue());
                }
                SpriteCodec.write(sprite, out);
            }
            try (RandomAccessFile header = new RandomAccessFile(fresh.toFile(), "rw")) {
                header.writeLong(checksumAfterHeader(fresh));
            }
            Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
            removeOldest();
        } catch (IOException unwritable) {
            // The next start decodes it again.
        }
    }

    private void removeOldest() {
        Stream.of(requireNonNullElse(folder.toFile().listFiles((parent, name) -> name.matches(OUR_NAME)), new File[0]))
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .skip(MAX_PETS)
                .forEach(File::delete);
    }
}
