#include "search/wave/wave.h"

#include <stdlib.h>

enum { HITS_MAX = WAVE_STATES_MAX + WAVE_CAPACITY, CACHE_LINE = 64 };

bool
wave_prepare(struct wave *wave, const struct trie *trie, struct work *work)
{
	if (wave->memory == NULL)
		wave->memory = aligned_alloc(CACHE_LINE, WAVE_MEMORY);
	if (wave->hits == NULL)
		wave->hits = reallocarray(NULL, HITS_MAX, sizeof(*wave->hits));
	if (wave->seen_nodes < trie->size) {
		free(wave->seen);
		wave->seen = calloc(trie->size, sizeof(*wave->seen));
		wave->seen_nodes = wave->seen != NULL ? trie->size : 0;
	}
	wave->depth = wave->states = 0;
	return (wave->memory != NULL && wave->hits != NULL && wave->seen != NULL) ||
	    FAIL_NO_MEMORY(&work->error);
}

void
wave_free(struct wave *wave)
{
	free(wave->memory);
	free(wave->hits);
	free(wave->seen);
	*wave = (struct wave){ 0 };
}
