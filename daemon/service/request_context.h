/*
 * The context of a request is the words, rules and board that it is about: its session's, unless
 * its options name others.
 */
#ifndef SERVICE_REQUEST_CONTEXT_H
#define SERVICE_REQUEST_CONTEXT_H

#include "service/command.h"

struct request_context {
	struct lexicon lexicon;
	struct rules rules;
	struct notation_options notation;
	struct board board;
	struct search search;
};

/* The dictionary that the option names, or else the session's. */
bool context_lexicon(const struct call *call, enum option option, struct lexicon *lexicon);

/* Applies only= and common=. */
bool context_tier(const struct call *call, struct lexicon *lexicon);

/* Applies the request's rule keys. */
bool context_rule_keys(const struct call *call, struct rules *rules, struct folding folding);

/* All but the board and the search: from those rules, or from the session's. */
bool context_begin_under(
    struct request_context *context, const struct call *call, const struct rules *rules);

static inline bool
context_begin(struct request_context *context, const struct call *call)
{
	return context_begin_under(context, call, &call->session->rules);
}

/* The connection's board, as the context's rules and language read it. */
bool context_current_board(struct request_context *context, const struct call *call);

/* The board is board=, else the arguments if they are one, else the connection's. */
bool context_board(
    struct request_context *context, const struct call *call, bool arguments_are_board);
bool context_begin_search(struct request_context *context, const struct call *call);

/* All three steps. */
bool context_search(
    struct request_context *context, const struct call *call, bool arguments_are_board);

/* A word of a request that needs one: ERR word, or ERR limit, if it is none. */
bool context_fold(struct folding folding, struct text typed, struct word *word, struct work *work);

#endif
