package dev.abikit.distribution;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Links an image in a scratch folder and moves it into place once it is whole. */
final class Linker {
    private static final String PROVIDER = "dev.abikit.spi.TargetProvider";

    private final Parts parts;

    Linker(Parts parts) {
        this.parts = parts;
    }

    void link(List<String> targets, Path destination) throws IOException, InterruptedException, LinkException {
        Image result = new Image(destination.toAbsolutePath().normalize());
        if (Files.exists(destination)
                && !result.exists()
                && !(Files.isDirectory(destination) && Folders.list(destination).isEmpty())) {
            throw new LinkException(destination + " exists and is not an image of abikit");
        }
        Path scratch = Files.createTempDirectory(
                Files.createDirectories(result.home().resolve("..").normalize()), ".link");
        try {
            Image image = new Image(scratch.resolve("image"));
            build(targets, image, scratch);
            if (Files.isDirectory(result.plugins())) {
                Folders.copy(result.plugins(), image.plugins());
            }
            if (Files.exists(destination)) {
                Files.move(destination, scratch.resolve("previous"));
            }
            Files.move(image.home(), destination);
        } finally {
            Folders.delete(scratch);
        }
    }

    private void build(List<String> targets, Image image, Path scratch)
            throws IOException, InterruptedException, LinkException {
        List<Path> modulePath = new ArrayList<>(List.of(
                CommonsLang.withoutDesktop(parts.modules(), scratch), Picocli.withStackMaps(parts.modules(), scratch)));
        for (Path jar : parts.ownModules()) {
            modulePath.add(DynamicCalls.linked(jar, scratch));
        }
        modulePath.add(parts.modules());
        List<String> roots = new ArrayList<>(List.of(Image.MAIN_MODULE));
        for (String target : targets) {
            Path location = parts.locate(target);
            modulePath.add(parts.builtInTargets().contains(target) ? DynamicCalls.linked(location, scratch) : location);
            roots.addAll(providerModules(location));
        }
        JdkTool.run(
                "jlink",
                "--module-path="
                        + modulePath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                "--add-modules=" + String.join(",", roots),
                "--output=" + image.home(),
                "--strip-java-debug-attributes",
                // Modules declare their services themselves, but ServiceLoader would unpack these lists at every start.
                "--exclude-resources=/*/META-INF/services/*",
                "--compress=2",
                "--no-header-files",
                "--no-man-pages");
        Folders.copy(parts.overlay(), image.home());
        if (!image.home().resolve("bin/abikit").toFile().setExecutable(true, false)) {
            throw new LinkException("cannot make the launcher executable");
        }

        Path training = scratch.resolve("training");
        Folders.copy(parts.training(), training);
        Files.copy(parts.linker(), training.resolve("linker.jar"));
        ClassArchive archive = new ClassArchive(image, training);
        archive.train(training.resolve("commands.txt"));
        for (String target : parts.builtInTargets()) {
            Path script = training.resolve(target + ".txt");
            if (targets.contains(target) && Files.exists(script)) {
                archive.train(script);
            }
        }
        archive.addAll(ModuleFinder.of(modulePath.toArray(Path[]::new)).findAll().stream()
                .filter(module -> name(module).startsWith("dev.abikit.") || roots.contains(name(module)))
                .sorted(Comparator.comparing(Linker::name))
                .toList());
        archive.write();

        Path completions = Files.createDirectories(image.home().resolve("share/bash-completion/completions"));
        Files.writeString(completions.resolve("abikit"), image.run(training, List.of(), List.of("completion")));
    }

    private static List<String> providerModules(Path location) throws LinkException {
        List<ModuleReference> providers = ModuleFinder.of(location).findAll().stream()
                .filter(module -> module.descriptor().provides().stream()
                        .anyMatch(provides -> provides.service().equals(PROVIDER)))
                .toList();
        if (providers.isEmpty()) {
            throw new LinkException(location + " holds no module that provides " + PROVIDER);
        }
        if (providers.stream().anyMatch(module -> module.descriptor().isAutomatic())) {
            throw new LinkException(location + " has no module-info.class, so it cannot be linked;"
                    + " put it in the image's plugins folder instead");
        }
        return providers.stream().map(Linker::name).toList();
    }

    private static String name(ModuleReference module) {
        return module.descriptor().name();
    }
}
