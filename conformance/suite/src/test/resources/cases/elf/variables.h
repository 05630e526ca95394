struct words { int a, b, c, d; }; extern const struct words zeros; extern __thread int counter;
