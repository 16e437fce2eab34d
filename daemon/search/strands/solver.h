/* Solves a Strands puzzle: it tries each spangram, the likeliest kinds first, and covers the rest.
 */
#ifndef SEARCH_STRANDS_SOLVER_H
#define SEARCH_STRANDS_SOLVER_H

#include "search/strands/fillings.h"

/* Its effort is counted. If that ran out, `is_complete` is false, and the fillings are the best so
 * far. */
bool strands_solve(struct puzzle *puzzle, struct fillings *fillings, bool *is_complete);

#endif
