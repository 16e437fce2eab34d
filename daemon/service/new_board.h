/* What ROLL and BEST share: a seed, a shape to fill, and a new current board at the end. */
#ifndef SERVICE_NEW_BOARD_H
#define SERVICE_NEW_BOARD_H

#include "generate/draft.h"
#include "generate/evaluator.h"
#include "service/request_context.h"

struct new_board {
	struct request_context context;
	char seed[SEED_BYTES_MAX + 1];
	struct random random;
	struct draft draft;
	struct evaluator evaluator;
};

/* With `shakes_dice`, English boards of no other size or shape come from the rules' dice. */
bool new_board_begin(struct new_board *new_board, const struct call *call, bool shakes_dice);

/* Makes the board the connection's, and writes "OK board= seed= score= longest= count=". */
bool new_board_finish(struct new_board *new_board, const struct call *call, struct board *board,
    const struct summary *summary);

#endif
