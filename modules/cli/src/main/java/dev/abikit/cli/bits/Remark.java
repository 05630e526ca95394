package dev.abikit.cli.bits;

import dev.abikit.core.bits.Finding;
import dev.abikit.core.machine.MachineBlock;
import dev.abikit.core.machine.MachineInstr;
import dev.abikit.formats.mir.MirCode;

/**
 * A {@link Finding} in words.
 *
 * @param line where it stands in the file
 * @param code the instruction or the label that it is about
 * @param message what was found
 */
record Remark(Kind kind, int line, String code, String message) {
    /** The kinds of finding, as JSON names them and as the table counts them. */
    enum Kind {
        CONSTANT("constant", "constant result", "constant results"),
        REDUNDANT("redundant", "operation that changes nothing", "operations that change nothing"),
        DECIDED("decided", "decided branch", "decided branches"),
        UNREACHABLE("unreachable", "unreachable block", "unreachable blocks");

        final String keyword;
        private final String one;
        private final String several;

        Kind(String keyword, String one, String several) {
            this.keyword = keyword;
            this.one = one;
            this.several = several;
        }

        String counted(int count) {
            return count + " " + (count == 1 ? one : several);
        }
    }

    static Remark of(Finding finding, MirCode code) {
        if (finding instanceof Finding.ConstantResult constant) {
            String message = constant.register() + " is always " + Masks.describe(constant.value());
            return at(constant.instruction(), code, Kind.CONSTANT, message);
        } else if (finding instanceof Finding.RedundantOperation redundant) {
            String message = redundant.register() + " always equals " + redundant.source();
            return at(redundant.instruction(), code, Kind.REDUNDANT, message);
        } else if (finding instanceof Finding.DecidedBranch branch) {
            String message = (branch.taken() ? "always" : "never") + " jumps to "
                    + branch.target().name();
            return at(branch.instruction(), code, Kind.DECIDED, message);
        }
        MachineBlock block = ((Finding.UnreachableBlock) finding).block();
        return new Remark(Kind.UNREACHABLE, code.line(block), block.name(), block.name() + " is never entered");
    }

    private static Remark at(MachineInstr instruction, MirCode code, Kind kind, String message) {
        return new Remark(kind, code.line(instruction), Listing.brief(instruction), message);
    }
}
