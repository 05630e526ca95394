package dev.abikit.core.clower;

/** Counts the registers of one kind that the arguments so far will take, for a rule that depends on how many are left. */
public final class RegisterBudget {
    private final int total;
    private int taken;

    /** A budget of so many registers. */
    public RegisterBudget(int total) {
        this.total = total;
    }

    /** How many are free. */
    public int left() {
        return total - taken;
    }

    /** Takes so many if that many are free, and tells whether they were. */
    public boolean take(long count) {
        boolean enough = count <= left();
        taken += enough ? (int) count : 0;
        return enough;
    }

    /** Takes so many, or all that are free if those are fewer, and tells whether they were enough. */
    public boolean takeUpTo(long count) {
        boolean enough = take(count);
        taken = enough ? taken : total;
        return enough;
    }

    /** Skips registers until the next one's position is a multiple of this, and tells whether it skipped any. */
    public boolean alignTo(int multiple) {
        int before = taken;
        takeUpTo(Math.floorMod(-taken, multiple));
        return taken > before;
    }

    /** Leaves none free. */
    public void exhaust() {
        taken = total;
    }
}
