/*
 * The portable kernel, for sets of 32 and of 64 vertices. A path has two sets, a pair. Stores bound
 * its speed, so two sets of 32 are one word.
 */
#include "search/wave/choices.h"

/* A node's children are looked up in three parts: two bytes, and the rest. */
enum { LOW_SYMBOLS = 8, HIGH_SYMBOLS = SYMBOLS - 2 * LOW_SYMBOLS };

/* As one word, a node is moved by one instruction. */
ALWAYS_INLINE uint64_t
word_of(const struct node *node)
{
	return node->children | (uint64_t)node->first << 32;
}

ALWAYS_INLINE struct node
fields_of(uint64_t word)
{
	return (struct node){ (uint32_t)word, (uint32_t)(word >> 32) };
}

#define SET uint32_t
#define PAIR uint64_t
#define PAIR_OF(first, second) ((SET)(first) | (PAIR)(second) << 32)
#define FIRST(pair) ((SET)(pair))
#define SECOND(pair) ((SET)((pair) >> 32))
#define BOTH_AND(pair, set) ((pair) & ((set) | (PAIR)(set) << 32))
#define FIRST_WITHOUT(pair, set) ((pair) & ~(PAIR)(set))
#define WITHOUT_LOWEST(pair) ((pair) & ((pair)-1))
#define GET(a, i) ((a)[0][i])
#define PUT(a, i, pair) ((a)[0][i] = (pair))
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
#define BOTH_AND(pair, set) PAIR_OF(FIRST(pair) & (set), SECOND(pair) & (set))
#define FIRST_WITHOUT(pair, set) PAIR_OF(FIRST(pair) & ~(set), SECOND(pair))
#define WITHOUT_LOWEST(pair) PAIR_OF(FIRST(pair) & (FIRST(pair) - 1), SECOND(pair))
#define GET(a, i) PAIR_OF((a)[0][i], (a)[1][i])
#define PUT(a, i, pair) ((a)[0][i] = FIRST(pair), (a)[1][i] = SECOND(pair))
#define SIZED(name) name##_64
#include "search/wave/kernel_portable_body.h"

#define BUILD(build, size, target) \
	target bool kernel_##build##_##size(struct wave *wave, const struct kernel_input *input) \
	{ \
		return run_##size(wave, input); \
	}
#define BUILD_BOTH(build, target) BUILD(build, 32, target) BUILD(build, 64, target)

EACH_PORTABLE_BUILD(BUILD_BOTH)
