package dev.abikit.conformance;

import dev.abikit.spi.TargetProvider;
import java.util.List;

/**
 * What a target makes of the input of one table.
 *
 * @param samples the input's signatures, on which the laws are checked too
 */
record Answers(TargetProvider provider, List<Block> blocks, List<Sample> samples) {
    /**
     * The answer for one function or call.
     *
     * @param golden the block in its golden format, title first
     * @param question what was asked, such as the signature, to be shown with a mismatch
     * @param reasons for each line after the title, as far as known, the rules that led to it
     */
    record Block(String golden, String question, List<String> reasons) {}
}
