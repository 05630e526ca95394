// The hidden result pointer is x8 and shifts nothing; a large argument goes by address.
// target: aarch64-unknown-linux-gnu
struct row { long v[3]; };
struct row f(int first, struct row r);
