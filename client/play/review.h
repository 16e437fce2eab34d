/* After a round on the full screen: the words that were missed, each with its path and its sense.
 */
#ifndef CLIENT_PLAY_REVIEW_H
#define CLIENT_PLAY_REVIEW_H

#include "client/play/view.h"

/* The round is finished. Returns when the player leaves. */
void review_show(struct round *round, struct view *view);

#endif
