package bandmate.rig;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives a test one {@link Home}, and afterwards ends all that was started in it. */
public final class WithHome implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext test) {
        return parameter.getParameter().getType() == Home.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext test) {
        return test.getStore(ExtensionContext.Namespace.create(WithHome.class))
                .getOrComputeIfAbsent(Scratch.class, type -> new Scratch(), Scratch.class)
                .home;
    }

    /** Not under target/, since a socket's path must be short. */
    private static final class Scratch implements AutoCloseable {
        private final Home home;

        Scratch() {
            try {
                home = new Home(Files.createTempDirectory("bandmate"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public void close() {
            home.close();
            new Home(Home.CHECKOUT).run("rm", "-rf", home.folder.toString());
        }
    }
}
