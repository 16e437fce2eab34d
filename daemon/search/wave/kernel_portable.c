/*
 * The portable kernel, for sets of 32 and of 64 vertices. A path has two sets, a pair. Stores bound
 * its speed, so two sets of 32 are one word.
 */
#include "search/wave/choices.h"

enum { THIRDS = 3, THIRD_BITS = SYMBOLS / THIRDS };

#define SET uint32_t
#define PAIR uint64_t
#define PAIR_OF(first, second) ((SET)(first) | (PAIR)(second) << 32)
#define FIRST(pair) ((SET)(pair))
#define SECOND(pair) ((SET)((pair) >> 32))
#define PAIR_AND(a, b) ((a) & (b))
#define WITHOUT_LOWEST(pair) ((pair) & ((pair)-1))
#define SIZED(name) name##_32
#include "search/wave/kernel_portable_body.h"

struct wide_pair {
	uint64_t first, second;
};

#define SET uint64_t
#define PAIR struct wide_pair
#define PAIR_OF(first, second) ((PAIR){ first, second })
#define FIRST(pair) ((pair).first)
#define SECOND(pair) ((pair).second)
#define PAIR_AND(a, b) PAIR_OF(FIRST(a) & FIRST(b), SECOND(a) & SECOND(b))
#define WITHOUT_LOWEST(pair) PAIR_OF(FIRST(pair) & (FIRST(pair) - 1), SECOND(pair))
#define SIZED(name) name##_64
#include "search/wave/kernel_portable_body.h"

#define BUILD(build, size, target) \
	target bool kernel_##build##_##size(struct wave *wave, const struct kernel_input *input) \
	{ \
		return run_##size(wave, input); \
	}
#define BUILD_BOTH(build, target) BUILD(build, 32, target) BUILD(build, 64, target)

EACH_PORTABLE_BUILD(BUILD_BOTH)
