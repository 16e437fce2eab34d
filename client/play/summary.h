/* How a round went, in sentences. */
#ifndef CLIENT_PLAY_SUMMARY_H
#define CLIENT_PLAY_SUMMARY_H

#include "client/play/round.h"

/* Each appends one line, without its end. The round is finished. */
void summary_add_own(struct buffer *out, const struct round *round);
void summary_add_opponent(struct buffer *out, const struct round *round);
void summary_add_heading(struct buffer *out, const struct round *round); /* of the missed words */

/* Prints those, and the commonest words that were missed. */
void summary_print(struct round *round);

/* For a round that was cut short: prints what had been found, and asks the daemon nothing. */
void summary_print_found(const struct round *round);

#endif
