#pragma once
#include <stdint.h>
#include "b"
#define J(a, ...) a##__VA_OPT__(_t) __VA_ARGS__
#define S(x) _Pragma(#x)
#pragma push_macro("J")
#if __has_include(<a>) && !defined J
#include_next <a>
#elifdef S
S(pack(2))
#endif
#line 7 "z.c"
struct s { char c; J(int32, n); };
void f(struct s, int);
