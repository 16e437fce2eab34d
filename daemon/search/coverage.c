#include "search/coverage.h"

#include "search/reach.h"
#include "search/selection.h"

struct word_counter {
	const struct search *search;
	const struct lexicon_part *part;
	struct tracer *tracer;
	struct coverage *coverage;
};

static bool
count_word(void *context, struct hit hit, struct cells ends)
{
	const struct word_counter *counter = context;
	struct word word;

	if (!selection_has(counter->search, counter->part, part_number(counter->part, hit.node)))
		return true;
	trie_spell(counter->part->trie, hit.node, &word);
	return trace_all(counter->tracer, &word, &ends, counter->coverage);
}

bool
coverage_find(const struct search *search, const struct lexicon *lexicon, struct coverage *coverage)
{
	struct word_counter counter = { search, NULL, tracer_new(search), coverage };
	struct lexicon_parts parts;
	struct graph graph;

	if (counter.tracer == NULL || !coverage_allot(coverage, search) ||
	    !lexicon_parts(lexicon, search->work, &parts))
		return false;
	for (counter.part = parts.each; counter.part < parts.each + parts.count; counter.part++)
		if (!graph_compile(&graph, search, counter.part->trie) ||
		    !reach_visit(search, &graph, count_word, &counter))
			return false;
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
