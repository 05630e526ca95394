/** Machine value types, and how a value of any type breaks down into those that a target's registers hold. */
package dev.abikit.core.legal;
