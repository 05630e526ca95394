/**
 * Where arguments and results travel.
 *
 * <p>There are three steps. {@link dev.abikit.core.cc.Splitter} breaks each value of a signature into register-sized
 * {@link dev.abikit.core.cc.Part}s. {@link dev.abikit.core.cc.CCState} runs a target's {@link
 * dev.abikit.core.cc.Convention}, a list of named {@link dev.abikit.core.cc.Rule}s, over the parts. The locations that
 * they hand out form an {@link dev.abikit.core.cc.Assignment}. {@link dev.abikit.core.cc.Assigner} does all three for an
 * {@link dev.abikit.core.cc.Abi}.
 */
package dev.abikit.core.cc;
