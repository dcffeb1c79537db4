package bandmate.cli.setup;

import bandmate.agent.connect.Product;
import bandmate.agent.inbox.LastHeard;
import bandmate.base.Elapsed;
import bandmate.base.Versions;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Checks that hooks which are installed also run: by the agent's version, and by its use since we last heard from it. */
public record HookCheck(LastHeard lastHeard, Instant now) {
    /** A session's first hook may run this long after the agent began its transcript. */
    private static final Duration HOOK_LAG = Duration.ofSeconds(3);

    /** {@code versionOutput} is what the agent printed for --version, or empty. */
    public Finding of(Product product, String versionOutput, Instant connectedAt) {
        Optional<String> version = Versions.releaseIn(versionOutput);
        Optional<String> untested =
                version.filter(number -> !product.testedVersions().contains(number));
        Optional<Instant> heard = lastHeard.from(product.command());
        String found = "version " + version.orElse("unknown")
                + (untested.isPresent() ? " (tested with " + String.join(" and ", product.testedVersions()) + ")" : "")
                + ", " + heard.map(time -> "last heard " + ago(time)).orElse("not heard from yet");
        if (Versions.isBefore(version.orElse(""), product.leastVersion())) {
            return new Finding(
                    product.command(),
                    found,
                    "This version cannot run our hooks. Upgrade " + product.title() + " to " + product.leastVersion()
                            + " or later.");
        }
        return unheardSession(product, heard.filter(connectedAt::isBefore).orElse(connectedAt))
                .map(began -> new Finding(
                        product.command(), found + ", but used " + ago(began), adviceOnSilence(product, untested)))
                .orElse(Finding.fine(product.command(), found));
    }

    /** The start of a session that ran no hook. */
    private Optional<Instant> unheardSession(Product product, Instant silentSince) {
        return product.transcripts()
                .latestSessionStart()
                .filter(began -> began.isAfter(silentSince.plus(HOOK_LAG)) && began.isBefore(now.minus(HOOK_LAG)));
    }

    private static String adviceOnSilence(Product product, Optional<String> untestedVersion) {
        String cause = untestedVersion
                .map(number -> "version " + number
                        + " may have broken them: upgrade bandmate, or go back to a tested version.")
                .orElse("its settings or a sandbox keep hooks from running.");
        return "Our hooks did not run. Restart " + product.title() + " and send a prompt. If that does not help, "
                + cause;
    }

    private String ago(Instant time) {
        return Elapsed.of(time.isAfter(now) ? Duration.ZERO : Duration.between(time, now)) + " ago";
    }
}
