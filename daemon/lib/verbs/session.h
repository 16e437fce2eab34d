/*
 * A session is what one connection has chosen (its board, rules, dictionary and edits), and its
 * share of the daemon's memory. One thread uses it at a time.
 */
#ifndef VERBS_SESSION_H
#define VERBS_SESSION_H

#include "dict/lexicon.h"
#include "game/notation.h"
#include "verbs/service.h"

/* What a connection may hold even when the daemon has no memory to spare. */
enum { SESSION_ALLOWANCE = 64 << 10 };

/* A board as one set of rules and one language read its text. A Q, for one, may be Q or QU. */
struct board_reading {
	struct notation_options notation;
	struct board board;
	struct arena memory;
};

/* The session's board. Its text is kept too, as a later request may read it in another way. */
struct kept_board {
	struct text text;            /* empty if there is no board */
	struct board_reading first;  /* the reading of the request that set it */
	struct board_reading *other; /* the latest different one, in its own arena; or NULL */
};

struct session {
	struct service *service;
	bool may_reload;
	atomic_bool has_hung_up; /* any thread may set it */

	struct kept_board board;
	struct rules rules;
	struct arena rules_memory;
	const char *dict_name;  /* NULL until it first needs one; a reload may take it away */
	struct folding folding; /* that of DICT empty; else its language is NULL */
	struct edits *edits;    /* from ADD and REMOVE; or NULL */

	size_t buffered; /* the connection's input and output, as the server last counted them */
	size_t charged;  /* its part of service.held */
};

void session_init(struct session *session, struct service *service, bool may_reload);
void session_free(struct session *session);

/* Forgets the board, the rules, the dictionary and the edits. */
void session_reset(struct session *session);

/* Keeps a copy of the board and of its text. If it fails, the session has no board. */
bool session_set_board(struct session *session, const struct board *board, struct text text,
    struct notation_options notation, struct work *work);

/* Keeps another reading of the board, if there is memory to spare for it. */
void session_keep_reading(
    struct session *session, const struct board *board, struct notation_options notation);
void session_clear_board(struct session *session);

/* Keeps a copy of the rules. If it fails, the old ones stay. */
bool session_set_rules(struct session *session, const struct rules *rules, struct work *work);

/* Also forgets the edits. The name is not copied, so it must be that of a served dictionary. */
void session_set_dict(struct session *session, const char *name, struct folding folding);

/* The session's dictionary with its edits. Fails with ERR dict if a reload has taken it away. */
bool session_lexicon(struct session *session, const struct catalog *catalog,
    struct lexicon *lexicon, struct error *error);

/* Any dictionary, with the session's edits if it is the session's own. */
struct lexicon session_lexicon_of(const struct session *session, const struct dict *dict);

/* Counts the session's memory again, and updates the service's total. */
void session_recount(struct session *session);

/* Counts that many more bytes as the session's until the next recount; or fails with ERR busy. */
bool session_reserve(struct session *session, size_t bytes, struct error *error);

#endif
