/* How `roll` and `best` print the board that they got. */
#ifndef CLIENT_OUTPUT_NEW_BOARD_H
#define CLIENT_OUTPUT_NEW_BOARD_H

#include "proto/reply.h"

void new_board_print(enum verb verb, const struct reply *reply, bool json);

#endif
