/* Runs one line of input as a request, and appends its reply to a buffer. */
#ifndef VERBS_DISPATCH_H
#define VERBS_DISPATCH_H

#include "verbs/context.h"

enum dispatch_result {
	DISPATCH_DONE,
	DISPATCH_TIMED_OUT,
	DISPATCH_NO_VERB, /* done, but it was a blank line, a comment or an unknown verb */
	DISPATCH_CLOSE,   /* once the reply is sent; run nothing after it */
	/* The rest mean that the request is deferred: it has done nothing yet, and it needs... */
	DISPATCH_WORKER,            /* a worker, as it used up its small budget */
	DISPATCH_OPEN_ENDED_WORKER, /* the same, for a request that may take all of its time */
	DISPATCH_RELOAD,            /* a reload, and then dispatch_reloaded() */
};

/* Whose request it is, what runs it, and where its reply goes. */
struct dispatch {
	struct session *session;
	struct executor *executor; /* with its work begun */
	struct buffer *out;
	const struct line_sender *sender; /* or NULL */
};

/* Runs the line, which has no newline. */
enum dispatch_result dispatch_line(const struct dispatch *dispatch, struct text line);

/* The verb that the line begins with, or VERB_UNKNOWN. */
enum verb dispatch_verb(struct text line);

/* Answers a request that cannot be run. The line may be just its beginning. */
enum dispatch_result dispatch_refuse(
    const struct dispatch *dispatch, struct text line, const struct error *error);

/* Answers a RELOAD, once the reload has ended. */
enum dispatch_result dispatch_reloaded(
    const struct dispatch *dispatch, const struct reload_outcome *outcome);

static inline bool
dispatch_is_deferred(enum dispatch_result result)
{
	return result >= DISPATCH_WORKER;
}

#endif
