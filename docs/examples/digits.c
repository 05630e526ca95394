unsigned char next(void);

/* Reads digits until another byte comes, and returns the greatest. */
unsigned char greatest_digit(void) {
  int greatest = 0;
  for (unsigned digit; (digit = next() - '0') < 10;)
    if (digit > greatest) greatest = digit;
  return greatest;
}
