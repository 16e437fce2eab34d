#include "tests/property/expected.h"

#include "search/coverage.h"
#include "search/listing.h"
#include "search/solve.h"

struct expected expected;

static struct findings
find(const struct example *example, size_t index, const struct cells *only)
{
	return reference_find_anchored(&example->board, &example->rules, &example->words[index],
	    only, example->search.start, example->search.through);
}

void
consult_reference(struct example *example, const bool *present)
{
	struct totals *totals = &expected.totals;

	*totals = (struct totals){ 0 };
	for (size_t i = 0; i < example->count; i++) {
		const struct word *word = &example->words[i];
		expected.words[i] = find(example, i, NULL);
		expected.words[i].found &= present == NULL || present[i];
		if (!expected.words[i].found)
			continue;
		totals->count++;
		totals->score += expected.words[i].points;
		if (word->length > totals->longest_length) {
			totals->longest_length = word->length;
			totals->longest = word_to_utf8(word, expected.longest);
		}
	}
}

static void
check_path(struct example *example, size_t index, struct cells path)
{
	const struct findings along = find(example, index, &path);

	CHECK(example, along.found && along.points == expected.words[index].points);
}

static size_t
index_of(struct example *example, struct text text)
{
	char bytes[WORD_BYTES_MAX];
	size_t low = 0, high = example->count;

	while (high - low > 1)
		*(text_compare(word_to_utf8(&example->words[(low + high) / 2], bytes), text) <= 0
		        ? &low
		        : &high) = (low + high) / 2;
	CHECK(example, text_equal(word_to_utf8(&example->words[low], bytes), text));
	return low;
}

static void
check_order(struct example *example, const struct found *words, size_t count, enum order order)
{
	for (size_t i = 1; i < count; i++) {
		const struct found *a = &words[i - 1], *b = &words[i];
		const uint32_t first = expected.ranks[index_of(example, a->word)],
		               second = expected.ranks[index_of(example, b->word)];
		if (order == ORDER_RANK && first != second)
			CHECK(example, first < second);
		else if ((order == ORDER_POINTS || order == ORDER_RANK) && a->points != b->points)
			CHECK(example, a->points > b->points);
		else if (order != ORDER_ALPHA && a->length != b->length)
			CHECK(example, a->length > b->length);
		else
			CHECK(example, text_compare(a->word, b->word) < 0);
	}
}

static void
check_same_totals(struct example *example, const struct totals *totals)
{
	CHECK(example, totals->count == expected.totals.count);
	CHECK(example, totals->score == expected.totals.score);
	CHECK(example, totals->longest_length == expected.totals.longest_length);
	CHECK(example, text_equal(totals->longest, expected.totals.longest));
	CHECK(example, (totals->by_length != NULL) == example->search.counts_lengths);
	for (uint32_t length = 0; totals->by_length != NULL && length <= totals->longest_length;
	     length++) {
		uint32_t count = 0;
		for (size_t i = 0; i < example->count; i++)
			count += expected.words[i].found && example->words[i].length == length;
		CHECK(example, totals->by_length[length] == count);
	}
}

void
check_totals(struct example *example)
{
	struct totals totals;

	CHECK(example, solve_totals(&example->search, &example->lexicon, &totals));
	check_same_totals(example, &totals);
}

/* A limit gives the beginning of the whole list. */
static void
check_limited(struct example *example, struct listing listing, const struct solution *whole)
{
	struct solution cut;

	listing.limit = draw(example, 0, (uint32_t)whole->count / draw(example, 1, 8) + 1);
	CHECK(example, solve_words(&example->search, &example->lexicon, &listing, &cut));
	check_same_totals(example, &cut.totals);
	CHECK(example, cut.count == (listing.limit < whole->count ? listing.limit : whole->count));
	for (size_t i = 0; i < cut.count; i++) {
		const struct found *got = &cut.words[i], *wanted = &whole->words[i];
		CHECK(example, got->number == wanted->number && got->points == wanted->points);
		CHECK(example, text_equal(got->word, wanted->word));
		if (listing.with_paths)
			check_path(example, index_of(example, got->word), got->path);
	}
}

