/* The timed part of a round on the full screen: typing, hints, pauses and the clock. */
#ifndef CLIENT_PLAY_TURN_H
#define CLIENT_PLAY_TURN_H

#include "client/play/view.h"

/* Returns when the time is up, or the player has had enough. */
void turn_play(struct round *round, struct view *view);

#endif
