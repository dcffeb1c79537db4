package bandmate.terminal.graphics;

import bandmate.terminal.image.Pixels;
import bandmate.terminal.image.Png;
import bandmate.terminal.tty.Ansi;

/**
 * The kitty graphics protocol. Every command and chunk has {@code q=2}, so that no reply ever appears as input at a prompt.
 */
final class KittyCommands {
    private static final int CHUNK = 4096;

    private KittyCommands() {}

    /**
     * {@code action} holds the protocol keys that tell the terminal what to do with the uploaded image.
     */
    static void upload(String action, long image, Pixels pixels, FrameWriter frame) {
        String data = Png.base64(pixels);
        for (int at = 0; at < data.length(); at += CHUNK) {
            int end = Math.min(data.length(), at + CHUNK);
            String keys = (at == 0 ? action + ",f=100,i=" + image + "," : "") + "m=" + (end < data.length() ? 1 : 0);
            frame.command(command(keys, ";" + data.substring(at, end)));
        }
    }

    /**
     * Places the image at the cursor, without moving the cursor. Placing the same image again moves it.
     */
    static String place(long image, int placement, int offset) {
        return command("a=p,i=" + image + ",p=" + placement + (offset == 0 ? "" : ",X=" + offset) + ",C=1", "");
    }

    static String placeInBox(long image, int placement, int columns, int rows) {
        return command("a=p,i=" + image + ",p=" + placement + ",c=" + columns + ",r=" + rows + ",C=1", "");
    }

    static String hide(long image) {
        return command("a=d,d=i,i=" + image, "");
    }

    /** Without the placement's id, iTerm2 would free the image too. */
    static String hide(long image, int placement) {
        return command("a=d,d=i,i=" + image + ",p=" + placement, "");
    }

    static String free(long image) {
        return command("a=d,d=I,i=" + image, "");
    }

    private static String command(String keys, String payload) {
        return Ansi.ESC + "_G" + keys + ",q=2" + payload + Ansi.STRING_END;
    }
}
