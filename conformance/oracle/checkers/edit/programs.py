"""Whole programs for this machine, as bitcode of each producer."""

import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# The function `mix` is called directly, through an alias and from a function that may unwind.
C_PROGRAM = r"""
#define STB_SPRINTF_IMPLEMENTATION
#define STB_IMAGE_IMPLEMENTATION
#include <stb/stb_image.h>
#include <stb/stb_sprintf.h>
__attribute__((noinline)) long mix(signed char a, long b) { return a * 1000 + b; }
long blend(signed char, long) __attribute__((alias("mix")));
int main(int count, char **words) {
  static const unsigned char picture[] = "P6 2 1 255\n\1\2\3\4\5\6";
  int width, height, channels;
  char text[80];
  unsigned char *pixels = stbi_load_from_memory(picture, sizeof picture, &width, &height, &channels, 0);
  stbsp_sprintf(text, "%d %d %d %.3f %ld %ld", width, height, pixels[4], count / 3.0, mix(-count, 7), blend(count, 9));
  return puts(text) < 0;
}
"""
CPP_PROGRAM = r"""
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
struct Shape { virtual ~Shape() {} virtual long area() const = 0; };
struct Square : Shape { long side = 3; long area() const override { return side * side; } };
extern "C" __attribute__((noinline)) long mix(signed char a, long b) {
  if (b < 0) throw std::range_error("negative");
  return a * 1000 + b;
}
int main(int count, char **) {
  std::map<std::string, Shape *> shapes{{"square", new Square}};
  try {
    for (auto &[name, shape] : shapes) std::cout << name << mix(-count, shape->area()) << '\n';
    mix(count, -count);
  } catch (const std::exception &failure) { std::cout << failure.what() << '\n'; }
}
"""
RUST_PROGRAM = r"""
#[no_mangle] #[inline(never)]
pub extern "C" fn mix(a: i8, b: i64) -> i64 { a as i64 * 1000 + b }
fn main() {
    let count = std::env::args().count() as i8;
    let squares = std::thread::spawn(move || (0..5).map(|n| (n, mix(-count, n * n))).collect());
    let squares: std::collections::BTreeMap<i64, i64> = squares.join().unwrap();
    println!("{squares:?}");
}
"""
STYLES = {"-O2": ["-O2"], "-O0 -g": ["-O0", "-g"], "-O2 -g, ThinLTO": ["-O2", "-g", "-flto=thin"]}
SPLIT_UNIT = ["-O2", "-flto=thin", "-fwhole-program-vtables", "-fsplit-lto-unit", "-fvisibility=hidden"]


@dataclass(frozen=True)
class Program:
    title: str
    compiler: list[str | Path]
    linker: list[str]


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True, errors="replace").stdout


def programs(folder: Path, producers: list[str]) -> Iterator[Program]:
    """Each compiler's command lacks only `-o FILE`."""
    c, cpp, rust = folder / "program.c", folder / "program.cpp", folder / "program.rs"
    c.write_text(C_PROGRAM)
    cpp.write_text(CPP_PROGRAM)
    rust.write_text(RUST_PROGRAM)
    linker = ["clang++-22", "-fuse-ld=lld", "-flto=thin", "-Wl,--lto-O0", "-lm"]
    for version in [producer for producer in producers if producer != "rustc"]:
        clang: list[str | Path] = [f"clang-{version}", "-w", "-c", "-emit-llvm"]
        for style, flags in STYLES.items():
            yield Program(f"C, Clang {version} {style}", [*clang, *flags, c], linker)
        yield Program(f"C++, Clang {version}, two modules", [*clang, "-std=c++17", *SPLIT_UNIT, cpp], linker)
    if "rustc" in producers:
        libraries = Path(run("rustc", "--print", "target-libdir").strip())
        with_std = [*linker, *map(str, libraries.glob("libstd-*.so")), f"-Wl,-rpath,{libraries}"]
        rustc: list[str | Path] = ["rustc", "--emit=llvm-bc", "-Cprefer-dynamic", "-Ccodegen-units=1", rust]
        yield Program("Rust -O", [*rustc, "-O"], with_std)
        yield Program("Rust -g, ThinLTO", [*rustc, "-g", "-Clinker-plugin-lto"], with_std)
