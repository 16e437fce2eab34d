/* How `roll` and `best` print the board that they got. */
#ifndef CLIENT_OUTPUT_NEW_BOARD_H
#define CLIENT_OUTPUT_NEW_BOARD_H

#include "proto/reply.h"

/* On a terminal it is drawn too, unless it is one of many. */
void new_board_print(enum verb verb, const struct reply *reply, bool json, bool is_alone);

#endif
