/* A round with a word on each line of standard input. */
#ifndef CLIENT_PLAY_BY_LINES_H
#define CLIENT_PLAY_BY_LINES_H

#include "client/play/round.h"

void by_lines_play(struct round *round);

#endif
