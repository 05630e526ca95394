package dev.abikit.formats.c;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The reader never guesses, and refuses no more than it must. */
class DoubtTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#define N 4 ~ struct s { int a[N]; }; void f(struct s);`                   | macro 'N'
            `#define REAL double ~ void f(REAL);`                                       | macro 'REAL'
            `#define int long ~ void f(int);`                                           | macro 'int'
            `#define bool int ~ void f(bool);`                                          | macro 'bool'
            `#define API ~ API int f(void);`                                            | macro 'API'
            `#define TWO int, int ~ void f(TWO *p);`                                    | macro 'TWO'
            `#define P __attribute__((packed)) ~ struct s { int a; } P; void f(struct s);` | macro 'P'
            `#define K 2 ~ #pragma pack(K) ~ struct s { int a; }; void f(struct s);`  | macro 'K'
            `#ifdef W ~ typedef long T; ~ #else ~ typedef int T; ~ #endif ~ T f(void);` | conditional '#ifdef W'
            `struct s { int a; ~ #if V > 1 ~ int b; ~ #endif ~ }; void f(struct s);`    | conditional '#if V > 1'
            `void f(int a ~ #ifdef W ~ , int b ~ #endif ~ );`                           | conditional '#ifdef W'
            `#ifdef W ~ enum { N = 2 }; ~ #endif ~ struct s { int a[N]; } f(void);`     | conditional '#ifdef W'
            `#ifdef W ~ #pragma pack(1) ~ #endif ~ struct s { int a; } f(void);`        | conditional '#ifdef W'
            `#ifndef W ~ #define W ~ typedef int T; ~ #else ~ #endif ~ T f(void);`      | conditional '#ifndef W'
            `#ifdef W ~ void f(int a) { ~ #else ~ void f(long a) { ~ #endif ~ }`        | conditional '#ifdef W'
            `#ifdef W ~ typedef int F(int); ~ #endif ~ F f;`                            | conditional '#ifdef W'
            `#define P _Pragma("pack(1)") ~ P struct r { int a; }; struct s { int a; } f(void);` | macro 'P'
            `#define G ~ #ifndef G ~ #define G ~ typedef int T; ~ #endif ~ T f(void);`  | conditional '#ifndef G'
            `struct s { int a; ~ #include "more.h" ~ }; void f(struct s);`              | #include before line 3
            void f(off_t);                                                              | unknown type 'off_t'
            void f(unsigned __int40);                                                   | unknown type '__int40'
            EXPORT int f(void);                                                         | unknown name 'EXPORT'
            EXPORT foo_t *f(void);                                                      | unknown name 'EXPORT'
            EXPORT(int) f(void);                                                        | unknown name 'EXPORT'
            int WINAPI f(void);                                                         | unknown name 'WINAPI'
            int f(char *p) __nonnull((1));                                              | unknown name '__nonnull'
            BEGIN_PACKED struct r { int a; }; struct s { int a; } f(void);              | unknown name 'BEGIN_PACKED'
            `#include <pshpack1.h> ~ struct s { int a; } f(void);`                      | an #include that sets #pragma pack
            `#include "PackOn.h" ~ struct s { int a; } f(void);`                        | an #include that sets #pragma pack
            struct s { char a; int b; } __packed; void f(struct s);                     | unknown name '__packed'
            typedef struct PACKED { int b; } t; void f(t);                              | unknown name 'PACKED'
            typedef struct { int b; } t ALIGNED(8); void f(t);                          | unknown name 'ALIGNED'
            struct s { HEADER; int a; }; void f(struct s);                              | unknown name 'HEADER'
            struct s { LINK(s) next; }; void f(struct s);                               | unknown name 'LINK'
            enum e { A = LIMIT }; void f(enum e);                                       | unknown name 'LIMIT'
            struct s { struct timeval t; }; void f(struct s);                           | 'struct timeval' is incomplete
            void f(struct s); struct s { int a; };                                      | 'struct s' is incomplete
            """)
    void namesWhatOnlyAPreprocessorCouldSettle(String text, String cause) {
        String reason = refusalOfF(text);
        assertTrue(reason.contains(cause) && reason.endsWith("cc -E"), reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            typedef int v __attribute__((ext_vector_type(4))); v f(void);            | 'ext_vector_type'
            void f(int) __attribute__((regparm(1)));                                 | 'regparm'
            typedef int v __attribute__((mode(V4SI))); void f(v);                    | mode(V4SI)
            struct s { int *__attribute__((aligned(16))) p; } f(void);               | within a declarator
            `#pragma scalar_storage_order big-endian ~ struct s { int a; } f(void);` | #pragma scalar_storage_order
            void f(unsigned _BitInt(7));                                             | _BitInt
            void f(_Atomic struct { char a[4]; });                                   | _Atomic
            void f(_Complex _Float128);                                              | has no _Float128
            enum { A = 1UL << 63, B = -1 }; struct s { char a[A > 0]; } f(void);     | no integer type
            struct s { int a[1 << 32]; } f(void);                                    | not an integer constant
            """)
    void namesWhatItDoesNotModel(String text, String cause) {
        String reason = refusalOfF(text);
        assertTrue(reason.contains(cause), reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "void f(FILE *file, struct unknown *p, foo_t array[]);",
                "#define N 4 ~ typedef int vector[N]; struct s { int a[N]; }; void f(int a[N], vector v, struct s *p);",
                "#define REAL double ~ REAL *f(const REAL *p);",
                "#define max(a, b) b ~ void f(int max);",
                "#define N 4 ~ #undef N ~ void f(int N);",
                "#define N 4 ~ int f(int a) { ~ #ifdef W ~ if (N) { ~ #else ~ if (a) { ~ #endif ~ } }",
                "#ifdef W ~ typedef long T; ~ #endif ~ void f(T *p, void (*callback)(T, API int));",
                "struct outer { struct inner { int a; } i; foo_t x; }; void f(struct inner);",
                "# 1 \"real.c\" ~ struct s { int a; } GLOBAL; void f(struct s);"
            })
    void answersWhatDoesNotDependOnTheDoubt(String text) {
        CDeclarations declarations = Headers.read(Headers.lines(text));
        assertEquals("f", Headers.prototype(declarations, "f").name());
        assertEquals(List.of(), declarations.errors());
    }

    /** Checks that the doubt is no error and spares the next function, and returns it. */
    private static String refusalOfF(String text) {
        CDeclarations declarations = Headers.read(Headers.lines(text) + "\nvoid last(char);");
        assertEquals(List.of(), declarations.errors());
        assertEquals("void last(char)", Headers.prototype(declarations, "last").toString());
        return Headers.reason(declarations, "f");
    }
}
