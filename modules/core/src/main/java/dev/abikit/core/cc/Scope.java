package dev.abikit.core.cc;

/** The parts on which a rule acts at once. */
enum Scope {
    /** One part. */
    PART,
    /** The parts of one scalar or vector. */
    VALUE,
    /** The parts of one argument or result, which may be an aggregate. */
    ARGUMENT;

    /** Whether a group begins at this position. */
    boolean beginsAt(Part[] parts, int position) {
        if (this == PART || position == 0) {
            return true;
        }
        Part.Origin own = parts[position].origin();
        Part.Origin previous = parts[position - 1].origin();
        return own.piece() == 0
                && (this == VALUE || own.parameter() != previous.parameter() || own.offset() <= previous.offset());
    }

    /** Where the group that holds this position begins. */
    int start(Part[] parts, int position) {
        int start = position;
        while (!beginsAt(parts, start)) {
            start--;
        }
        return start;
    }

    /** Where the next group begins. */
    int end(Part[] parts, int position) {
        int end = position + 1;
        while (end < parts.length && !beginsAt(parts, end)) {
            end++;
        }
        return end;
    }
}
