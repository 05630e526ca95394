#if defined __MINGW32__ && __has_include_next(<float.h>)
#include_next <float.h>
#endif

/* No declaration can depend on a floating value, so each is only a call that gives it. */
#ifndef _FLOAT_H___
#define _FLOAT_H___
#define FLT_RADIX __FLT_RADIX__
#define FLT_ROUNDS 1
#define DECIMAL_DIG __LDBL_DECIMAL_DIG__
#define FLT_EVAL_METHOD __FLT_EVAL_METHOD__

#define FLT_MANT_DIG __FLT_MANT_DIG__
#define FLT_DIG __FLT_DIG__
#define FLT_DECIMAL_DIG __FLT_DECIMAL_DIG__
#define FLT_MIN_EXP __FLT_MIN_EXP__
#define FLT_MAX_EXP __FLT_MAX_EXP__
#define FLT_MIN_10_EXP __FLT_MIN_10_EXP__
#define FLT_MAX_10_EXP __FLT_MAX_10_EXP__
#define FLT_HAS_SUBNORM __FLT_HAS_DENORM__
#define FLT_EPSILON __builtin_ldexpf(1, 1 - FLT_MANT_DIG)
#define FLT_MIN __builtin_ldexpf(1, FLT_MIN_EXP - 1)
#define FLT_TRUE_MIN __builtin_ldexpf(1, FLT_MIN_EXP - FLT_MANT_DIG)
#define FLT_MAX __builtin_ldexpf(2 - FLT_EPSILON, FLT_MAX_EXP - 1)

#define DBL_MANT_DIG __DBL_MANT_DIG__
#define DBL_DIG __DBL_DIG__
#define DBL_DECIMAL_DIG __DBL_DECIMAL_DIG__
#define DBL_MIN_EXP __DBL_MIN_EXP__
#define DBL_MAX_EXP __DBL_MAX_EXP__
#define DBL_MIN_10_EXP __DBL_MIN_10_EXP__
#define DBL_MAX_10_EXP __DBL_MAX_10_EXP__
#define DBL_HAS_SUBNORM __DBL_HAS_DENORM__
#define DBL_EPSILON __builtin_ldexp(1, 1 - DBL_MANT_DIG)
#define DBL_MIN __builtin_ldexp(1, DBL_MIN_EXP - 1)
#define DBL_TRUE_MIN __builtin_ldexp(1, DBL_MIN_EXP - DBL_MANT_DIG)
#define DBL_MAX __builtin_ldexp(2 - DBL_EPSILON, DBL_MAX_EXP - 1)

#define LDBL_MANT_DIG __LDBL_MANT_DIG__
#define LDBL_DIG __LDBL_DIG__
#define LDBL_DECIMAL_DIG __LDBL_DECIMAL_DIG__
#define LDBL_MIN_EXP __LDBL_MIN_EXP__
#define LDBL_MAX_EXP __LDBL_MAX_EXP__
#define LDBL_MIN_10_EXP __LDBL_MIN_10_EXP__
#define LDBL_MAX_10_EXP __LDBL_MAX_10_EXP__
#define LDBL_HAS_SUBNORM __LDBL_HAS_DENORM__
#define LDBL_EPSILON __builtin_ldexpl(1, 1 - LDBL_MANT_DIG)
#define LDBL_MIN __builtin_ldexpl(1, LDBL_MIN_EXP - 1)
#define LDBL_TRUE_MIN __builtin_ldexpl(1, LDBL_MIN_EXP - LDBL_MANT_DIG)
#define LDBL_MAX __builtin_ldexpl(2 - LDBL_EPSILON, LDBL_MAX_EXP - 1)
#endif
