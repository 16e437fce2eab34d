/* xxHash for whole files. Its entry points that choose AVX2 at run time are twice as fast. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <xxhash.h>

#ifdef HAVE_XXH3_DISPATCH
#include <xxh_x86dispatch.h>
#endif

#endif
