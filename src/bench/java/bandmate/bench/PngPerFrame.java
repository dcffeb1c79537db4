package bandmate.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.rig.JsonTree;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;

/** A baseline for {@link TerminalCost}: it shows the same pet in kitty, but sends a whole PNG for each frame. */
public final class PngPerFrame {
    private static final int CHUNK = 4_096;

    private PngPerFrame() {}

    /** The arguments are a command that runs the stream. */
    public static void main(String[] command) throws IOException {
        Process stream = new ProcessBuilder(command).start();
        stream.outputWriter(UTF_8)
                .append("{\"type\":\"band\",\"columns\":80,\"texts\":true}\n")
                .flush();
        int column = 0;
        for (String line = stream.inputReader(UTF_8).readLine();
                line != null;
                line = stream.inputReader(UTF_8).readLine()) {
            JsonNode message = JsonTree.parse(line);
            JsonNode picture = message.has("pet") ? message.path("pet") : message;
            column = picture.path("column").asInt(column);
            String png = picture.path("png").asText();
            StringBuilder out = new StringBuilder();
            for (int at = 0; at < png.length(); at += CHUNK) {
                int end = Math.min(png.length(), at + CHUNK);
                out.append(at == 0 ? "\033[1;" + (column + 1) + "H\033_Ga=T,f=100,i=1,p=1,q=2,C=1," : "\033_G")
                        .append(end < png.length() ? "m=1;" : "m=0;")
                        .append(png, at, end)
                        .append("\033\\");
            }
            System.out.print(out);
            System.out.flush();
        }
    }
}
