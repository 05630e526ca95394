/**
 * How a target plugs in. A module provides a {@link dev.abikit.spi.TargetProvider}, which makes a {@link
 * dev.abikit.spi.Target} for each configuration. Programs find both through {@link dev.abikit.spi.Targets}.
 */
package dev.abikit.spi;
