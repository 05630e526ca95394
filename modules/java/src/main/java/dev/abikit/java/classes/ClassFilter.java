package dev.abikit.java.classes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Chooses classes by globs. A glob may leave out the package, and a class brings the classes that are nested in it. */
public final class ClassFilter implements Predicate<String> {
    private final List<String> globs;
    private final List<Pattern> patterns;
    private final Map<String, Boolean> answers = new HashMap<>();

    /** With no glob, every class is chosen. */
    public ClassFilter(List<String> globs) {
        this.globs = globs;
        this.patterns = globs.stream().map(ClassFilter::compile).toList();
    }

    private static Pattern compile(String glob) {
        String name =
                Pattern.quote(Names.qualified(glob)).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q");
        return Pattern.compile(name);
    }

    @Override
    public boolean test(String internalName) {
        return patterns.isEmpty()
                || answers.computeIfAbsent(
                        internalName, name -> patterns.stream().anyMatch(pattern -> matches(pattern, name)));
    }

    private static boolean matches(Pattern pattern, String internalName) {
        String name = Names.qualified(internalName);
        Matcher matcher = pattern.matcher(name);
        if (!matcher.find()) {
            return false;
        }
        for (int end = name.length(); end > 0; end = internalName.lastIndexOf('$', end - 1)) {
            for (int dot = end; dot >= 0; ) {
                dot = name.lastIndexOf('.', dot - 1);
                if (matcher.region(dot + 1, end).matches()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The globs that choose none of the inputs. */
    public List<String> unmatchedIn(Classes classes) {
        return globs.stream()
                .filter(glob -> classes.inputs().stream()
                        .map(Outline::name)
                        .filter(this)
                        .noneMatch(name -> matches(patterns.get(globs.indexOf(glob)), name)))
                .toList();
    }
}
