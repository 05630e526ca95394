"""Placement of C values, against compiled code."""
