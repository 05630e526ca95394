package dev.abikit.core.attr;

/**
 * One place in an {@link AttributeSet}: the function, its result, or one parameter.
 *
 * @param index the parameter's number, counted from 0; 0 for the function and the result
 */
public record Slot(Position position, int index) {
    public static final Slot FUNCTION = new Slot(Position.FUNCTION, 0);
    public static final Slot RESULT = new Slot(Position.RESULT, 0);

    /** Refuses an index that the position cannot have. */
    public Slot {
        if (index < 0 || (index > 0 && position != Position.PARAMETER)) {
            throw new IllegalArgumentException("no " + position + " slot has index " + index);
        }
    }

    /** Returns the slot of a parameter, counted from 0. */
    public static Slot parameter(int index) {
        return new Slot(Position.PARAMETER, index);
    }

    @Override
    public String toString() {
        return switch (position) {
            case FUNCTION -> "function";
            case RESULT -> "result";
            case PARAMETER -> "parameter " + index;
        };
    }
}
