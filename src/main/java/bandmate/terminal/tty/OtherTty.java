package bandmate.terminal.tty;

import bandmate.base.process.ProcFiles;
import bandmate.base.process.ProcessTree;
import bandmate.base.process.Programs;
import bandmate.terminal.scene.CellSize;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.stream.Stream;

/** A terminal that another program is using, which we write to and measure, but never read. */
public record OtherTty(Path device) {
    /**
     * The terminal of the program that started us. A host gives its children pipes, and often no controlling terminal.
     */
    public static Optional<OtherTty> ofParent() {
        long parent = ProcessTree.lineage(ProcessHandle.current().pid()).stream()
                .skip(1)
                .findFirst()
                .map(ProcessHandle::pid)
                .orElse(0L);
        return amongStreamsOf(parent).or(() -> controlling(parent));
    }

    /** The terminal that a process reads or writes. */
    public static Optional<OtherTty> of(long process) {
        return ProcFiles.isPresent() ? amongStreamsOf(process) : controlling(process);
    }

    private static Optional<OtherTty> controlling(long process) {
        return Programs.ask("ps", "-o", "tty=", "-p", String.valueOf(process))
                .filter(name -> name.matches("[\\w/]+"))
                .map(name -> new OtherTty(Path.of("/dev", name)));
    }

    /** The link itself is kept, because in a container its target's name means another terminal. */
    private static Optional<OtherTty> amongStreamsOf(long process) {
        return Stream.of("fd/0", "fd/1", "fd/2")
                .map(stream -> ProcFiles.pathOf(process, stream))
                .filter(OtherTty::leadsToTerminal)
                .findFirst()
                .map(OtherTty::new);
    }

    private static boolean leadsToTerminal(Path link) {
        try {
            return Files.readSymbolicLink(link).toString().matches("/dev/(pts/|tty)\\d+");
        } catch (IOException none) {
            return false;
        }
    }

    /** Such as {@code /dev/ttys003}. */
    public String name() {
        try {
            return device.toRealPath().toString();
        } catch (IOException gone) {
            return device.toString();
        }
    }

    public Optional<CellSize> cell() {
        return size().flatMap(WindowSize::cell);
    }

    public Optional<WindowSize> size() {
        try (FileInputStream tty = new FileInputStream(device.toFile())) {
            // The jar's manifest opens java.io for this; Java has no other way to a descriptor's number.
            Field number = FileDescriptor.class.getDeclaredField("fd");
            return number.trySetAccessible()
                    ? Optional.of(WindowSize.of(number.getInt(tty.getFD())))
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
