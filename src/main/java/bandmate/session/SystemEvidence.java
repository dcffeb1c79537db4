package bandmate.session;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import bandmate.system.Programs;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Evidence from the process table and from Claude Code's transcript, of which only the tail is read and none is kept.
 */
public final class SystemEvidence implements Evidence {
    private static final int TAIL_BYTES = 64 << 10;
    /** Inside a prompt or a tool's output these quotes would be escaped, so neither can pass for an interrupt. */
    private static final Pattern INTERRUPT = Pattern.compile(
            "\"text\": ?\"\\[Request interrupted by user|\"content\": ?\"\\[Request interrupted by user");

    private static final Pattern MESSAGE = Pattern.compile("\"type\": ?\"(user|assistant)\"");

    @Override
    public boolean isAlive(long process) {
        return Programs.isAlive(process);
    }

    @Override
    public Set<Long> childrenOf(long process) {
        return ProcessHandle.of(process).stream()
                .flatMap(ProcessHandle::children)
                .map(ProcessHandle::pid)
                .collect(Collectors.toSet());
    }

    @Override
    public long sizeOf(String transcript) {
        return new File(transcript).length();
    }

    @Override
    public boolean endsInInterrupt(String transcript, long offset) {
        if (!new File(transcript).isFile()) {
            return false;
        }
        try (RandomAccessFile file = new RandomAccessFile(transcript, "r")) {
            long size = file.length();
            long start = Math.min(size, Math.max(offset, size - TAIL_BYTES));
            byte[] tail = new byte[(int) (size - start)];
            file.seek(start);
            file.readFully(tail);
            return new String(tail, ISO_8859_1)
                    .lines()
                    .filter(line -> MESSAGE.matcher(line).find())
                    .reduce((earlier, later) -> later)
                    .filter(last -> INTERRUPT.matcher(last).find())
                    .isPresent();
        } catch (IOException unreadable) {
            return false;
        }
    }
}
