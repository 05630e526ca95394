package dev.abikit.formats.cpp;

import dev.abikit.core.diag.InputException;
import dev.abikit.core.guard.Limit;
import dev.abikit.formats.source.Source;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds headers in GCC's order, in memory or on disk, and reads each file once. */
final class SearchPath {
    /** Stands for the compiler's own headers among the folders. */
    private static final String BUILT_IN = "<built-in>";

    /** A header, the index of the folder that has it or -1, and whether that could hold a C library. */
    record Found(Text text, int folder, boolean system, boolean builtIn) {}

    /** What an include names is there, but cannot be taken for a header. The message follows that name. */
    static final class Unreadable extends Exception {
        private static final long serialVersionUID = 1L;

        Unreadable(String message) {
            super(message, null, false, false);
        }
    }

    private final Setup setup;
    private final List<String> folders = new ArrayList<>();
    private final int firstAngled;
    private final FolderIndex index;
    private final Map<String, Optional<Text>> byPath = new HashMap<>();
    /** What each name in angle brackets has been found to mean in the folders, which is the same wherever it is included. */
    private final Map<String, Found> byAngledName = new HashMap<>();

    private final Map<Object, Text> byIdentity = new HashMap<>();
    private final WindowsNames windowsNames;

    /** Whether a name that is not found as it is spelled is looked for as Windows would. */
    private boolean asOnWindows;

    private boolean sawFolder;

    SearchPath(Setup setup, Text main) {
        this.setup = setup;
        Folders given = setup.folders();
        this.windowsNames = new WindowsNames(given);
        this.asOnWindows = setup.machine().triple().system().equals("windows");
        Set<String> system = new LinkedHashSet<>(given.system());
        system.add(BUILT_IN);
        if (given.root().isPresent()) {
            system.addAll(
                    foldersOf(given.root().get(), setup.machine().platform().multiarch()));
        }
        system.addAll(given.after());
        // As in GCC, a folder of the system keeps its place even if -I names it too.
        Set<String> user = new LinkedHashSet<>(given.user());
        user.removeAll(system);
        folders.addAll(given.quoted());
        firstAngled = folders.size();
        folders.addAll(user);
        folders.addAll(system);
        index = new FolderIndex(folders, given);
        BasicFileAttributes attributes = attributesOf(main.source.name());
        if (attributes != null && attributes.isRegularFile() && attributes.size() == main.source.bytes().length) {
            byIdentity.put(identityOf(main.source.name(), attributes), main);
        }
    }

    /** The header that an include names, or with {@code next}, the one after the including file's. */
    @Nullable
    Found find(HeaderName header, Inclusion includer, boolean next) throws Unreadable {
        Found known = header.angled() && !next ? byAngledName.get(header.path()) : null;
        if (known != null) {
            return known;
        }
        sawFolder = false;
        Found found = search(header, includer, next && includer.folder >= 0);
        if (found != null && found.folder() >= 0 && header.angled() && !next) {
            byAngledName.put(header.path(), found);
        }
        if (found == null && sawFolder) {
            throw new Unreadable("is a folder");
        }
        return found;
    }

    /** As {@link #find}, but past the built-in headers. */
    @Nullable
    Found findFile(HeaderName header, Inclusion includer, boolean next) throws Unreadable {
        Found found = find(header, includer, next);
        return found != null && found.builtIn()
                ? find(header, new Inclusion(found.text(), null, found.folder(), false, true), true)
                : found;
    }

    boolean isBeforeCompilers(Inclusion file) {
        return file.folder < folders.indexOf(BUILT_IN);
    }

    /** The path of the file that Windows would take for a header that was not found, or null if there is none. */
    @Nullable
    String pathOnWindows(HeaderName header, Inclusion includer) {
        if (asOnWindows) {
            return null;
        }
        asOnWindows = true;
        try {
            Found found = search(header, includer, false);
            return found == null ? null : found.text().source.name();
        } catch (Unreadable unreadable) {
            return null;
        } finally {
            asOnWindows = false;
        }
    }

    private @Nullable Found search(HeaderName header, Inclusion includer, boolean next) throws Unreadable {
        String name = header.path();
        if (new File(name).isAbsolute()) {
            return outsidePath(null, name);
        }
        String beside = includer.builtIn ? null : new File(includer.path()).getParent();
        Found found = header.angled() || next ? null : outsidePath(beside, name);
        for (int i = index.next(name, next ? includer.folder + 1 : header.angled() ? firstAngled : 0);
                found == null && i < folders.size();
                i = index.next(name, i + 1)) {
            boolean builtIn = folders.get(i).equals(BUILT_IN);
            Text text =
                    builtIn ? builtIn(asOnWindows ? name.toLowerCase(Locale.ROOT) : name) : read(folders.get(i), name);
            found = text == null ? null : new Found(text, i, true, builtIn);
            if (found == null && !builtIn) {
                index.noteMiss(i);
            }
        }
        if (found != null || next) {
            return found;
        }
        found = setup.folders().memory().containsKey(name) ? outsidePath(null, name) : null;
        return found != null || beside == null ? found : inOwnFolder(name, new File(includer.path()));
    }

