/* Reads the options that narrow a search: skill=, except=, prefix=, start= and through=. */
#ifndef SERVICE_REQUEST_SELECTION_H
#define SERVICE_REQUEST_SELECTION_H

#include "referee/referee.h"
#include "service/request_context.h"

#define HELP_SELECTION \
	"except=cat,dog,@rude leaves those words out. prefix=LETTERS keeps those that\n" \
	"begin so; start=N and through=N, those with a path from, or through, that cell.\n"

/* The context's search has begun. */
bool request_select(struct request_context *context, const struct call *call);

/* Refuses a good word that is in except=, as rude or as a repeat. */
bool request_except_word(
    const struct call *call, const struct lexicon *lexicon, struct ruling *ruling);

#endif
