/*
 * The cells where each letter of a word could lie, if a cell could be used twice. With a count of
 * the letters, that rules out most hopeless words without backtracking.
 */
#ifndef SEARCH_POSITIONS_H
#define SEARCH_POSITIONS_H

#include "search/search.h"

struct letter_positions {
	/* By letter, then cell: bit n - 1 is set if a face of n letters can begin there. */
	uint8_t *lengths;
	uint32_t *usable;                   /* by cell: whether any letter can lie on it */
	uint32_t rows;                      /* the letters that `lengths` has room for */
	bool possible;                      /* false if the word is surely not on the board */
	uint32_t choices[WORD_LETTERS_MAX]; /* by letter: how many placed faces cover it */

	/* Where paths differ: no path is worth more before a letter, from it on, or in all. */
	struct worth before[WORD_LETTERS_MAX + 1], after[WORD_LETTERS_MAX + 1], ceiling;
};

/* Fills the positions for a word. They start as all zero, and their memory serves the next word
 * too. */
bool letter_positions_find(
    struct letter_positions *positions, const struct search *search, const struct word *word);

/* Whether the face, in that cell, can cover the word's letters from that one on. */
static inline bool
letter_positions_allow(const struct letter_positions *positions, const struct search *search,
    uint32_t from, uint32_t cell, const struct face *face)
{
	const uint8_t lengths = positions->lengths[(size_t)from * search->board->cells + cell];

	return lengths >> (face->length - 1) & 1;
}

#endif
