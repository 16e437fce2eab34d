/*
 * A family is all the boards whose cells have tiles of given classes. A term is one way for a word
 * to lie on a board of the family: some cells, with a tile for each. A board's value is at most the
 * sum of the terms that it agrees with.
 */
#ifndef PROVE_TERMS_H
#define PROVE_TERMS_H

#include "prove/tileset.h"

enum { DIGIT_BITS_MAX = 5 };

/* Its cells are numbered in the order in which a proof decides them. */
struct family {
	uint32_t cells;
	uint32_t digit_bits;                /* for each cell, in a term's key */
	uint32_t touching[PROOF_CELLS_MAX]; /* a set for each cell */
	const struct tile_class *classes[PROOF_CELLS_MAX];
};

struct term {
	/*
	 * A digit for each cell, from the top. It is 0 if the word does not lie there. Else it
	 * counts down from the highest digit, which is the first tile of the cell's class.
	 */
	uint64_t key;
	uint32_t tiling; /* its index */
	uint32_t weight;
};

/* The caller sets the first group of members, and may change the family and the room later. */
struct term_finder {
	const struct family *family;
	const struct tileset *set;
	struct work *work;
	size_t most;
	struct term *terms;
	size_t room;

	size_t count;
	struct begun_word *words;
	size_t word_count;
	struct partial_term *paths;
};

/* It is to take only one in so many of the words. */
bool terms_begin(struct term_finder *finder, uint32_t stride);

/*
 * Counts the family's terms, and writes them if there is room for all. It declines if there are
 * over `most`, or if a class has too many tiles for a digit.
 */
enum outcome terms_find(struct term_finder *finder);

static inline uint32_t
family_highest_digit(const struct family *family)
{
	return bit32(family->digit_bits) - 1;
}

/* How far up the cell's digit is in a key. */
static inline uint32_t
family_shift(const struct family *family, uint32_t cell)
{
	return 64 - family->digit_bits * (cell + 1);
}

#endif
