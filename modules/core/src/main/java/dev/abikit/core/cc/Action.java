package dev.abikit.core.cc;

/** What a rule does to a part that meets its conditions. */
@FunctionalInterface
public interface Action {
    /** Converts the part, takes registers or stack, and adds locations to the state. */
    Outcome apply(Candidate value, CCState state);

    /** How an action ended. */
    enum Outcome {
        /** The part has its place. */
        PLACED,
        /** The action took effect, and the next rule follows. */
        CONTINUE,
        /** The action does not apply. Whatever it did is undone, and the next rule follows. */
        DECLINED
    }
}
