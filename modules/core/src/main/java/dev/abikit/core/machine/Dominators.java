package dev.abikit.core.machine;

import java.util.Arrays;
import java.util.List;

/**
 * The dominator tree of a function, by the algorithm of Lengauer and Tarjan with path compression. Nothing recurses, so
 * the depth of the graph is no limit.
 *
 * <p>A vertex is a reachable block, numbered from 1 in depth-first order. Vertex 0 stands for none.
 */
final class Dominators {
    /** The vertex of each block, by the block's index. */
    private final int[] vertexOf;

    private final MachineBlock[] blockOf;
    private final int[] parent;
    private final List<MachineBlock> reversePostOrder;

    /** Each vertex dominates those whose {@code first} lies in the {@code size} numbers from its own. */
    private final int[] first;

    private final int[] size;

    Dominators(List<MachineBlock> blocks) {
        vertexOf = new int[blocks.size()];
        blockOf = new MachineBlock[blocks.size() + 1];
        parent = new int[blocks.size() + 1];
        reversePostOrder = blocks.isEmpty() ? List.of() : search(blocks.get(0));
        first = new int[reversePostOrder.size() + 1];
        size = new int[first.length];
        numberSubtrees(immediateDominators(first.length));
    }

    List<MachineBlock> reversePostOrder() {
        return reversePostOrder;
    }

    List<MachineBlock> preorder() {
        MachineBlock[] order = new MachineBlock[first.length - 1];
        for (int vertex = 1; vertex < first.length; vertex++) {
            order[first[vertex]] = blockOf[vertex];
        }
        return List.of(order);
    }

    boolean dominates(MachineBlock dominator, MachineBlock block) {
        int above = vertexOf[dominator.index()];
        int below = vertexOf[block.index()];
        return below == 0 || (above != 0 && first[above] <= first[below] && first[below] < first[above] + size[above]);
    }

    private List<MachineBlock> search(MachineBlock entry) {
        MachineBlock[] finished = new MachineBlock[vertexOf.length];
        int[] edgesTaken = new int[blockOf.length];
        int unfinished = finished.length;
        int vertices = 1;
        vertexOf[entry.index()] = 1;
        blockOf[1] = entry;
        for (int vertex = 1; vertex != 0; ) {
            List<MachineBlock> successors = blockOf[vertex].successors();
            if (edgesTaken[vertex] == successors.size()) {
                finished[--unfinished] = blockOf[vertex];
                vertex = parent[vertex];
                continue;
            }
            MachineBlock next = successors.get(edgesTaken[vertex]++);
            if (vertexOf[next.index()] == 0) {
                vertexOf[next.index()] = ++vertices;
                blockOf[vertices] = next;
                parent[vertices] = vertex;
                vertex = vertices;
            }
        }
        return List.of(Arrays.copyOfRange(finished, unfinished, finished.length));
    }

    private int[] immediateDominators(int end) {
        Forest forest = new Forest(end);
        int[] semi = forest.semi;
        int[] dominator = new int[end];
        int[] bucket = new int[end];
        int[] nextInBucket = new int[end];
        for (int vertex = end - 1; vertex > 1; vertex--) {
            for (MachineBlock predecessor : blockOf[vertex].predecessors()) {
                int from = vertexOf[predecessor.index()];
                if (from != 0) {
                    semi[vertex] = Math.min(semi[vertex], semi[forest.least(from)]);
                }
            }
            nextInBucket[vertex] = bucket[semi[vertex]];
            bucket[semi[vertex]] = vertex;
            int above = parent[vertex];
            forest.ancestor[vertex] = above;
            for (int waiting = bucket[above]; waiting != 0; waiting = nextInBucket[waiting]) {
                int least = forest.least(waiting);
                dominator[waiting] = semi[least] < semi[waiting] ? least : above;
            }
            bucket[above] = 0;
        }
        for (int vertex = 2; vertex < end; vertex++) {
            if (dominator[vertex] != semi[vertex]) {
                dominator[vertex] = dominator[dominator[vertex]];
            }
        }
        return dominator;
    }

    /** A dominator has a lower vertex number than all it dominates, so one pass up and one down do. */
    private void numberSubtrees(int[] dominator) {
        Arrays.fill(size, 1);
        for (int vertex = size.length - 1; vertex > 1; vertex--) {
            size[dominator[vertex]] += size[vertex];
        }
        int[] used = new int[size.length];
        for (int vertex = 2; vertex < size.length; vertex++) {
            int above = dominator[vertex];
            first[vertex] = first[above] + 1 + used[above];
            used[above] += size[vertex];
        }
    }

    /** The vertices handled so far, linked to their depth-first parents, with their semidominators. */
    private static final class Forest {
        final int[] semi;
        final int[] ancestor;
        private final int[] best;
        private final int[] path;

        Forest(int end) {
            semi = new int[end];
            for (int vertex = 0; vertex < end; vertex++) {
                semi[vertex] = vertex;
            }
            best = semi.clone();
            ancestor = new int[end];
            path = new int[end];
        }

        /** The vertex with the least semidominator on the way from {@code vertex} up to, but without, its root. */
        int least(int vertex) {
            int length = 0;
            for (int at = vertex; ancestor[ancestor[at]] != 0; at = ancestor[at]) {
                path[length++] = at;
            }
            while (length > 0) {
                int at = path[--length];
                if (semi[best[ancestor[at]]] < semi[best[at]]) {
                    best[at] = best[ancestor[at]];
                }
                ancestor[at] = ancestor[ancestor[at]];
            }
            return best[vertex];
        }
    }
}
