// __int128 returns in xmm0; __float128 returns through memory for GCC but in xmm0 for Clang 22.
// target: x86_64-w64-windows-gnu
__float128 f(__float128 v, int tail);
__int128 g(__int128 v, int tail);
