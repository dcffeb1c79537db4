package bandmate.base;

import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A failure the user can act on. Its message names the cause and the way out, and is safe to print. */
public class Problem extends RuntimeException {
    public Problem(String message) {
        super(PlainText.of(message));
    }

    public Problem(String message, Throwable cause) {
        super(PlainText.of(message + ": " + reason(cause)), cause);
    }

    /** The JDK's file errors carry a bare path as their message, so those are put into words. */
    private static String reason(Throwable cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is in the way";
        }
        if (cause instanceof CharacterCodingException) {
            return "it is not UTF-8 text";
        }
        String message = cause instanceof FileSystemException file ? file.getReason() : cause.getMessage();
        return message == null ? cause.getClass().getSimpleName() : message;
    }

    /** A wrong flag, argument or value, as opposed to something that failed. */
    public static final class Usage extends Problem {
        public Usage(String message) {
            super(message);
        }
    }
}
