/* Keeps what a connection has chosen, and counts the memory that it holds. */
#include "verbs/session.h"

void
session_init(struct session *session, struct service *service, bool may_reload)
{
	*session = (struct session){
		.service = service, .may_reload = may_reload, .rules = service->rules
	};
}

void
session_reset(struct session *session)
{
	session_clear_board(session);
	session_set_dict(session, NULL, (struct folding){ .language = NULL });
	arena_free(&session->rules_memory);
	session->rules = session->service->rules;
}

void
session_free(struct session *session)
{
	session_reset(session);
	session->buffered = 0;
	session_recount(session);
}

/* ---- The board ---- */

static void
drop_other_reading(struct kept_board *kept)
{
	if (kept->other == NULL)
		return;
	/* Free a copy of the arena, because the reading that has it lies inside it. */
	struct arena memory = kept->other->memory;
	arena_free(&memory);
	kept->other = NULL;
}

void
session_clear_board(struct session *session)
{
	drop_other_reading(&session->board);
	arena_free(&session->board.first.memory);
	session->board.text.length = 0;
}

bool
session_set_board(struct session *session, const struct board *board, struct text text,
    struct notation_options notation, struct work *work)
{
	struct kept_board kept = { .first = { notation, .board = *board } };
	struct arena *memory = &kept.first.memory;

	session_clear_board(session);
	kept.text = (struct text){ arena_string(memory, text), text.length };
	if (kept.text.at == NULL || !board_keep(&kept.first.board, memory)) {
		arena_free(memory);
		return FAIL_NO_MEMORY(&work->error);
	}
	if (!session_reserve(session, memory->held, &work->error)) {
		arena_free(memory);
		return false;
	}
	session->board = kept;
	return true;
}

void
session_keep_reading(
    struct session *session, const struct board *board, struct notation_options notation)
{
	struct board_reading reading = { notation, .board = *board };
	struct board_reading *kept = arena_alloc(&reading.memory, sizeof(reading));
	struct error unused;

	drop_other_reading(&session->board);
	if (kept == NULL || !board_keep(&reading.board, &reading.memory)) {
		arena_free(&reading.memory);
		return;
	}
	if (!session_reserve(session, reading.memory.held, &unused)) {
		arena_free(&reading.memory);
		return;
	}
	*kept = reading;
	session->board.other = kept;
}

/* ---- The rules and the dictionary ---- */

bool
session_set_rules(struct session *session, const struct rules *rules, struct work *work)
{
	struct rules kept = *rules;
	struct arena memory = { 0 };

	if (!rules_keep(&kept, &memory)) {
		arena_free(&memory);
		return FAIL_NO_MEMORY(&work->error);
	}
	arena_free(&session->rules_memory);
	session->rules_memory = memory;
	session->rules = kept;
	return true;
}

void
session_set_dict(struct session *session, const char *name, struct folding folding)
{
	edits_free(session->edits);
	session->edits = NULL;
	session->dict_name = name;
	session->folding = folding;
}

/* Whether it is the dictionary that the session has chosen. */
static bool
is_current(const struct session *session, const struct dict *dict)
{
	return dict->name == session->dict_name ||
	    (session->dict_name != NULL && text_is(text_of(dict->name), session->dict_name));
}

struct lexicon
session_lexicon_of(const struct session *session, const struct dict *dict)
{
	struct lexicon lexicon = lexicon_of(dict);

	if (is_current(session, dict)) {
		lexicon.edits = session->edits;
		if (session->folding.language != NULL)
			lexicon.folding = session->folding;
	}
	return lexicon;
}

bool
session_lexicon(struct session *session, const struct catalog *catalog, struct lexicon *lexicon,
    struct error *error)
{
	if (session->dict_name == NULL)
		session->dict_name = catalog->initial->name;
	/* The service keeps one copy of each name, so the usual case compares only addresses. */
	const struct dict *dict = catalog->initial;
	if (dict->name != session->dict_name)
		dict = catalog_find(catalog, text_of(session->dict_name), error);
	if (dict == NULL) {
		error_prefix(
		    error, "a reload took this connection's dictionary, so choose one with DICT");
		return false;
	}
	*lexicon = session_lexicon_of(session, dict);
	return true;
}

/* ---- Counting memory ---- */

static size_t
bytes_held(const struct session *session)
{
	const struct kept_board *board = &session->board;

	return session->buffered + board->first.memory.held +
	    (board->other != NULL ? board->other->memory.held : 0) + session->rules_memory.held +
	    edits_bytes(session->edits);
}

/* Sets the session's part of the service's total, and returns the new total. */
static size_t
charge(struct session *session, size_t bytes)
{
	const size_t change = bytes - session->charged; /* it wraps, when it is a decrease */

	session->charged = bytes;
	if (change == 0)
		return atomic_load(&session->service->held);
	return atomic_fetch_add(&session->service->held, change) + change;
}

void
session_recount(struct session *session)
{
	charge(session, bytes_held(session));
}

bool
session_reserve(struct session *session, size_t bytes, struct error *error)
{
	const size_t wanted = bytes_held(session) + bytes;
	const size_t total = charge(session, wanted);

	if (total <= session->service->settings.max_memory || wanted <= SESSION_ALLOWANCE)
		return true;
	session_recount(session);
	return FAIL(error, ERROR_BUSY,
	    "the daemon has no memory to spare for this; try again, ask for less, or raise %s",
	    session->service->settings.names->max_memory);
}
