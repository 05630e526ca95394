package dev.abikit.core.target;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TripleTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            x86_64,                        '',      '',      '',         ''
            x86_64-unknown-unknown,        '',      '',      '',         ''
            x86_64-linux,                  '',      linux,   '',         ''
            x86_64-pc-linux-gnu,           pc,      linux,   gnu,        ''
            x86_64-acme-linux-musl,        acme,    linux,   musl,       ''
            x86_64-unknown-linux-none,     '',      linux,   none,       ''
            x86_64-unknown-freebsd14.1,    '',      freebsd, '',         ''
            x86_64-w64-mingw32,            w64,     windows, gnu,        ''
            x86_64-pc-windows-gnullvm,     pc,      windows, gnu,        ''
            i686-pc-cygwin,                pc,      windows, cygnus,     ''
            i686-win32,                    '',      windows, msvc,       ''
            x86_64-pc-windows-msvc19.33.0, pc,      windows, msvc,       ''
            arm64-apple-darwin23.1.0,      apple,   macos,   '',         ''
            arm64-apple-ios17.0-simulator, apple,   ios,     simulator,  ''
            aarch64-linux-android24,       '',      linux,   android,    ''
            arm-none-eabi,                 '',      none,    eabi,       ''
            arm-none-linux-gnueabihf,      none,    linux,   gnueabihf,  ''
            thumbv7em-apple-none-macho,    apple,   none,    '',         macho
            riscv64-unknown-elf,           '',      none,    '',         elf
            riscv32imac-unknown-none-elf,  '',      none,    '',         elf
            x86_64-plan9,                  '',      plan9,   '',         ''
            x86_64-unknown-redox-gnu,      '',      redox,   gnu,        ''
            riscv32imc-esp-espidf,         esp,     espidf,  '',         ''
            x86_64-msvc,                   '',      msvc,    msvc,       ''
            arm64-apple,                   apple,   apple,   '',         ''
            """)
    void knowsItsPartsWhereverTheyStand(String text, String vendor, String system, String environment, String format) {
        Triple triple = new Triple(text);
        assertEquals(
                List.of(vendor, system, environment, format),
                List.of(triple.vendor(), triple.system(), triple.environment(), triple.objectFormat()));
    }
}
