/* What ROLL and BEST share: a seed, a shape to fill, what it must hold, and a new current board at
 * the end. */
#ifndef SERVICE_NEW_BOARD_H
#define SERVICE_NEW_BOARD_H

#include "generate/plant/planter.h"
#include "service/request_context.h"

struct new_board {
	struct request_context context;
	char seed[SEED_BYTES_MAX + 1];
	struct random random;
	struct draft draft;
	struct evaluator evaluator;
	struct contents contents;
};

/* Only for ROLL do boards come from the rules' dice, unasked; and only it heeds fill=. */
bool new_board_begin(struct new_board *new_board, const struct call *call, bool is_roll);

/* Makes the board the connection's, and writes "OK board= seed= score= longest= count=". */
bool new_board_finish(struct new_board *new_board, const struct call *call, struct board *board,
    const struct summary *summary);

#endif
