// Clang for Hexagon passes a byte for the first class, and nothing if its member is [[no_unique_address]].
struct Empty {};
struct Holder { Empty member; };
extern "C" int after(Holder, int value) { return value; }
