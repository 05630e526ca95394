"""Holds the reader of C declarations, and the layouts that it computes, against GCC and Clang."""
