package dev.abikit.spi;

import dev.abikit.spi.PluginPath.Entry;
import java.lang.module.Configuration;
import java.lang.module.FindException;
import java.lang.module.ModuleFinder;
import java.lang.module.ResolutionException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** Loads each plugin of a path apart from the others, with the libraries that it requires. */
final class PluginLoader {
    private static final Module SPI = TargetProvider.class.getModule();

    private final List<Entry> entries;
    private final Discovery discovery;

    private PluginLoader(List<Entry> entries, Discovery discovery) {
        this.entries = entries;
        this.discovery = discovery;
    }

    static void load(List<Path> path, Discovery discovery) {
        PluginLoader loader = new PluginLoader(PluginPath.scan(path, discovery), discovery);
        for (Entry entry : loader.entries) {
            if (entry.isPlugin()) {
                loader.load(entry);
            } else if (!loader.mayBeRequired(entry)) {
                discovery.refuse(
                        entry.file().toString(),
                        "it provides no " + TargetProvider.class.getName() + ", and no plugin requires it");
            }
        }
    }

    /** A plain jar does not say what it requires. */
    private boolean mayBeRequired(Entry library) {
        String name = library.module().name();
        return entries.stream()
                .anyMatch(user -> (user.isPlugin() && user.module().isAutomatic())
                        || user.module().requires().stream()
                                .anyMatch(requires -> requires.name().equals(name)));
    }

    private void load(Entry plugin) {
        // Where two plugins bring different versions of a library, each gets the one in its own folder.
        List<Entry> visible = new ArrayList<>(List.of(plugin));
        entries.stream()
                .filter(entry -> !entry.isPlugin())
                .sorted(Comparator.comparing(library -> !library.isBeside(plugin)))
                .forEach(visible::add);
        String source = plugin.file().toString();
        try {
            if (SPI.isNamed()) {
                loadAsModule(plugin, visible);
            } else {
                loadAsClasses(plugin, visible);
            }
        } catch (FindException | ResolutionException | LayerInstantiationException unresolved) {
            discovery.refuse(source, String.valueOf(unresolved.getMessage()));
        } catch (ReflectiveOperationException | MalformedURLException | RuntimeException | LinkageError failure) {
            discovery.refuse(source, failure);
        }
    }

    private void loadAsModule(Entry plugin, List<Entry> visible) {
        ModuleLayer parent = SPI.getLayer();
        String name = plugin.module().name();
        Optional<Module> loaded = parent.findModule(name);
        if (loaded.isPresent()) {
            discovery.refuse(plugin.file().toString(), "its module is already loaded from " + locationOf(loaded.get()));
            return;
        }
        List<String> roots = visible.stream()
                .filter(entry -> entry.equals(plugin) || (plugin.module().isAutomatic() && entry.isBeside(plugin)))
                .map(entry -> entry.module().name())
                .toList();
        ModuleFinder finder = ModuleFinder.of(visible.stream().map(Entry::file).toArray(Path[]::new));
        // The parent is searched first, so that a plugin that ships a copy of this module implements our interface.
        Configuration resolved = parent.configuration().resolve(ModuleFinder.of(), finder, roots);
        ModuleLayer layer = parent.defineModulesWithOneLoader(resolved, SPI.getClassLoader());
        discovery.addAll(
                ServiceLoader.load(layer, TargetProvider.class),
                type -> layer.equals(type.getModule().getLayer()),
                plugin.file().toString());
    }

    private static String locationOf(Module module) {
        return module.getLayer()
                .configuration()
                .findModule(module.getName())
                .flatMap(resolved -> resolved.reference().location())
                .filter(location -> location.getScheme().equals("file"))
                .map(location -> Path.of(location).toString())
                .orElse("the built-in module " + module.getName());
    }

    /** No module can require abikit while that is on the class path, so the plugin is loaded as plain classes too. */
    private void loadAsClasses(Entry plugin, List<Entry> visible)
            throws ReflectiveOperationException, MalformedURLException {
        URL[] locations = new URL[visible.size()];
        for (int i = 0; i < locations.length; i++) {
            locations[i] = visible.get(i).file().toUri().toURL();
        }
        ClassLoader loader = new URLClassLoader(locations, SPI.getClassLoader());
        for (String provider : plugin.providers()) {
            discovery.add(Class.forName(provider, true, loader)
                    .asSubclass(TargetProvider.class)
                    .getConstructor()
                    .newInstance());
        }
    }
}
