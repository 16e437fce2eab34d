/* Given a spangram, finds the ways to cover the rest of the board exactly with other strands. */
#ifndef SEARCH_STRANDS_COVER_H
#define SEARCH_STRANDS_COVER_H

#include "search/strands/fillings.h"
#include "search/strands/islands.h"

struct cover {
	struct puzzle *puzzle;
	struct fillings *fillings;
	const struct strand
	    *known; /* the strands of the known words; one with no cells ends them */
	struct islands islands;
	struct layout layout;
};

/* Where a layout has got to. */
struct progress {
	struct rest rest;
	uint64_t known_left; /* a bit for each such word that is yet to be laid */
	uint32_t cost, strands;
};

bool cover_begin(struct cover *cover, struct strand_list words, struct fillings *fillings,
    struct puzzle *puzzle);

/* The cover's layout holds the strands so far. */
bool cover_rest(struct cover *cover, struct progress progress);

/* Whether enough cells are left for as many strands as the puzzle must have. */
static inline bool
cover_has_room(const struct cover *cover, struct progress progress)
{
	const uint32_t shortest = cover->islands.shortest;

	return bits_count(progress.rest.cells) + progress.strands * shortest >=
	    cover->puzzle->strand_count * shortest;
}

/* It adds only the strand's rarity, and does not count it. */
static inline struct progress
progress_with(struct progress progress, const struct strand *strand)
{
	return (struct progress){ rest_without(progress.rest, strand),
		progress.known_left & ~(strand->known != NOT_KNOWN ? bit(strand->known) : 0),
		progress.cost + strand->rarity, progress.strands };
}

#endif
