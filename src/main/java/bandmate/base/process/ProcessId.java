package bandmate.base.process;

/**
 * A process, told apart from a later one that has its id.
 *
 * @param startTicks when it started, by the kernel's own count; 0 where the system does not provide it
 */
public record ProcessId(long pid, long startTicks) {
    public static final ProcessId NONE = new ProcessId(0, 0);

    public boolean isKnown() {
        return pid > 0;
    }

    public boolean isSameAs(ProcessId other) {
        return isKnown()
                && pid == other.pid
                && (startTicks == other.startTicks || startTicks == 0 || other.startTicks == 0);
    }
}
