package dev.abikit.conformance;

import dev.abikit.spi.TargetProvider;
import java.util.List;
import java.util.function.Function;

/**
 * What a target makes of the input of one table.
 *
 * @param samples the input's signatures, on which the laws are checked too
 * @param meaning the facts that a line states. Two blocks are equal if their facts are.
 */
record Answers(
        TargetProvider provider, List<Block> blocks, List<Sample> samples, Function<String, List<String>> meaning) {
    /** Answers whose lines mean just what they say. */
    Answers(TargetProvider provider, List<Block> blocks, List<Sample> samples) {
        this(provider, blocks, samples, List::of);
    }

    /**
     * The answer for one function or call.
     *
     * @param golden the block in its golden format, title first
     * @param question what was asked, such as the signature, to be shown with a mismatch
     * @param reasons for each line after the title, as far as known, the rules that led to it
     */
    record Block(String golden, String question, List<String> reasons) {}
}
