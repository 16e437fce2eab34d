/* The portable kernel, for sets of 32 and of 64 vertices. */
#include "search/wave/kernel.h"

enum { THIRDS = 3, THIRD_BITS = SYMBOLS / THIRDS };

#define SET uint32_t
#define SIZED(name) name##_32
#include "search/wave/kernel_portable_body.h"
#undef SET
#undef SIZED

#define SET uint64_t
#define SIZED(name) name##_64
#include "search/wave/kernel_portable_body.h"

#define BUILD(build, size, target) \
	target bool kernel_##build##_##size( \
	    struct wave *wave, const struct node *nodes, const struct vertex_sets *sets) \
	{ \
		return run_##size(wave, nodes, sets); \
	}
#define BUILD_BOTH(build, target) BUILD(build, 32, target) BUILD(build, 64, target)

EACH_PORTABLE_BUILD(BUILD_BOTH)
