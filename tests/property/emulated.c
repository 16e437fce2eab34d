/* The AVX-512 kernel, built against SIMDe so that every machine tests it. */
#include "tests/property/property.h"

#ifdef HAVE_SIMDE
#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_NATIVE
#include <simde/x86/avx512.h>

/* What SIMDe 0.7 lacks. */
#define __mmask16 simde__mmask16 /* NOLINT */
#undef _mm512_lzcnt_epi32
#define _mm512_lzcnt_epi32 count_leading_zeros /* NOLINT */

static __m512i
count_leading_zeros(__m512i vector)
{
	uint32_t lanes[16];

	_mm512_storeu_si512(lanes, vector);
	for (size_t i = 0; i < COUNT_OF(lanes); i++)
		lanes[i] = lanes[i] != 0 ? (uint32_t)__builtin_clz(lanes[i]) : 32;
	return _mm512_loadu_si512(lanes);
}

#define KERNEL_EMULATED
#define TARGET
#define lanes_load_nodes emulated_load_nodes
#define lanes_sift_wildcards emulated_sift_wildcards
#define lanes_add_runs emulated_add_runs
#define kernel_avx512_32 emulated_avx512_32
kernel_function kernel_avx512_32;
#include "search/kernels/avx512.c" /* NOLINT */

/* The real ones are tested with the AVX2 kernel. */
void
emulated_load_nodes(const struct node *nodes, const uint32_t *indexes, size_t count,
    uint32_t *children, uint32_t *first)
{
	for (size_t i = 0; i < count; i++) {
		children[i] = nodes[indexes[i]].children;
		first[i] = nodes[indexes[i]].first;
	}
}

size_t
emulated_sift_wildcards(struct wave *wave, const struct kernel_input *input, size_t open)
{
	return lanes_sift_each(wave, input, open, false);
}

/* That leaves no runs in lanes. */
size_t
emulated_add_runs(struct wave *wave, size_t count)
{
	(void)wave;
	return count;
}

const struct kernel kernels_emulated[] = { { "avx512 (emulated)", NULL, kernel_avx512_32,
    kernel_portable_64, &kernel_portable_windowed } };
const size_t kernels_emulated_count = COUNT_OF(kernels_emulated);
#else
const struct kernel kernels_emulated[1];
const size_t kernels_emulated_count = 0;
#endif
