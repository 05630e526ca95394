package dev.abikit.cli.shell;

import dev.abikit.spi.Targets;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The built-in targets and those in the image's folder. A process finds them while it parses its options. */
public final class InstalledTargets implements Runnable {
    /** The launchers set it to the image's {@code plugins} folder. */
    private static final String PLUGINS_PROPERTY = "abikit.plugins";

    private static @Nullable Targets found;

    private InstalledTargets() {}

    /** Begins the search on another thread. */
    public static void searchInBackground() {
        Thread search = new Thread(new InstalledTargets(), "targets");
        search.setDaemon(true);
        search.start();
    }

    @Override
    public void run() {
        get();
    }

    static synchronized Targets get() {
        if (found == null) {
            found = Targets.load(path());
        }
        return found;
    }

    static List<Path> path() {
        String folder = System.getProperty(PLUGINS_PROPERTY, "");
        return new File(folder).isDirectory() ? List.of(Path.of(folder)) : List.of();
    }
}
