/* The types of <stdatomic.h>. Its operations stand only in the bodies of functions, which are not read. */
#ifndef _STDATOMIC_H
#define _STDATOMIC_H
#ifdef __clang__
#include <stddef.h>
#include <stdint.h>
#define __abikit_atomic(type, name) typedef _Atomic(name##_t) atomic_##name##_t
#else
#define __abikit_atomic(type, name) typedef _Atomic type atomic_##name##_t
#endif

typedef enum {
    memory_order_relaxed,
    memory_order_consume,
    memory_order_acquire,
    memory_order_release,
    memory_order_acq_rel,
    memory_order_seq_cst
} memory_order;

#ifdef __clang__
typedef struct atomic_flag { _Atomic _Bool _Value; } atomic_flag;
#else
typedef _Atomic struct { _Bool __val; } atomic_flag;
#endif
#define ATOMIC_FLAG_INIT { 0 }
#define ATOMIC_VAR_INIT(value) (value)

typedef _Atomic _Bool atomic_bool;
typedef _Atomic char atomic_char;
typedef _Atomic signed char atomic_schar;
typedef _Atomic unsigned char atomic_uchar;
typedef _Atomic short atomic_short;
typedef _Atomic unsigned short atomic_ushort;
typedef _Atomic int atomic_int;
typedef _Atomic unsigned int atomic_uint;
typedef _Atomic long atomic_long;
typedef _Atomic unsigned long atomic_ulong;
typedef _Atomic long long atomic_llong;
typedef _Atomic unsigned long long atomic_ullong;
typedef _Atomic __CHAR16_TYPE__ atomic_char16_t;
typedef _Atomic __CHAR32_TYPE__ atomic_char32_t;
__abikit_atomic(__WCHAR_TYPE__, wchar);
__abikit_atomic(__SIZE_TYPE__, size);
__abikit_atomic(__PTRDIFF_TYPE__, ptrdiff);
__abikit_atomic(__INTPTR_TYPE__, intptr);
__abikit_atomic(__UINTPTR_TYPE__, uintptr);
__abikit_atomic(__INTMAX_TYPE__, intmax);
__abikit_atomic(__UINTMAX_TYPE__, uintmax);
__abikit_atomic(__INT_LEAST8_TYPE__, int_least8);
__abikit_atomic(__UINT_LEAST8_TYPE__, uint_least8);
__abikit_atomic(__INT_LEAST16_TYPE__, int_least16);
__abikit_atomic(__UINT_LEAST16_TYPE__, uint_least16);
__abikit_atomic(__INT_LEAST32_TYPE__, int_least32);
__abikit_atomic(__UINT_LEAST32_TYPE__, uint_least32);
__abikit_atomic(__INT_LEAST64_TYPE__, int_least64);
__abikit_atomic(__UINT_LEAST64_TYPE__, uint_least64);
__abikit_atomic(__INT_FAST8_TYPE__, int_fast8);
__abikit_atomic(__UINT_FAST8_TYPE__, uint_fast8);
__abikit_atomic(__INT_FAST16_TYPE__, int_fast16);
__abikit_atomic(__UINT_FAST16_TYPE__, uint_fast16);
__abikit_atomic(__INT_FAST32_TYPE__, int_fast32);
__abikit_atomic(__UINT_FAST32_TYPE__, uint_fast32);
__abikit_atomic(__INT_FAST64_TYPE__, int_fast64);
__abikit_atomic(__UINT_FAST64_TYPE__, uint_fast64);
#undef __abikit_atomic
#endif
