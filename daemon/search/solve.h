/* All the words on a board. This is where an engine is chosen. */
#ifndef SEARCH_SOLVE_H
#define SEARCH_SOLVE_H

#include "dict/lexicon.h"
#include "search/search.h"

enum detail { DETAIL_TOTALS, DETAIL_WORDS, DETAIL_PATHS };
enum order { ORDER_POINTS, ORDER_ALPHA, ORDER_LENGTH };

struct found {
	struct text word;
	uint32_t length; /* in letters */
	uint64_t points;
	struct cells path;
};

struct totals {
	uint64_t score;
	size_t count;
	struct text longest; /* the alphabetically first of them; empty if there is no word */
	uint32_t longest_length;
};

struct solution {
	struct totals totals;
	struct found *words; /* totals.count of them, unless only totals were asked for */
	bool by_length;      /* they are known to be in that order */
};

bool solve(const struct search *search, const struct lexicon *lexicon, enum detail detail,
    enum order order, struct solution *solution);
bool solve_totals(
    const struct search *search, const struct lexicon *lexicon, struct totals *totals);
bool solution_sort(struct solution *solution, enum order order, struct work *work);

/* The word at the node is the longest of its trie. */
bool totals_name_longest(
    struct totals *totals, const struct trie *trie, uint32_t node, struct work *work);

/* For CELLS. */
struct coverage;
bool solve_coverage(
    const struct search *search, const struct lexicon *lexicon, struct coverage *coverage);

/* How many tiles are in no word. */
uint32_t coverage_unused(const struct coverage *coverage, const struct board *board);

#endif
