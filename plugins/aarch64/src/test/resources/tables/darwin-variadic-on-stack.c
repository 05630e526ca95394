// Unnamed arguments go to 8-byte stack slots although registers are free.
// target: arm64-apple-macosx
int f(const char *format, ..., int, double);
