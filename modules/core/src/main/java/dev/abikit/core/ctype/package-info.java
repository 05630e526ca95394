/**
 * C types, laid out as one compiler lays them out for one target.
 *
 * <p>A {@link dev.abikit.core.ctype.DataModel} holds what the target and the compiler decide, and makes the basic
 * types. Every {@link dev.abikit.core.ctype.CType} is immutable and knows its size and alignment from the moment it is
 * made, so types of different data models must not be mixed. Sizes, offsets and alignments are in bytes unless their
 * name says bits.
 *
 * <pre>{@code
 * DataModel model = DataModel.builder(CCompiler.GCC).build();
 * RecordType point = RecordType.struct(model, "point")
 *         .add("x", model.scalar(ScalarKind.FLOAT))
 *         .add("y", model.scalar(ScalarKind.DOUBLE))
 *         .build();
 * Contents.dataBytes(point); // 0..3 and 8..15
 * }</pre>
 */
package dev.abikit.core.ctype;
