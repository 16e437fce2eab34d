/* The report of a round, for a terminal. */
#ifndef CLIENT_OUTPUT_DRAW_ROUND_H
#define CLIENT_OUTPUT_DRAW_ROUND_H

#include "proto/reply.h"

/* From the replies to TALLY, to TALLY words=yes, and to SOLVE except=. */
void draw_round_standings(const struct reply *players);
void draw_round_words(const struct reply *claims);
void draw_round_missed(const struct reply *missed);

#endif
