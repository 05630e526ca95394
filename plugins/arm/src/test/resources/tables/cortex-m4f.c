// An FPU with no arithmetic on doubles still carries them.
// target: thumbv7em-unknown-none-eabihf
// cpu: cortex-m4
enum mode { OFF, ON };
struct modes { enum mode a, b, c; };
struct modes enums(struct modes m, enum mode e, int after);
double doubles(float a, double b, float c);
short small(signed char a, unsigned short b, _Bool c);
