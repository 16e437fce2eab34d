/* A board's words, for a terminal. */
#ifndef CLIENT_OUTPUT_DRAW_WORDS_H
#define CLIENT_OUTPUT_DRAW_WORDS_H

#include "client/output/path.h"
#include "proto/reply.h"
#include "proto/util/buffer.h"

/* Those of a SOLVE reply, by their points: the common ones, and then any bonus ones. */
void draw_words(const struct reply *solved);

/* A line for each word, with its path in arrows. */
void draw_words_with_paths(const struct reply *solved, struct path_style path_style);

void draw_totals(struct text fields);

/* Appends a word in capitals; but if it has accents, its spellings, as in COTE/CÔTÉ. */
void draw_spelt(struct buffer *out, struct text word, struct text spellings);

#endif
