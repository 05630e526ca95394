package dev.abikit.java.review;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.abikit.core.api.Api;
import dev.abikit.core.api.ApiFunction;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;

/** Tells whether the C side may bind {@code native} methods with {@code RegisterNatives}, under names that JNI does not fix. */
final class Registration {
    private static final String JNI_HEADER = "jni.h";

    private Registration() {}

    static boolean isPossibleIn(Api provider) {
        if (provider.functions().stream().anyMatch(Registration::isRegistrar)) {
            return true;
        }
        // In C text, jni.h declares JNI_OnLoad whether or not the library defines it, and no reader keeps function
        // bodies.
        return provider.function("JNI_OnLoad").isPresent()
                && provider.functions().stream()
                        .map(function -> function.declaredAt().file())
                        .distinct()
                        .anyMatch(file -> !isJniHeader(file) && mayCallRegisterNatives(file, provider));
    }

    /** The JVM calls {@code JNI_OnLoad}. By a habit of the JDK's, a class may instead call its own {@code registerNatives}. */
    private static boolean isRegistrar(ApiFunction function) {
        String name = function.name();
        return (name.startsWith("JNI_OnLoad")
                        && !isJniHeader(function.declaredAt().file()))
                || (name.startsWith("Java_") && name.endsWith("_registerNatives"));
    }

    private static boolean isJniHeader(String file) {
        return new File(file).getName().equals(JNI_HEADER);
    }

    private static boolean mayCallRegisterNatives(String file, Api provider) {
        try {
            if (new File(file).isFile()) {
                String text = Files.readString(new File(file).toPath(), ISO_8859_1);
                return text.contains("RegisterNatives") || text.contains("JNI_OnLoad");
            }
        } catch (IOException unreadable) {
            return true;
        }
        // Text from a pipe or from memory cannot be read again. A built-in header is no file either, but has no JNI
        // function.
        return provider.functions().stream()
                .anyMatch(function -> function.name().startsWith("Java_")
                        && function.declaredAt().file().equals(file));
    }
}
