package bandmate.agent.connect;

import java.util.List;

/**
 * An agent's program, as far as we need to know it to tell whether its hooks work.
 *
 * @param command its name on PATH, which is also the name that its hooks give
 * @param title such as "Gemini CLI"
 * @param leastVersion no earlier version can run our hooks; "0" if we know of no such limit
 * @param testedVersions those that CI drives
 */
public record Product(
        String command, String title, String leastVersion, List<String> testedVersions, Transcripts transcripts) {}
