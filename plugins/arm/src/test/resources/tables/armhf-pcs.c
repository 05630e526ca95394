// An attribute chooses the variant for one function.
// target: armv7-unknown-linux-gnueabihf
// features: +neon
struct point { float x, y; };
__attribute__((pcs("aapcs"))) double base(float a, double b, struct point p);
__attribute__((pcs("aapcs-vfp"))) struct point vfp(float a, double b, struct point p);
