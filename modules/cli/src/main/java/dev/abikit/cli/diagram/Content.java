package dev.abikit.cli.diagram;

/**
 * What some bytes of a box hold.
 *
 * @param shaded whether they carry nothing
 */
public record Content(String label, boolean shaded) {
    public static final Content PADDING = new Content("padding", true);
    public static final Content SKIPPED = new Content("skipped", true);
    public static final Content SIGN = new Content("sign", false);
    public static final Content ZEROS = new Content("zeros", false);
    public static final Content ONES = new Content("ones", false);
    static final Content UNUSED = new Content("unused", true);
    static final Content RESERVED = new Content("reserved", true);

    /** Part of a value. */
    public static Content of(String label) {
        return new Content(label, false);
    }

    /** Data covers what is shaded. Bit-fields and the members of a union share their bytes. */
    Content plus(Content other) {
        if (shaded || other.shaded) {
            return shaded ? other : this;
        }
        int dot = Math.max(0, other.label.lastIndexOf('.'));
        boolean siblings = label.startsWith(other.label.substring(0, dot) + ".");
        return of(label + ", " + other.label.substring(siblings ? dot : 0));
    }
}
