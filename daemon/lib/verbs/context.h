/*
 * The context of a request is the words, the rules and the board that it is about. They are those
 * of its session, unless its options name others.
 */
#ifndef VERBS_CONTEXT_H
#define VERBS_CONTEXT_H

#include "search/referee.h"
#include "verbs/request.h"

/* It is filled in three steps, in the order of its fields. */
struct request_context {
	/* By context_begin(). */
	struct lexicon lexicon;
	struct rules rules;
	struct notation_options notation;

	struct board board;   /* by context_board() */
	struct search search; /* by context_begin_search() */
};

/* ---- The words and the rules ---- */

/* Finds the dictionary that dict= names, or else the session's. */
bool context_lexicon(const struct call *call, struct lexicon *lexicon);

/* Applies only= and common=. */
bool context_apply_tier(const struct call *call, struct lexicon *lexicon);

/* Applies the options that are keys of the rules, such as min=, and checks the result. */
bool context_apply_rule_keys(const struct call *call, struct rules *rules, struct folding folding);

/* Sets the words, and the rules: those given here, as the request's options change them. */
bool context_begin_with_rules(
    struct request_context *context, const struct call *call, const struct rules *rules);

/* The same, from the session's rules. */
static inline bool
context_begin(struct request_context *context, const struct call *call)
{
	return context_begin_with_rules(context, call, &call->session->rules);
}

/* ---- The board and the search ---- */

/* Sets the board to the session's, as the context's rules and language read it. */
bool context_current_board(struct request_context *context, const struct call *call);

/* Sets the board to board=; or else to the arguments, if they are a board; or to the session's. */
bool context_board(
    struct request_context *context, const struct call *call, bool arguments_are_board);

bool context_begin_search(struct request_context *context, const struct call *call);

/* Does all three steps. */
bool context_search(
    struct request_context *context, const struct call *call, bool arguments_are_board);

/* Narrows a search that has begun, by skill=, except=, prefix=, start= and through=. */
bool context_select(struct request_context *context, const struct call *call);

/* ---- The words that a request names ---- */

/* Reads the words of with=, folded and without repeats. There are none if it is not given. */
bool context_read_with(const struct request_context *context, const struct call *call,
    const struct word **words, uint32_t *count);

/* Judges the request's one argument, along path= if that is given. The search must have begun. */
bool context_judge(
    const struct request_context *context, const struct call *call, struct ruling *ruling);

/* Changes the verdict on a good word that is in except=, to rude or to repeat. */
bool context_apply_except(
    const struct call *call, const struct lexicon *lexicon, struct ruling *ruling);

#endif
