/* Finds every path of every word, but for those that cross themselves. */
#ifndef SEARCH_STRANDS_CANDIDATES_H
#define SEARCH_STRANDS_CANDIDATES_H

#include "search/strands/puzzle.h"

struct candidates {
	struct strand_list words; /* that may be a strand by themselves */
	struct strand_list
	    parts; /* that may be run together: single letters, and common words of any length */
};

bool candidates_find(struct candidates *candidates, struct puzzle *puzzle);

#endif
