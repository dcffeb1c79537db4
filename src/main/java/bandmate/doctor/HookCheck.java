package bandmate.doctor;

import bandmate.agent.connect.Product;
import bandmate.agent.inbox.LastHeard;
import bandmate.text.Elapsed;
import bandmate.text.Versions;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Checks that hooks which are installed also run: by the agent's version, and by its use since we last heard from it. */
public record HookCheck(LastHeard lastHeard, Instant now) {
    /** A session's first hook may run this long after the agent began its transcript. */
    private static final Duration HOOK_LAG = Duration.ofSeconds(3);

    /** {@code versionOutput} is what the agent printed for --version, or empty. */
    public Finding of(Product product, String versionOutput, Instant connectedAt) {
        Optional<Instant> heard = lastHeard.from(product.command());
        String version = describeVersion(product, versionOutput);
        String found =
                version + ", " + heard.map(time -> "last heard " + ago(time)).orElse("not heard from yet");
        if (Versions.isBefore(versionOutput, product.leastVersion())) {
            return new Finding(
                    product.command(),
                    found,
                    "This version cannot run our hooks. Upgrade " + product.title() + " to " + product.leastVersion()
                            + " or later.");
        }
        return unheardSession(product, heard.filter(connectedAt::isBefore).orElse(connectedAt))
                .map(began -> new Finding(
                        product.command(), found + ", but used " + ago(began), adviceOnSilence(product, versionOutput)))
                .orElse(Finding.fine(product.command(), found));
    }

    private static boolean isTested(Product product, String versionOutput) {
        return Versions.numberIn(versionOutput)
                .filter(product.testedVersions()::contains)
                .isPresent();
    }

    private static String describeVersion(Product product, String versionOutput) {
        String note = isTested(product, versionOutput) ? "" : " (tested with " + tested(product) + ")";
        return "version "
                + Versions.numberIn(versionOutput).map(number -> number + note).orElse("unknown");
    }

    private static String tested(Product product) {
        return String.join(" and ", product.testedVersions());
    }

    /** The start of a session that ran no hook. */
    private Optional<Instant> unheardSession(Product product, Instant silentSince) {
        return product.transcripts()
                .latestSessionStart()
                .filter(began -> began.isAfter(silentSince.plus(HOOK_LAG)) && began.isBefore(now.minus(HOOK_LAG)));
    }

    private static String adviceOnSilence(Product product, String versionOutput) {
        String restart =
                "Our hooks did not run. Restart " + product.title() + " and send a prompt. If that does not help, ";
        return restart
                + Versions.numberIn(versionOutput)
                        .filter(number -> !isTested(product, number))
                        .map(number -> "version " + number
                                + " has broken them: upgrade bandmate, or go back to a tested version.")
                        .orElse("its settings or a sandbox keep hooks from running.");
    }

    private String ago(Instant time) {
        return Elapsed.of(time.isAfter(now) ? Duration.ZERO : Duration.between(time, now)) + " ago";
    }
}
