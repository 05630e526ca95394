// Hexagon without HVX: short vectors travel in words and pairs, and the elements of the shortest are widened.
// target: hexagon-unknown-unknown-elf
typedef char two __attribute__((vector_size(2)));
typedef short four __attribute__((vector_size(8)));
typedef int wide __attribute__((vector_size(16)));
struct six { short s[3]; };
enum color { RED, GREEN };
two widened(int n, two t);
four paired(enum color c, four f);
wide uncounted(wide w, struct six s, struct six t);
