// target: loongarch64-unknown-linux-gnuf32
// cpu: loongarch64
// features: -d
struct two_floats { float x, y; };
struct mixed { short id; double value; };
struct parted { float x; int : 0; float y; };
struct with_pointer { float x; void *p; };
struct three_words { long a, b, c; };

struct mixed pairs(struct two_floats a, struct mixed b, struct parted c, struct with_pointer d, _Complex float e, double f);
struct three_words no_word_left(long a, long b, long c, long d, long e, long f, long g, struct mixed m, float x);
long double unnamed(struct three_words a, ..., long double, double, struct two_floats);
