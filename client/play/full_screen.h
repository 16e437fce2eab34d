/* A round that takes over the terminal. */
#ifndef CLIENT_PLAY_FULL_SCREEN_H
#define CLIENT_PLAY_FULL_SCREEN_H

#include "client/play/round.h"

/* Fails, having done nothing, if the terminal or the build does not allow it. */
bool full_screen_play(struct round *round);

#endif
