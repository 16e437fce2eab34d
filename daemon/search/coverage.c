/* Each way to find it takes less than the next, and is many times quicker. */
#include "search/coverage.h"

#include "search/engine_table.h"
#include "search/reach.h"
#include "search/selection.h"
#include "search/trace/set_cells.h"
#include "search/wave/wavefront.h"

enum { WORD_EFFORT = 10 };

struct word_counter {
	const struct search *search;
	const struct lexicon_part *part;
	struct tracer *tracer;
	struct coverage *coverage;
};

static bool
is_wanted(const struct word_counter *counter, uint32_t node)
{
	return selection_has(counter->search, counter->part, part_number(counter->part, node));
}

static void
count_cells(const struct coverage *coverage, struct word_cells cells)
{
	for (; cells.starts != 0; cells.starts &= cells.starts - 1)
		coverage->starts[bits_lowest(cells.starts)]++;
	for (; cells.uses != 0; cells.uses &= cells.uses - 1)
		coverage->uses[bits_lowest(cells.uses)]++;
}

static enum outcome
cover_by_wave(const struct word_counter *counter, const struct vertex_sets *sets)
{
	struct wave_words words;
	const enum outcome outcome = wavefront_cover(counter->search, sets, &words);

	for (size_t i = 0; outcome == OUTCOME_DONE && i < words.count; i++) {
		const struct word_set *word = &words.sets[i];
		if (!work_spend(counter->search->work, WORD_EFFORT))
			return OUTCOME_FAILED;
		if (is_wanted(counter, words.nodes[i]))
			count_cells(counter->coverage,
			    (struct word_cells){ vertex_sets_cells(sets, word->starts),
			        vertex_sets_cells(sets, word->vertices) });
	}
	return outcome;
}

static bool
trace_word(const struct word_counter *counter, uint32_t node, const struct cells *ends)
{
	struct word word;

	trie_spell(counter->part->trie, node, &word);
	return trace_all(counter->tracer, &word, ends, counter->coverage);
}

/* The engines are given the bare trie, so that the numbers of their hits are its nodes. */
static bool
cover_by_sets(const struct word_counter *counter, const struct vertex_sets *sets)
{
	const struct lexicon_part bare = { counter->part->lexicon, .trie = counter->part->trie };
	const struct engine_input input = { counter->search, &bare, .graph = *sets->graph };
	uint8_t buffer[WORD_SYMBOLS_MAX];
	struct word_cells cells;
	struct hits hits;

	if (engines_run(&input, &hits) == NULL)
		return false;
	for (uint32_t i = 0; i < hits_count(&hits); i++) {
		const uint32_t node = hits.numbers[hits.ends[hits.shortest - 1] + i];
		if (!is_wanted(counter, node))
			continue;
		const enum outcome outcome = set_cells_find(
		    sets, trie_symbols(bare.trie, node, buffer), &cells, counter->search->work);
		if (outcome == OUTCOME_DONE)
			count_cells(counter->coverage, cells);
		else if (outcome == OUTCOME_FAILED || !trace_word(counter, node, NULL))
			return false;
	}
	return true;
}

static bool
visit_word(void *context, struct hit hit, struct cells ends)
{
	return !is_wanted(context, hit.node) || trace_word(context, hit.node, &ends);
}

static bool
cover_part(struct word_counter *counter)
{
	struct vertex_sets sets;
	struct graph graph;

	if (!graph_compile(&graph, counter->search, counter->part->trie))
		return false;
	if (!vertex_sets_hold(&graph, counter->search))
		return reach_visit(counter->search, &graph, visit_word, counter);
	vertex_sets_fill(&sets, &graph, counter->search);
	const enum outcome outcome = cover_by_wave(counter, &sets);
	return outcome == OUTCOME_DECLINED ? cover_by_sets(counter, &sets)
	                                   : outcome == OUTCOME_DONE;
}

bool
coverage_find(const struct search *search, const struct lexicon *lexicon, struct coverage *coverage)
{
	struct search unscored = *search;
	struct word_counter counter = { &unscored, NULL, tracer_new(&unscored), coverage };
	struct lexicon_parts parts;

	unscored.scoring.basis = SCORE_BY_LENGTH;
	if (counter.tracer == NULL || !coverage_allot(coverage, search) ||
	    !lexicon_parts(lexicon, search->work, &parts))
		return false;
	for (counter.part = parts.each; counter.part < parts.each + parts.count; counter.part++)
		if (!cover_part(&counter))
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
