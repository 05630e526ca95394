package dev.abikit.core.ir.flags;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProducerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LLVM16.0.6                    | 16
            LLVM19.1.7-rust-1.85.0-stable | 19
            APPLE_1_1500.3.9.4_0          | 16
            abikit.stock                  | 0
            LLVM                          | 0
            """)
    void bitcodeNamesItsWriter(String producer, int version) {
        assertEquals(version, Producer.ofBitcode(producer).orElse(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Debian clang version 16.0.6 (15~deb12u1)       | 16
            clang version 21.1.8                           | 21
            Apple clang version 17.0.0 (clang-1700.0.13.5) | 19
            Apple clang version 14.0.3 (clang-1403.0.22.14.1) | 15
            rustc version 1.77.2 (25ef9e3d8 2024-04-09)    | 17
            rustc version 1.78.0 (9b00956e5 2024-04-29)    | 18
            zig 0.13.0                                     | 0
            """)
    void textNamesItsFrontEnd(String ident, int version) {
        assertEquals(version, Producer.ofIdent(ident).orElse(0));
    }
}
