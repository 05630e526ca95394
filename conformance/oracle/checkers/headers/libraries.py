"""Debian's library headers, each copied apart from the C library's."""

import shutil
from dataclasses import dataclass
from pathlib import Path

FOLDERS = (Path("/usr/include"), Path("/usr/include/x86_64-linux-gnu"))


@dataclass(frozen=True)
class Library:
    """`files` has globs, and `flags` what the target's GCC needs to accept the header."""

    header: str
    files: str
    flags: str = ""

    def copy_to(self, folder: Path) -> Path:
        """Returns the copy of the main header."""
        for root in FOLDERS:
            for found in (found for pattern in self.files.split() for found in root.glob(pattern)):
                copy = folder / found.relative_to(root)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(found, copy)
        return folder / self.header

    def installed(self) -> Path:
        return next(root / self.header for root in FOLDERS if (root / self.header).exists())


LIBRARIES = {
    "zlib": Library("zlib.h", "zlib.h zconf.h"),
    "sqlite3": Library("sqlite3.h", "sqlite3.h"),
    "png": Library("png.h", "png*.h"),
    "ssl": Library("openssl/ssl.h", "openssl/*.h"),
    "curl": Library("curl/curl.h", "curl/*.h"),
    "lua": Library("lua5.4/lua.h", "lua5.4/*.h lua5.4-*.h"),
    "expat": Library("expat.h", "expat*.h"),
    "pcap": Library("pcap.h", "pcap*.h pcap/*.h"),
    "json-c": Library("json-c/json.h", "json-c/*.h"),
    "uv": Library("uv.h", "uv.h uv/*.h"),
    # Debian's SDL_config.h is the host's, and promises its intrinsics.
    "SDL2": Library("SDL2/SDL.h", "SDL2/*.h", "-D_REENTRANT -DSDL_DISABLE_IMMINTRIN_H"),
}
