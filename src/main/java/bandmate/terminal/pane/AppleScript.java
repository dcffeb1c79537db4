package bandmate.terminal.pane;

import bandmate.base.Problem;
import bandmate.base.process.Programs;
import java.util.List;
import java.util.Optional;

/** Drives one Mac application. What a script works on is passed as its arguments, and is never part of its text. */
public record AppleScript(String application, String bundleId) {
    /** AppleScript's error when the user has not allowed one program to control another. */
    private static final String NOT_PERMITTED = "-1743";

    /** The script has its arguments in {@code argv}. */
    public Programs.Result run(String script, String... arguments) {
        return Programs.run(
                List.of(
                        "osascript",
                        "-e",
                        "on run argv\ntell application id \"" + bundleId + "\"\n" + script + "\nend tell\nend run"),
                List.of(arguments));
    }

    public Selection selectionAfter(Programs.Result result) {
        return result.succeeded()
                ? new Selection.Shown()
                : new Selection.Failed(
                        application,
                        adviceAfter(result)
                                .map(advice -> "To jump there, " + advice + ".")
                                .orElse(""));
    }

    public Problem problemAfter(Programs.Result failure) {
        return new Problem(adviceAfter(failure)
                .map(advice -> "to open a pane, " + advice)
                .orElse(application + " says: " + failure.lastLine()));
    }

    private Optional<String> adviceAfter(Programs.Result result) {
        return Optional.of("allow your terminal to control " + application
                        + " in System Settings, under Privacy & Security, Automation")
                .filter(any -> result.output().contains(NOT_PERMITTED));
    }
}
