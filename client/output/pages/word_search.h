/* A word search, as lines of text or as a page. */
#ifndef CLIENT_OUTPUT_PAGES_WORD_SEARCH_H
#define CLIENT_OUTPUT_PAGES_WORD_SEARCH_H

#include "proto/util/text.h"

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
