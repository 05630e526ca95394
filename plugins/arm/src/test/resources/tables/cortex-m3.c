// Bare-metal GCC has short enumerations, and Clang does not.
// target: thumbv7m-unknown-none-eabi
// cpu: cortex-m3
enum mode { OFF, ON };
struct modes { enum mode a, b, c; };
struct modes enums(struct modes m, enum mode e, int after);
double doubles(float a, double b, float c);
short small(signed char a, unsigned short b, _Bool c);
