package dev.abikit.conformance;

import java.util.List;

/**
 * The outcome of one table or one law.
 *
 * @param name the table's file, or the target and the law
 * @param cases how many blocks, signatures or configurations were checked
 * @param excused how many of them broke a law under a stated exception
 * @param failures a report of one or more lines for each other case that failed
 */
public record Result(String name, int cases, int excused, List<String> failures) {
    /** One fault usually shows in many cases. */
    private static final int FAILURES_SHOWN = 3;

    /** Copies the list. */
    public Result {
        failures = List.copyOf(failures);
    }

    static Result failed(String name, String failure) {
        return new Result(name, 0, 0, List.of(failure));
    }

    /** Whether nothing failed. */
    public boolean passed() {
        return failures.isEmpty();
    }

    /** The first few failures in full, and the number of the others. It is empty if the check passed. */
    public String report() {
        int shown = Math.min(failures.size(), FAILURES_SHOWN);
        String first = String.join("\n", failures.subList(0, shown));
        return shown == failures.size() ? first : first + "\nand " + (failures.size() - shown) + " more";
    }
}
