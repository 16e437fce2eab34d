/* The words that a request names: those of with=, and the one that is to be judged. */
#ifndef SERVICE_REQUEST_WORDS_H
#define SERVICE_REQUEST_WORDS_H

#include "referee/referee.h"
#include "service/request_context.h"

/* They are folded, and all different. There are none if with= is not given. */
bool request_with(const struct request_context *context, const struct call *call,
    const struct word **words, uint32_t *count);

/* Judges the request's one argument, along path= if that is given. The search must have begun. */
bool request_judge(
    const struct request_context *context, const struct call *call, struct ruling *ruling);

#endif
