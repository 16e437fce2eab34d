/* Solves a board: for some given words, or for a lexicon's words. */
#ifndef SEARCH_SOLVE_H
#define SEARCH_SOLVE_H

#include "dict/lexicon.h"
#include "search/listing.h"
#include "search/search.h"
#include "search/selection.h"
#include "search/trace.h"

/* ---- Choosing an engine ---- */

/* They are tried in this order. Each is slower, and takes more boards. The last takes any, except
 * in a trial. */
enum { ENGINE_WAVEFRONT, ENGINE_WINDOWED, ENGINE_DEPTH_FIRST, ENGINE_REACH, ENGINES };

extern const struct engine engines[ENGINES];

/* Runs them until one is done, and says which. It declines only in a trial. */
enum outcome engines_try(
    const struct engine_input *input, struct hits *hits, const struct engine **used);

/*
 * Finds the hits, in a condensed trie if that is quicker. Returns the engine that found them; or
 * NULL, if the request has failed.
 */
const struct engine *engines_run(struct engine_input *input, struct hits *hits);

/* ---- Searching for given words ---- */

/* Some words with a trie of their own, so they need be in no dictionary. All zero has none. */
struct given_words {
	const char **strings;
	size_t count;
	struct dict dict;
	const struct best_path **paths; /* by node; NULL for a word that is not on the board */
};

/* The word is folded. It may be given more than once. */
bool given_words_add(struct given_words *given, struct text word, struct work *work);

/* Builds their trie, in `dict`. given_words_search() does so itself. */
bool given_words_build(struct given_words *given, struct work *work);

/*
 * Finds which are on the board, and their worth. Given the engine that found them before, it also
 * finds the very paths that the engine would have kept.
 */
bool given_words_search(
    struct given_words *given, const struct search *search, const struct engine *engine);

/* The best path that the search found, or NULL if the word is not on the board. */
const struct best_path *given_words_find(const struct given_words *given, struct text word);

/* Frees the trie. The paths last until the request ends. */
void given_words_free(struct given_words *given);

/* ---- Solving for a lexicon ---- */

/* Which of a board's words to list, and how. */
struct listing {
	enum order order;
	uint64_t limit; /* at most SCORE_MAX, which is as good as none */
	bool with_paths;
};

bool solve_totals(
    const struct search *search, const struct lexicon *lexicon, struct totals *totals);
bool solve_words(const struct search *search, const struct lexicon *lexicon,
    const struct listing *listing, struct solution *solution);

/* Makes the skill that of an opponent who finds that percentage of the board's words. */
bool solve_skill(const struct search *search, const struct lexicon *lexicon, uint64_t percent,
    struct skill *skill);

#endif
