/* How many words start on each cell, and pass through it, over all of their paths. */
#include "search/reach.h"
#include "search/solve.h"
#include "search/trace/trace.h"

struct word_counter {
	const struct lexicon *lexicon;
	const struct trie *trie;
	struct tracer *tracer;
	struct coverage *coverage;
};

static bool
count_word(void *context, uint32_t node, uint32_t length, struct cells ends)
{
	const struct word_counter *counter = context;
	char bytes[WORD_BYTES_MAX];
	struct word word;

	(void)length;
	trie_spell(counter->trie, node, &word);
	return !lexicon_keeps(counter->lexicon, counter->trie, word_spell(&word, bytes)) ||
	    trace_all(counter->tracer, &word, &ends, counter->coverage);
}

bool
solve_coverage(
    const struct search *search, const struct lexicon *lexicon, struct coverage *coverage)
{
	struct word_counter counter = { lexicon, NULL, tracer_new(search), coverage };
	struct tries tries;

	if (counter.tracer == NULL || !coverage_allot(coverage, search) ||
	    !lexicon_tries(lexicon, search->work, &tries))
		return false;
	for (size_t i = 0; i < tries.count; i++) {
		counter.trie = tries.each[i];
		if (!reach_visit(search, counter.trie, count_word, &counter))
			return false;
	}
	return true;
}

uint32_t
coverage_unused(const struct coverage *coverage, const struct board *board)
{
	uint32_t unused = 0;

	for (uint32_t cell = 0; cell < board->cells; cell++)
		unused += coverage->uses[cell] == 0 && !tile_is_hole(board->tiles[cell]);
	return unused;
}
