/* Turns an engine's hits into totals, and into a sorted list of words. */
#ifndef SEARCH_LISTING_H
#define SEARCH_LISTING_H

#include "search/search.h"

/* What is known of a board's words without listing them. All zero means no words. */
struct totals {
	uint64_t score;
	size_t count;
	struct text longest; /* the alphabetically first of them; empty if there is no word */
	uint32_t longest_length;
	uint32_t *by_length; /* how many words have each; NULL unless the search counts them */
};

/* So many bytes after a word may be read, which lets a short one be copied without a branch. */
enum { FOUND_SLACK = 16 };

/* A hit that has been spelt and scored. */
struct found {
	word_number_t number;
	uint32_t length; /* in letters */
	struct text word;
	uint64_t points;
	struct cells path; /* if paths were asked for */
	uint32_t rank;     /* if the words are to be sorted by rank */
	uint32_t head; /* from alphabet_sort_key(), to sort by the alphabet; or 0 in every word */
};

/* The orders in which SOLVE lists words. */
enum order { ORDER_POINTS, ORDER_ALPHA, ORDER_LENGTH, ORDER_RANK };

/* A board's words, with their totals. All zero means no words. */
struct solution {
	struct totals totals;
	struct found *words; /* those that are listed; the totals may be of more */
	size_t count;
	/*
	 * All the words came from one solution_add(). Then they are quicker to sort: for
	 * ORDER_ALPHA their heads can be compared, and for any other order they are in
	 * ORDER_LENGTH.
	 */
	bool is_one_trie;
};

/* Adds the hits of one part of a lexicon. */
bool totals_add(struct totals *totals, const struct hits *hits, const struct lexicon_part *part,
    const struct search *search);

/* Adds the hits of one part of a lexicon. It copies the words so far, so add the largest last. */
bool solution_add(struct solution *solution, const struct hits *hits,
    const struct lexicon_part *part, const struct search *search, enum order order);

/*
 * As solution_add(), but it lists only the `limit` hits that come first in that order. It does not
 * keep the rest, and spells few of them.
 */
bool shortlist_add(struct solution *solution, const struct hits *hits,
    const struct lexicon_part *part, const struct search *search, enum order order, size_t limit);

/* Sorts the words. They must have been added for the same order. */
bool solution_sort(struct solution *solution, enum order order, struct work *work);

#endif
