/*
 * For a word on which the tracer has stalled: the cells where each of its letters could lie, if a
 * cell could be used twice. With a count of the letters, that refutes most hopeless words without
 * backtracking.
 */
#ifndef SEARCH_TRACE_LETTER_POSITIONS_H
#define SEARCH_TRACE_LETTER_POSITIONS_H

#include "search/search.h"

struct letter_positions {
	/* By letter, then cell: bit n - 1 is set if a face of n letters can begin there. */
	uint8_t *lengths;
	uint32_t *usable; /* by cell: whether any letter can lie on it */
	uint32_t rows;    /* the letters that `lengths` has room for */
	bool possible;
	uint32_t choices[WORD_LETTERS_MAX]; /* by letter: how many placed faces cover it */

	/* Where paths differ: no path is worth more before a letter, from it on, or in all. */
	struct worth before[WORD_LETTERS_MAX + 1], after[WORD_LETTERS_MAX + 1], ceiling;
};

/* `lengths` and `rows` start as zero, and carry over from one word to the next. */
bool letter_positions_find(
    struct letter_positions *positions, const struct search *search, const struct word *word);

static inline bool
letter_positions_allow(const struct letter_positions *positions, const struct search *search,
    uint32_t from, uint32_t cell, const struct face *face)
{
	return positions->lengths[(size_t)from * search->board->cells + cell] >>
	    (face->length - 1) &
	    1;
}

#endif
