package bandmate.terminal;

import bandmate.scene.CellSize;
import bandmate.system.Programs;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** A terminal that another program is using, which we write to and measure, but never read. */
public record OtherTty(Path device) {
    /**
     * The terminal of the program that started us. A host gives its children pipes, and often no controlling terminal.
     */
    public static Optional<OtherTty> ofParent() {
        return of(ProcessHandle.current().parent().map(ProcessHandle::pid).orElse(0L));
    }

    public static Optional<OtherTty> of(long process) {
        return Programs.ask("ps", "-o", "tty=", "-p", String.valueOf(process))
                .filter(name -> name.matches("[\\w/]+"))
                .map(name -> Path.of("/dev", name))
                .or(() -> linkedInput(process))
                .map(OtherTty::new);
    }

    /** Small Linux containers have no ps. */
    private static Optional<Path> linkedInput(long process) {
        try {
            return Optional.of(Files.readSymbolicLink(Path.of("/proc/" + process + "/fd/0")))
                    .filter(target -> target.startsWith("/dev/pts"));
        } catch (IOException none) {
            return Optional.empty();
        }
    }

    public Optional<CellSize> cell() {
        try (FileInputStream tty = new FileInputStream(device.toFile())) {
            // The jar's manifest opens java.io for this; Java has no other way to a descriptor's number.
            Field number = FileDescriptor.class.getDeclaredField("fd");
            return number.trySetAccessible()
                    ? WindowSize.of(number.getInt(tty.getFD())).cell()
                    : Optional.empty();
        } catch (IOException | ReflectiveOperationException | LinkageError unknown) {
            return Optional.empty();
        }
    }

    public void write(String sequence) {
        try {
            Files.writeString(device, sequence, StandardOpenOption.WRITE);
        } catch (IOException gone) {
            // Nothing is left to show it to.
        }
    }
}
