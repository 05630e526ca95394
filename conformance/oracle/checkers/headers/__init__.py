"""Holds the preprocessor against GCC and Clang."""
