/* How many words start on each cell, and pass through it, over all of their paths. */
#include "search/reach.h"
#include "search/solve.h"
#include "search/trace/trace.h"

struct census {
	const struct lexicon *lexicon;
	const struct trie *trie;
	struct tracer *tracer;
	struct coverage *coverage;
};

static bool
count_word(void *context, uint32_t node, uint32_t length, struct cells ends)
{
	const struct census *census = context;
	char bytes[WORD_BYTES_MAX];
	struct word word;

	(void)length;
	trie_spell(census->trie, node, &word);
	return !lexicon_keeps(census->lexicon, census->trie, word_spell(&word, bytes)) ||
	    trace_all(census->tracer, &word, &ends, census->coverage);
}

bool
solve_coverage(
    const struct search *search, const struct lexicon *lexicon, struct coverage *coverage)
{
	struct census census = { lexicon, NULL, tracer_new(search), coverage };
	struct tries tries;

	if (census.tracer == NULL || !coverage_allot(coverage, search) ||
	    !lexicon_tries(lexicon, search->work, &tries))
		return false;
	for (size_t i = 0; i < tries.count; i++) {
		census.trie = tries.each[i];
		if (!reach_visit(search, census.trie, count_word, &census))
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
