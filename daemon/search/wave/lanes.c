#include "search/wave/lanes.h"

#ifdef __x86_64__

#include "search/wave/avx2.h"

TARGET ALWAYS_INLINE __m256i
node_everywhere(const struct node *node)
{
	return _mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)node));
}

TARGET ALWAYS_INLINE __m256
load_four(const struct node *nodes, const uint32_t *index)
{
	const __m256i low = _mm256_blend_epi32(
	    node_everywhere(&nodes[index[0]]), node_everywhere(&nodes[index[1]]), 0x0C);
	const __m256i high = _mm256_blend_epi32(
	    node_everywhere(&nodes[index[4]]), node_everywhere(&nodes[index[5]]), 0xC0);

	return _mm256_castsi256_ps(_mm256_blend_epi32(low, high, 0xF0));
}

TARGET void
lanes_load_nodes(const struct node *nodes, const uint32_t *indexes, size_t count,
    uint32_t *children, uint32_t *first)
{
	for (size_t i = 0; i < count; i += LANES) {
		const __m256 a = load_four(nodes, indexes + i),
		             b = load_four(nodes, indexes + i + 2);
		store(children + i, _mm256_castps_si256(_mm256_shuffle_ps(a, b, 0x88)));
		store(first + i, _mm256_castps_si256(_mm256_shuffle_ps(a, b, 0xDD)));
	}
}

#endif
