/*
 * Counts the words on each cell. There are three ways: the wavefront's sets; another engine, and
 * then following each word; or, on a large board, reach sets and the tracer. Each is many times
 * quicker than the next, but takes fewer boards.
 */
#include "search/coverage.h"

#include "search/condensed.h"
#include "search/set_paths.h"
#include "search/solve.h"
#include "search/wavefront.h"

enum { WORD_EFFORT = 10 };

struct word_counter {
	const struct search *search;
	const struct lexicon_part *part;
	struct tracer *tracer;
	struct coverage *coverage;
	struct graph graph;
	const struct condensed *condensed; /* if the graph's trie is that */
	bool is_trial;
};

static bool
is_wanted(const struct word_counter *counter, uint32_t node)
{
	return selection_has(
	    counter->search, counter->part, lexicon_part_number(counter->part, node));
}

/* How many wanted words a word of the graph's trie stands for. */
static uint32_t
weight_of(const struct word_counter *counter, uint32_t node)
{
	const struct condensed *condensed = counter->condensed;
	uint32_t weight = 0;

	if (condensed == NULL)
		return is_wanted(counter, node);
	for (uint32_t i = condensed->starts[node]; i < condensed->starts[node + 1]; i++)
		weight += condensed_member_is_word(condensed, i) &&
		    is_wanted(counter, condensed->members[i]);
	return weight;
}

static void
count_cells(const struct coverage *coverage, struct word_cells cells, uint32_t weight)
{
	for (; cells.starts != 0; cells.starts &= cells.starts - 1)
		coverage->starts[bits_lowest(cells.starts)] += weight;
	for (; cells.uses != 0; cells.uses &= cells.uses - 1)
		coverage->uses[bits_lowest(cells.uses)] += weight;
}

static enum outcome
cover_by_wave(const struct word_counter *counter, const struct vertex_sets *sets)
{
	struct wave_words words;
	const enum outcome outcome =
	    wavefront_cover(counter->search, sets, counter->is_trial, &words);

	for (size_t i = 0; outcome == OUTCOME_DONE && i < words.count; i++) {
		const struct word_vertices *word = &words.sets[i];
		const uint32_t weight = weight_of(counter, words.nodes[i]);
		if (!work_spend(counter->search->work, WORD_EFFORT + weight))
			return OUTCOME_FAILED;
		count_cells(counter->coverage,
		    (struct word_cells){ vertex_sets_cells(sets, word->starts),
		        vertex_sets_cells(sets, word->vertices) },
		    weight);
	}
	return outcome;
}

/* Counts a word by its sets, unless `sets` is NULL or they decline; or else by the tracer. */
static bool
cover_word(const struct word_counter *counter, uint32_t node, const struct vertex_sets *sets,
    const struct cells *ends)
{
	const struct trie *trie = counter->graph.trie;
	const uint32_t weight = weight_of(counter, node);
	enum outcome outcome = OUTCOME_DECLINED;
	uint8_t buffer[WORD_SYMBOLS_MAX];
	struct word_cells cells;
	struct word word;

	if (weight == 0)
		return true;
	if (!work_spend(counter->search->work, weight))
		return false;
	if (sets != NULL)
		outcome = set_cells_find(
		    sets, trie_symbols(trie, node, buffer), &cells, counter->search->work);
	if (outcome == OUTCOME_DONE)
		count_cells(counter->coverage, cells, weight);
	if (outcome != OUTCOME_DECLINED)
		return outcome == OUTCOME_DONE;
	trie_spell(trie, node, &word);
	return trace_all(counter->tracer, &word, ends, counter->coverage, weight);
}

/* The engines are given the bare trie, so that the numbers of their hits are its nodes. */
static enum outcome
cover_by_words(const struct word_counter *counter, const struct vertex_sets *sets)
{
	const struct lexicon_part bare = { counter->part->lexicon, .trie = counter->graph.trie };
	const struct engine_input input = { counter->search, &bare, .is_trial = counter->is_trial,
		.graph = counter->graph };
	const struct engine *engine;
	struct hits hits;
	const enum outcome outcome = engines_try(&input, &hits, &engine);

	for (uint32_t i = 0; outcome == OUTCOME_DONE && i < hits_count(&hits); i++)
		if (!cover_word(counter, hits_numbers(&hits)[i], sets, NULL))
			return OUTCOME_FAILED;
	return outcome;
}

static bool
visit_word(void *context, struct hit hit, struct cells ends)
{
	return cover_word(context, hit.node, NULL, &ends);
}

/* It declines only in a trial, and has then counted nothing. */
static enum outcome
cover_graph(struct word_counter *counter)
{
	const struct search *search = counter->search;
	struct vertex_sets sets;

	if (search->board->cells > GRID_SMALL_CELLS) {
		if (counter->is_trial)
			return OUTCOME_DECLINED;
		return reach_visit(search, &counter->graph, visit_word, counter) ? OUTCOME_DONE
		                                                                 : OUTCOME_FAILED;
	}
	if (!vertex_sets_can_hold(&counter->graph, search))
		return cover_by_words(counter, NULL);
	vertex_sets_fill(&sets, &counter->graph, search);
	const enum outcome outcome = cover_by_wave(counter, &sets);
	if (outcome != OUTCOME_DECLINED || (counter->is_trial && !sets.reuse))
		return outcome;
	return cover_by_words(counter, &sets);
}

static bool
cover_part(struct word_counter counter)
{
	struct condensed condensed;

	if (!graph_compile(&counter.graph, counter.search, counter.part->trie))
		return false;
	counter.is_trial = condensed_could_help(&counter.graph, counter.search);
	const enum outcome outcome = cover_graph(&counter);
	if (outcome != OUTCOME_DECLINED)
		return outcome == OUTCOME_DONE;
	if (!condensed_build(&condensed, &counter.graph, counter.search))
		return false;
	counter.condensed = &condensed;
	counter.graph.trie = &condensed.trie;
	counter.is_trial = false;
	return cover_graph(&counter) == OUTCOME_DONE;
}

bool
coverage_find(const struct search *search, const struct lexicon *lexicon, struct coverage *coverage)
{
	struct search unscored = *search;
	struct word_counter counter = { &unscored, NULL, tracer_new(&unscored),
		.coverage = coverage };
	struct lexicon_parts parts;

	unscored.scoring.basis = SCORE_BY_LENGTH;
	if (counter.tracer == NULL)
		return false;
	if (!coverage_allot(coverage, search))
		return false;
	if (!lexicon_parts(lexicon, search->work, &parts))
		return false;
	for (counter.part = parts.each; counter.part < parts.each + parts.count; counter.part++)
		if (!cover_part(counter))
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
