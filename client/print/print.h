/* What the files of bogglec-print share: its commands, and the pages that they print. */
#ifndef CLIENT_PRINT_PRINT_H
#define CLIENT_PRINT_PRINT_H

#include "client/command.h"

/* ---- Commands: draw.c and wordsearch.c ---- */

void run_draw(struct client *client);
void run_wordsearch(struct client *client);

/* ---- Pages: page.c ---- */

/* The board is in its canonical form. The path and its word may be empty, and the title NULL. */
void svg_board_print(struct text board, struct text path, struct text word, const char *title);

struct hidden_word {
	struct text written; /* as in the list */
	struct text path;    /* such as "0,1,2" */
};

struct word_search {
	struct text board; /* in its canonical form */
	const struct hidden_word *words;
	size_t count;
	const char *title; /* or NULL */
	struct text seed;
	bool with_key;
};

void word_search_print(const struct word_search *puzzle);
void word_search_print_svg(const struct word_search *puzzle);

#endif
