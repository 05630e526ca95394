"""Fixed-width integers."""


def ones(count: int) -> int:
    return (1 << count) - 1


def signed(value: int, width: int) -> int:
    value &= ones(width)
    return value - (value >> (width - 1) << width)
