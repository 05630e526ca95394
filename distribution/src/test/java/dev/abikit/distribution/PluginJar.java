package dev.abikit.distribution;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The compiled classes of a small plugin or library, which a test may spoil before it packs them. */
record PluginJar(String module, Path classes) {
    private static final int CLASS_VERSION_OFFSET = 7;

    /** A plugin whose target passes everything on the stack. {@code members} go into its provider. */
    static PluginJar plugin(Path scratch, String module, String target, String requires, String members)
            throws IOException, LinkException {
        PluginJar plugin = compile(
                scratch,
                module,
                "requires dev.abikit.spi; " + requires + " provides dev.abikit.spi.TargetProvider with " + module
                        + ".Main;",
                """
                import dev.abikit.core.cc.*;
                import dev.abikit.core.legal.*;
                import dev.abikit.core.machine.*;
                import dev.abikit.core.target.*;
                import dev.abikit.core.type.*;
                import dev.abikit.spi.*;
                import java.util.*;

                public class Main implements TargetProvider, Abi {
                    final RegisterFile file = RegisterFile.builder().add("R0", "r0", 32).build();
                    public String name() { return "%s"; }
                    public Target create(TargetSpec spec) { check(); return () -> this; }
                    public DataLayout dataLayout() { return DataLayout.parse("e-p:32:32"); }
                    public RegisterFile registers() { return file; }
                    public LegalTypes legalTypes() { return LegalTypes.builder().add(file.all(), ValueType.I32).build(); }
                    public Convention argumentRules(Site site) { return Convention.of(Rule.named("all").assignToStack(4, 4)); }
                    public Convention resultRules(Site site) { return Convention.of(); }
                    public List<Register> calleeSaved() { return List.of(); }
                    %s
                }
                """.formatted(target, members.contains("void check()") ? members : members + " void check() {}"));
        Path services = Files.createDirectories(plugin.classes.resolve("META-INF/services"));
        Files.writeString(services.resolve("dev.abikit.spi.TargetProvider"), module + ".Main");
        return plugin;
    }

    static PluginJar plugin(Path scratch, String name) throws IOException, LinkException {
        return plugin(scratch, name, name, "", "");
    }

    /** Compiles a module with one class, {@code Main}. It may require those compiled into this folder before. */
    static PluginJar compile(Path scratch, String module, String directives, String source)
            throws IOException, LinkException {
        Path sources = Files.createDirectories(scratch.resolve("sources").resolve(module));
        Path compiled = Files.createDirectories(scratch.resolve("classes"));
        List<String> arguments = new ArrayList<>(List.of(
                "-proc:none",
                "--module-path=" + Run.MODULES + File.pathSeparator + compiled,
                "-d",
                compiled.resolve(module).toString()));
        arguments.add(
                Files.writeString(sources.resolve("module-info.java"), "module " + module + " {" + directives + "}")
                        .toString());
        arguments.add(Files.writeString(sources.resolve("Main.java"), "package " + module + ";\n" + source)
                .toString());
        JdkTool.run("javac", arguments.toArray(String[]::new));
        return new PluginJar(module, compiled.resolve(module));
    }

    /** Makes it a plain jar, which is found through {@code META-INF/services}. */
    PluginJar withoutDescriptor() throws IOException {
        Files.delete(classes.resolve("module-info.class"));
        return this;
    }

    /** Marks every class as compiled for a Java far in the future. */
    PluginJar forNewerJava() throws IOException {
        for (Path file : List.of(classes.resolve("module-info.class"), classes.resolve(module + "/Main.class"))) {
            if (Files.exists(file)) {
                byte[] bytes = Files.readAllBytes(file);
                bytes[CLASS_VERSION_OFFSET] = Byte.MAX_VALUE;
                Files.write(file, bytes);
            }
        }
        return this;
    }

    /** Writes the jar without the checks of the JDK's tool, which would refuse a spoilt one. */
    Path packInto(Path folder) throws IOException {
        Path jar = Files.createDirectories(folder).resolve(module + ".jar");
        try (var zip = FileSystems.newFileSystem(jar, Map.of("create", "true"));
                var files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path entry = zip.getPath("/" + classes.relativize(file));
                Files.createDirectories(entry.getParent());
                Files.copy(file, entry);
            }
        }
        return jar;
    }
}
