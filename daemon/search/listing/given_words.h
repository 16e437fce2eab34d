/* Searches a board for some given words, in a trie of just those; they need be in no dictionary. */
#ifndef SEARCH_GIVEN_WORDS_H
#define SEARCH_GIVEN_WORDS_H

#include "search/engine.h"

/* All zero has no words. */
struct given_words {
	const char **strings;
	size_t count;
	struct dict dict;
	const struct best_path **paths; /* by node; NULL for a word that is not on the board */
};

/* The word is folded. It may be given more than once. */
bool given_words_add(struct given_words *given, struct text word, struct work *work);

/* Builds their trie, in `dict`. A search does so itself. */
bool given_words_build(struct given_words *given, struct work *work);

/*
 * Finds which are on the board, and their worth. Given the engine that found them before, it also
 * finds the very paths that the engine would have kept.
 */
bool given_words_search(
    struct given_words *given, const struct search *search, const struct engine *engine);

/* NULL if the word is not on the board. */
const struct best_path *given_words_find(const struct given_words *given, struct text word);

/* The paths last until the request ends. */
void given_words_free(struct given_words *given);

#endif
