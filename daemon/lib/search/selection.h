/* Which of the words on a board a request wants. */
#ifndef SEARCH_SELECTION_H
#define SEARCH_SELECTION_H

#include "dict/lexicon.h"
#include "search/search.h"

enum { SKILL_MAX = 100, SKILL_EFFORT = SPELLING_EFFORT + 20 };

/*
 * An opponent of some skill finds that percentage of a board's words: the least difficult. A word's
 * difficulty grows with its rank and its length, and is scaled by luck, which a seed fixes.
 */
struct skill {
	uint64_t luck;
	uint64_t beyond; /* the least difficulty of a word that is not found */
};

struct skill skill_from_seed(struct text seed);
uint64_t skill_difficulty(
    const struct skill *skill, const struct lexicon *lexicon, word_number_t number);

/* Sets `beyond`, given the difficulties of all of the board's words, which it sorts. */
bool skill_set(
    struct skill *skill, uint64_t percent, uint64_t *difficulties, size_t count, struct work *work);

/* Which of the words that an engine finds are wanted. All zero wants every word. */
struct selection {
	word_number_t *excepted; /* a hash table; or NULL */
	uint32_t excepted_shift;
	bool omits_rude;           /* of the dictionary's own words */
	struct text prefix;        /* folded */
	uint32_t prefix_node;      /* in the dictionary's trie; TRIE_ROOT if no word there has it */
	const struct skill *skill; /* or NULL */
};

/* The first makes room for so many words that are not wanted. The second adds one of them. */
bool selection_reserve_excepted(struct selection *selection, size_t count, struct work *work);
void selection_except(struct selection *selection, word_number_t number);

bool selection_set_prefix(struct selection *selection, const struct lexicon *lexicon,
    const struct word *prefix, struct work *work);

/* Whether the lexicon has the word, and the search's selection, if there is one, wants it. */
bool selection_has(
    const struct search *search, const struct lexicon_part *part, word_number_t number);

/* Drops the hits for which selection_has() is false. */
bool selection_apply(
    const struct search *search, const struct lexicon_part *part, struct hits *hits);

#endif