/* As many words as expected, each expected, and in a strict order: so the very same words. */
void
check_solution(struct example *example, bool with_paths)
{
	const struct listing listing = { (enum order)draw(example, ORDER_POINTS, ORDER_RANK),
		SCORE_MAX, with_paths };
	struct solution solution;

	CHECK(example, solve_words(&example->search, &example->lexicon, &listing, &solution));
	check_same_totals(example, &solution.totals);
	CHECK(example, solution.count == solution.totals.count);
	check_order(example, solution.words, solution.count, listing.order);
	check_limited(example, listing, &solution);
	for (size_t i = 0; i < solution.totals.count; i++) {
		const struct found *found = &solution.words[i];
		const size_t index = index_of(example, found->word);
		CHECK(example,
		    expected.words[index].found && found->points == expected.words[index].points);
		CHECK(example, found->length == example->words[index].length);
		CHECK(example,
		    found->number == lexicon_find(&example->lexicon, &example->words[index]));
		if (with_paths)
			check_path(example, index, found->path);
	}
}

/* Returns the word's index. */
static size_t
check_hit(struct example *example, struct hit_group group, uint32_t i, bool with_paths)
{
	char bytes[WORD_BYTES_MAX];
	struct word word;

	lexicon_spell(&example->lexicon, group.numbers[i], &word);
	const size_t index = index_of(example, word_to_utf8(&word, bytes));
	CHECK(example, expected.words[index].found && group.length == word.length);
	CHECK(example, group.numbers[i] == lexicon_find(&example->lexicon, &word));
	CHECK(example,
	    hit_score(&example->search.scoring, group, i, &word) == expected.words[index].points);
	if (with_paths)
		check_path(example, index, hit_cells(group, i));
	return index;
}

void
check_hits(struct example *example, const struct hits *hits, bool with_paths)
{
	bool seen[WORDS_MAX] = { false };

	CHECK(example, hits_count(hits) == expected.totals.count);
	for (uint32_t length = hits->shortest; length <= hits->longest; length++) {
		const struct hit_group group = hits_group(hits, length);
		for (uint32_t i = 0; i < group.count; i++) {
			const size_t index = check_hit(example, group, i, with_paths);
			CHECK(example, !seen[index]);
			seen[index] = true;
		}
	}
}

void
check_shortlist(struct example *example, const struct hits *hits, const struct lexicon_part *part)
{
	const enum order order = (enum order)draw(example, ORDER_POINTS, ORDER_LENGTH);
	const uint32_t limit = draw(example, 0, hits_count(hits));
	struct solution all = { .words = NULL }, few = { .words = NULL };

	CHECK(example,
	    solution_add(&all, hits, part, &example->search, order) &&
	        solution_sort(&all, order, &example->work));
	CHECK(example,
	    shortlist_add(&few, hits, part, &example->search, order, limit) &&
	        solution_sort(&few, order, &example->work));
	check_same_totals(example, &few.totals);
	CHECK(example, few.count == limit);
	for (size_t i = 0; i < limit; i++) {
		const struct found *got = &few.words[i], *wanted = &all.words[i];
		CHECK(example, got->number == wanted->number && got->points == wanted->points);
		CHECK(example,
		    text_equal(got->word, wanted->word) && got->path.each == wanted->path.each);
	}
}

void
check_tracer(struct example *example)
{
	struct tracer *tracer = tracer_new(&example->search);
	struct trace trace;

	for (size_t i = 0; i < example->count; i++) {
		const struct word *word = &example->words[i];
		if (word->length < example->rules.min)
			continue;
		CHECK(example, trace_best(tracer, word, NULL, &trace));
		CHECK(example, (trace.steps > 0) == expected.words[i].found);
		if (trace.steps == 0)
			continue;
		CHECK(example,
		    score_word(&example->search.scoring, word->length, word->letters,
		        trace.worth) == expected.words[i].points);
		check_path(example, i, (struct cells){ trace.path, trace.steps });
	}
}

void
check_coverage(struct example *example)
{
	struct coverage coverage;

	CHECK(example, coverage_find(&example->search, &example->lexicon, &coverage));
	for (uint32_t cell = 0; cell < example->board.cells; cell++) {
		uint32_t starts = 0, uses = 0;
		for (size_t i = 0; i < example->count; i++) {
			starts += expected.words[i].found && expected.words[i].starts[cell];
			uses += expected.words[i].found && expected.words[i].uses[cell];
		}
		CHECK(example, coverage.starts[cell] == starts && coverage.uses[cell] == uses);
	}
}
