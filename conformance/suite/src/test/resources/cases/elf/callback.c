/* DWARF has no names for the parameters of a callback. */
enum event { OPENED, CLOSED };
#ifdef NEXT
void watch(void (*report)(enum event event, long size)) { report(CLOSED, 7); }
#else
void watch(void (*report)(long size, enum event event)) { report(7, CLOSED); }
#endif
