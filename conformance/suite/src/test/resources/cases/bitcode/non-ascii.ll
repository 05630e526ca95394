; LLVM stores a byte above 127 in one way in a name, and in another in an attribute.
%"größe" = type { i32 }

define void @"naïve\FF"(ptr byval(%"größe") %"größer") "clé"="é\FF" {
  ret void
}
