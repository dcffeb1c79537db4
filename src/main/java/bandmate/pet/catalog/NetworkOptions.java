package bandmate.pet.catalog;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The proxy and trust store among the Java options of the user's own projects. The launcher keeps all of those from the
 * JVM, and passes them in a variable, since a command line would show their passwords to other users.
 */
final class NetworkOptions {
    private static final String VARIABLE = "BANDMATE_INHERITED_JAVA_OPTIONS";

    /** As the JVM splits them: at white space that is not in quotes. */
    private static final Pattern OPTION = Pattern.compile("(?:[^\\s\"']++|\"[^\"]*+\"|'[^']*+')++");

    private static final Pattern FOR_NETWORK = Pattern.compile(
            "-D((?:javax\\.net\\.ssl\\.trustStore|java\\.net\\.|jdk\\.http\\.auth\\.|https?\\.(?:proxy|nonProxy))[^=]*)=(.*)");

    private NetworkOptions() {}

    /** A later option outranks an earlier one. */
    static Map<String, String> in(Map<String, String> environment) {
        return OPTION.matcher(environment.getOrDefault(VARIABLE, ""))
                .results()
                .map(option -> FOR_NETWORK.matcher(option.group().replaceAll("\"([^\"]*)\"|'([^']*)'", "$1$2")))
                .filter(Matcher::matches)
                .collect(Collectors.toMap(
                        option -> option.group(1), option -> option.group(2), (earlier, later) -> later));
    }
}
