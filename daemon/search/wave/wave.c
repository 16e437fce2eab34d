#include "search/wave/wave.h"

#include <stdlib.h>

enum { CACHE_LINE = 64 };

bool
wave_prepare(struct wave *wave, const struct trie *trie, struct work *work)
{
	if (wave->memory == NULL)
		wave->memory = aligned_alloc(CACHE_LINE, WAVE_MEMORY);
	if (wave->hits == NULL)
		wave->hits = malloc(sizeof(*wave->hits));
	if (wave->runs == NULL)
		wave->runs = reallocarray(NULL, WAVE_RUNS_MAX, sizeof(*wave->runs));
	if (wave->seen_nodes < trie->size) {
		free(wave->seen);
		wave->seen = calloc(trie->size, sizeof(*wave->seen));
		wave->seen_nodes = wave->seen != NULL ? trie->size : 0;
	}
	return (wave->memory != NULL && wave->hits != NULL && wave->runs != NULL &&
	           wave->seen != NULL) ||
	    FAIL_NO_MEMORY(&work->error);
}

uint8_t
wave_new_stamp(struct wave *wave)
{
	if (wave->stamp == UINT8_MAX) {
		memset(wave->seen, 0, wave->seen_nodes);
		wave->stamp = 0;
	}
	return ++wave->stamp;
}

void
wave_free(struct wave *wave)
{
	free(wave->memory);
	free(wave->hits);
	free(wave->runs);
	free(wave->seen);
	*wave = (struct wave){ 0 };
}
