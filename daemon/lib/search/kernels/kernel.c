/* What the kernels share: the wave's memory, and the paths that go through wildcards. */
#include "search/kernels/kernel.h"

#include <stdlib.h>

#include "proto/system.h"

enum { CACHE_LINE = 64 };

bool
wave_prepare(struct wave *wave, const struct trie *trie, struct work *work)
{
	if (wave->room == 0)
		wave->room = WAVE_PATHS_MAX;
	if (wave->memory == NULL)
		wave->memory = aligned_alloc(CACHE_LINE, WAVE_MEMORY);
	if (wave->hits == NULL)
		wave->hits = malloc(sizeof(*wave->hits));
	if (wave->runs == NULL)
		wave->runs = reallocarray(NULL, WAVE_PATHS_MAX, sizeof(*wave->runs));
	if (wave->seen_nodes < trie->size) {
		free(wave->seen);
		wave->seen = calloc(trie->size, sizeof(*wave->seen));
		wave->seen_nodes = wave->seen != NULL ? trie->size : 0;
	}
	if (wave->memory == NULL || wave->hits == NULL || wave->runs == NULL || wave->seen == NULL)
		return FAIL_NO_MEMORY(&work->error);
	return true;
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

static void
add_run(struct wave *wave, struct run run)
{
	if (wave->run_count == WAVE_PATHS_MAX) {
		wave->run_paths = WAVE_PATHS_MAX + 1;
		return;
	}
	wave->runs[wave->run_count++] = run;
	wave->run_paths += run.count;
}

/* In a large alphabet, a wildcard goes on to the end of each letter. */
static void
add_whole_letters(struct wave *wave, const struct node *nodes, struct node node, struct run run)
{
	const uint32_t end = node.first + bits_count(node.children & NODE_SYMBOLS);

	run.first = node.first;
	for (uint32_t child = node.first; child <= end && wave->run_paths <= WAVE_PATHS_MAX;
	     child++) {
		if (child < end && (nodes[child].children & NODE_INSIDE_LETTER) == 0)
			continue;
		run.count = (uint8_t)(child - run.first);
		if (run.count > 0)
			add_run(wave, run);
		if (child < end)
			add_whole_letters(wave, nodes, nodes[child], run);
		run.first = child + 1;
	}
}

void
choices_take_wild(struct wave *wave, const struct kernel_input *input, struct node node,
    uint64_t used, uint64_t moves)
{
	for (; moves != 0; moves &= moves - 1) {
		const struct run run = { used | bit(bits_lowest(moves)), node.first,
			(uint8_t)bits_count(node.children & NODE_SYMBOLS),
			(uint8_t)bits_lowest(moves) };
		if (alphabet_is_narrow(&input->sets->graph->trie->alphabet))
			add_run(wave, run);
		else
			add_whole_letters(wave, input->nodes, node, run);
	}
}

void
choices_start_wild(struct wave *wave, const struct kernel_input *input)
{
	for (uint64_t rest = input->starts & input->sets->wild; rest != 0; rest &= rest - 1)
		choices_take_wild(wave, input, input->nodes[TRIE_ROOT],
		    bits_lowest(rest) * input->start_unit, bit(bits_lowest(rest)));
}