    /** A library's headers name each other by its folder, as {@code <curl/easy.h>}, and that folder is known. */
    private @Nullable Found inOwnFolder(String name, File includer) throws Unreadable {
        int slash = name.indexOf('/');
        if (slash <= 0 || CLibrary.owns(name)) {
            return null;
        }
        String library = name.substring(0, slash);
        if (includer.getName().equals(library + ".h")) {
            Found below = outsidePath(includer.getParent(), name);
            if (below != null) {
                return below;
            }
        }
        for (File folder = includer.getParentFile(); folder != null; folder = folder.getParentFile()) {
            if (folder.getName().equals(library)) {
                return outsidePath(folder.getParent(), name);
            }
        }
        return null;
    }

    private @Nullable Found outsidePath(@Nullable String folder, String name) throws Unreadable {
        Text text = read(folder, name);
        return text == null ? null : new Found(text, -1, false, false);
    }

    private @Nullable Text builtIn(String name) {
        String path = BUILT_IN + "/" + name;
        Optional<Text> text = byPath.get(path);
        if (text == null) {
            Optional<String> content = setup.machine().header(name);
            text = content.isEmpty() ? Optional.empty() : Optional.of(new Text(Source.of(path, content.get()), false));
            byPath.put(path, text);
        }
        return text.orElse(null);
    }

    private @Nullable Text read(@Nullable String folder, String name) throws Unreadable {
        Text text = read(join(folder, name));
        String respelled = text == null && asOnWindows ? windowsNames.find(folder, name) : null;
        return respelled == null ? text : read(respelled);
    }

    private @Nullable Text read(String path) throws Unreadable {
        Optional<Text> text = byPath.get(path);
        if (text == null) {
            try {
                text = Optional.ofNullable(load(path));
            } catch (InputException bad) {
                throw new Unreadable("cannot be read: " + bad.diagnostic().message());
            }
            if (!sawFolder) {
                byPath.put(path, text);
            }
        }
        return text.orElse(null);
    }

    private @Nullable Text load(String path) throws Unreadable {
        boolean trigraphs = setup.standard().trigraphs();
        String key = setup.folders().memory().isEmpty() ? path : Folders.normalized(path);
        String held = setup.folders().memory().get(key);
        if (held != null) {
            return byIdentity.computeIfAbsent(key, unseen -> new Text(Source.of(key, held), trigraphs));
        }
        TextCache.Loaded file = setup.folders().disk() ? onDisk(path, trigraphs) : null;
        return file == null ? null : byIdentity.computeIfAbsent(file.identity(), unseen -> new Text(file.text()));
    }

    private TextCache.@Nullable Loaded onDisk(String path, boolean trigraphs) throws Unreadable {
        TextCache.Loaded file = setup.texts().get(path, trigraphs);
        if (file != null) {
            return file;
        }
        BasicFileAttributes attributes = attributesOf(path);
        if (attributes == null || attributes.isDirectory()) {
            sawFolder |= attributes != null;
            return null;
        }
        if (!attributes.isRegularFile()) {
            throw new Unreadable("is a device or a pipe, not a file");
        }
        if (attributes.size() > Limit.INCLUDED_BYTES.maximum()) {
            throw new Unreadable(Limit.INCLUDED_BYTES.refusal());
        }
        Object identity = identityOf(path, attributes);
        Text known = byIdentity.get(identity);
        if (known != null) {
            return new TextCache.Loaded(identity, known);
        }
        file = new TextCache.Loaded(identity, new Text(contents(path, (int) attributes.size()), trigraphs));
        setup.texts().put(path, trigraphs, file);
        return file;
    }

    /** Reads no more than a file's size. The kernel's files have none, and reading one to its end may never finish. */
    private static Source contents(String path, int size) throws Unreadable {
        byte[] bytes = new byte[size];
        try (InputStream in = new FileInputStream(path)) {
            int length = in.readNBytes(bytes, 0, size);
            return Source.of(path, length == size ? bytes : Arrays.copyOf(bytes, length));
        } catch (IOException failure) {
            throw new Unreadable(
                    "cannot be read: " + (new File(path).canRead() ? failure.getMessage() : "permission denied"));
        }
    }

    private @Nullable BasicFileAttributes attributesOf(String path) {
        try {
            // Most paths that are tried do not exist, and this way of asking throws no exception for them.
            return setup.folders().disk() && new File(path).exists()
                    ? Files.readAttributes(Path.of(path), BasicFileAttributes.class)
                    : null;
        } catch (IOException | InvalidPathException absent) {
            return null;
        }
    }

    private static Object identityOf(String path, BasicFileAttributes attributes) {
        Object key = attributes.fileKey();
        return key != null ? key : Path.of(path).toAbsolutePath().normalize();
    }

    /** The last is where a cross toolchain keeps them, as under {@code /usr/TRIPLE}. */
    private static List<String> foldersOf(String root, String multiarch) {
        List<String> folders = new ArrayList<>();
        for (String folder : List.of("usr/local/include", "usr/include", "include")) {
            if (!multiarch.isEmpty()) {
                folders.add(join(root, folder + "/" + multiarch));
            }
            folders.add(join(root, folder));
        }
        return folders;
    }

    private static String join(@Nullable String folder, String name) {
        return new File(folder, name).getPath();
    }
}
