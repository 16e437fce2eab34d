/*
 * A session is what one connection has chosen (its board, rules, dictionary and edits), and its
 * share of the daemon's memory. One thread uses it at a time.
 */
#ifndef SERVICE_SESSION_H
#define SERVICE_SESSION_H

#include "dict/lexicon.h"
#include "game/notation.h"
#include "service/service.h"

/* What a connection may hold even when the daemon has no memory to spare. */
enum { SESSION_ALLOWANCE = 64 << 10 };

/* A board as some rules and language read it. */
struct board_reading {
	struct notation_options notation;
	struct board board;
	struct arena memory;
};

/* A board is kept as it was typed, too: other rules or another language may read it otherwise. */
struct kept_board {
	struct text text; /* empty if there is no board */
	struct board_reading first;
	struct board_reading *other; /* the latest, in its own memory; or NULL */
};

struct session {
	struct service *service;
	bool may_reload;

	struct kept_board board;
	struct rules rules;
	struct arena rules_memory;
	const char *dict_name; /* NULL until it first needs one; a reload may take it away */
	const struct language *language; /* from DICT empty lang=; else NULL */
	struct edits *edits;

	size_t buffered; /* the connection's input and output, as the server last counted them */
	size_t charged;  /* its part of service.held */
};

void session_init(struct session *session, struct service *service, bool may_reload);
void session_reset(struct session *session);
void session_free(struct session *session);

bool session_set_board(struct session *session, const struct board *board, struct text text,
    struct notation_options notation, struct work *work);

/* Keeps another reading of the board, if there is memory to spare for it. */
void session_keep_reading(
    struct session *session, const struct board *board, struct notation_options notation);
void session_clear_board(struct session *session);
bool session_set_rules(struct session *session, const struct rules *rules, struct work *work);
void session_set_dict(struct session *session, const char *name, const struct language *language);

/* The connection's view of its current dictionary, or ERR dict; and of any. */
bool session_lexicon(struct session *session, const struct library *library,
    struct lexicon *lexicon, struct error *error);
struct lexicon session_lexicon_of(const struct session *session, const struct dict *dict);

/* Brings the daemon's count of memory up to date. */
void session_recount(struct session *session);

/* Takes that many more bytes from the daemon's memory until the next recount; or ERR busy. */
bool session_reserve(struct session *session, size_t bytes, struct error *error);

#endif
