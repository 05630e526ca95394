; Darwin extends small results to 32 bits.
target triple = "x86_64-apple-macosx"

declare signext i8 @byte()
declare zeroext i1 @boolean()
declare cxx_fast_tlscc ptr @thread_local()
