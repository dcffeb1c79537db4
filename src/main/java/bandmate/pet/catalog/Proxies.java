package bandmate.pet.catalog;

import bandmate.base.Problem;
import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Chooses the proxy for an address from {@code https_proxy}, {@code no_proxy} and related variables.
 */
record Proxies(Map<String, String> environment) {
    Optional<URI> forAddress(URI address) {
        String host = address.getHost().toLowerCase(Locale.ROOT);
        int port =
                address.getPort() >= 0 ? address.getPort() : address.getScheme().equals("https") ? 443 : 80;
        boolean exempt = Stream.of(
                        variable("no_proxy").orElse("").toLowerCase(Locale.ROOT).split("[,\\s]+"))
                .map(entry -> entry.replaceFirst("^\\*?\\.", ""))
                .anyMatch(entry -> entry.equals("*")
                        || ("." + host).endsWith("." + entry)
                        || ("." + host + ":" + port).endsWith("." + entry));
        return exempt
                ? Optional.empty()
                : variable(address.getScheme() + "_proxy")
                        .or(() -> variable("all_proxy"))
                        .map(Proxies::parse);
    }

    private Optional<String> variable(String name) {
        return Stream.of(name, name.toUpperCase(Locale.ROOT))
                .map(spelling -> environment.getOrDefault(spelling, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    /**
     * The error message leaves out the value, which may hold a password.
     */
    private static URI parse(String value) {
        try {
            URI proxy = URI.create(value.contains("://") ? value : "http://" + value);
            if (proxy.getHost() != null
                    && proxy.getPort() <= 0xFFFF
                    && proxy.getScheme().startsWith("http")) {
                return proxy;
            }
        } catch (IllegalArgumentException e) {
            // Reported below.
        }
        throw new Problem("the proxy variable must look like http://host:port");
    }
}
