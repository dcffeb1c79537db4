package bandmate.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Counts what a terminal is sent. */
final class Traffic implements Consumer<String> {
    private static final Pattern KITTY_IMAGE = Pattern.compile("\033_Ga=([tp]),.*?\\bi=(\\d+)");

    private final Map<String, Integer> uploadSizes = new HashMap<>();
    private final List<Integer> pictureSizes = new ArrayList<>();
    private long bytes;
    private long bytesIfResent;
    private long began = System.nanoTime();

    @Override
    public synchronized void accept(String token) {
        bytes += token.getBytes(UTF_8).length;
        Matcher kitty = KITTY_IMAGE.matcher(token);
        if (!kitty.lookingAt()) {
            if (token.startsWith("\033P0;1q") || token.startsWith("\033]1337")) {
                pictureSizes.add(token.length());
            }
        } else if (kitty.group(1).equals("t")) {
            uploadSizes.put(kitty.group(2), token.length());
        } else {
            bytesIfResent += uploadSizes.getOrDefault(kitty.group(2), 0);
        }
    }

    synchronized void restart() {
        bytes = 0;
        bytesIfResent = 0;
        pictureSizes.clear();
        began = System.nanoTime();
    }

    synchronized double bytesASecond() {
        return bytes * 1e9 / (System.nanoTime() - began);
    }

    /** Had each placement sent its PNG again. */
    synchronized double baselineBytesASecond() {
        return bytesIfResent * 1e9 / (System.nanoTime() - began);
    }

    synchronized double pictureSize(int percentile) {
        return Benchmark.percentile(pictureSizes, percentile);
    }
}
