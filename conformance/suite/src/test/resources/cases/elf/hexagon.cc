// Clang for Hexagon passes a byte for the first class, and nothing if its member is [[no_unique_address]].
struct Empty {};
struct Holder { Empty member; };
extern "C" int after(Holder, int value) { return value; }

// It does not count the registers of invisible references, so it passes the last class as an integer of 8 bytes.
struct Owner { int id; ~Owner() {} };
struct Triple { int a, b, c; };
struct Pair { int a, b; };
extern "C" int uncounted(int, int, int, int, Owner, Owner, Triple, Pair pair) { return pair.a; }
