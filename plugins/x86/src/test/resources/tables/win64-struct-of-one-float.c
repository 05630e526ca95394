// A struct of one float travels in an integer register, while a 3-byte struct goes by address.
// target: x86_64-w64-windows-gnu
struct gain { float v; };
struct rgb { unsigned char c[3]; };
struct gain f(struct gain g, float plain, struct rgb colour);
