/* Reads the options that narrow a search: skill=, except=, prefix=, start= and through=. */
#ifndef SERVICE_REQUEST_SELECTION_H
#define SERVICE_REQUEST_SELECTION_H

#include "service/request_context.h"

#define HELP_SELECTION \
	"except=cat,dog leaves out words that were found. prefix=LETTERS keeps those that\n" \
	"begin so; start=N and through=N, those with a path from, or through, that cell.\n"

/* The context's search has begun. */
bool request_select(struct request_context *context, const struct call *call);

/* Whether except= has the word, which need be in no dictionary. */
bool request_excepts(
    const struct call *call, struct folding folding, const struct word *word, bool *excepted);

#endif
