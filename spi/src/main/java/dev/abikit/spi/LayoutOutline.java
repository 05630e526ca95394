package dev.abikit.spi;

import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The parts of a data layout that tell one ABI from another. The rest changes between releases of LLVM.
 *
 * @param stackBits the stack's alignment, or 0 if the layout does not state it
 */
record LayoutOutline(boolean bigEndian, int pointerBits, int stackBits) {
    static LayoutOutline of(String layout) {
        boolean bigEndian = false;
        int pointerBits = Long.SIZE;
        int stackBits = 0;
        for (String entry : StringUtils.split(layout, '-')) {
            if (entry.equalsIgnoreCase("e")) {
                bigEndian = entry.equals("E");
            } else if (entry.startsWith("p")
                    && StringUtils.stripStart(entry.substring(1), "0").startsWith(":")) {
                String sizes = StringUtils.substringAfter(entry, ':');
                pointerBits = NumberUtils.toInt(StringUtils.left(sizes, sizes.indexOf(':')), pointerBits);
            } else if (entry.startsWith("S")) {
                stackBits = NumberUtils.toInt(entry.substring(1));
            }
        }
        return new LayoutOutline(bigEndian, pointerBits, stackBits);
    }

    boolean contradicts(LayoutOutline other) {
        return bigEndian != other.bigEndian
                || pointerBits != other.pointerBits
                || (stackBits != 0 && other.stackBits != 0 && stackBits != other.stackBits);
    }

    @Override
    public String toString() {
        return (bigEndian ? "big" : "little") + "-endian " + pointerBits + "-bit pointers"
                + (stackBits == 0 ? "" : " and a stack aligned to " + stackBits / Byte.SIZE + " bytes");
    }
}
