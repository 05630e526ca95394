/** How GCC and Clang lay out C's types on x86, and turn prototypes into signatures. */
package dev.abikit.target.x86.c;
