/*
 * A round of `play`. round.c has its talk with the daemon, who makes every judgement. view.c shows
 * it on the full screen, and main.c line by line.
 */
#ifndef CLIENT_PLAY_PLAY_H
#define CLIENT_PLAY_PLAY_H

#include "client/connection.h"
#include "client/terminal.h"

/* ---- The round ---- */

/* A word of the board, found or missed. */
struct round_word {
	char *word;  /* folded */
	char *spelt; /* as it is shown */
	char *path;  /* as the daemon writes it */
	uint64_t points, rank;
	bool is_bonus;
};

struct round_words {
	struct round_word *each;
	size_t count;
};

struct round {
	struct connection *connection; /* which has the board, the rules and the dictionary */
	struct text board;             /* in its canonical form */
	const char *options;           /* for each request that searches */
	const char *seed;
	bool is_rolled;    /* from that seed */
	uint64_t duration; /* or 0, for no end */
	bool has_opponent;
	uint64_t skill;
	bool has_one_tier; /* only= is among the options */

	/* Set by round_begin(). */
	char game[NAME_BYTES_MAX + 1], shared[16]; /* the preset, and its rule shared= */
	struct path_style path_style;
	uint64_t board_count, board_score;
	struct buffer opponent_list; /* with commas between */
	uint64_t opponent_count;

	struct round_words found;
	struct buffer found_list;
	uint64_t score; /* round_finish() sets it by the rule shared=, if there is an opponent */

	/* Set by round_finish(). */
	uint64_t opponent_score, shared_count;
	struct round_words missed; /* the commonest first; of very many, only the first */
};

/* The answer to a guess. It is good until the connection is next used. */
struct answer {
	enum { ANSWER_YES, ANSWER_NO, ANSWER_ERROR } kind;
	struct text word;   /* folded, or "-" */
	struct text reason; /* of a no, as WORD gives it; or the message of an error */
};

/* Asks for the rules, the totals of the board, and the words of any opponent. */
void round_begin(struct round *round);

/* A word that counts becomes the last of those found. */
struct answer round_guess(struct round *round, struct text typed);

/* Where the letters lie, whether or not they make a word; it has no steps if they are not there. */
struct path round_trace(struct round *round, struct text typed);

/*
 * Makes `hint` the easiest word that is left, if any: the commonest, and of those the one with the
 * fewest points. Returns false if the daemon cannot say just now.
 */
bool round_ask_hint(struct round *round, struct round_words *hint);

/* Keeps the connection from going idle, and notices if it is lost. */
void round_keep_alive(struct round *round);

/* Settles the scores; and for a terminal, lists the words that were missed. */
void round_finish(struct round *round);

bool round_opponent_has(const struct round *round, const struct round_word *word);

/* Appends the word's first sense, if the daemon has one. */
void round_define(struct round *round, const struct round_word *word, struct buffer *out);

void round_words_free(struct round_words *words);
void round_free(struct round *round);

/* ---- How the round went, in sentences ---- */

/* Each appends one line, without its end. The round is finished. */
void summary_add_own(struct buffer *out, const struct round *round);
void summary_add_opponent(struct buffer *out, const struct round *round);
void summary_add_heading(struct buffer *out, const struct round *round); /* of the missed words */

/* Prints those, and the commonest words that were missed. */
void summary_print(struct round *round);

/* For a round that was cut short: prints what had been found, and asks the daemon nothing. */
void summary_print_found(const struct round *round);

/* ---- The full screen ---- */

/* Plays the whole round. Returns false, having done nothing, if there can be no full screen. */
bool play_full_screen(struct round *round);

#endif
