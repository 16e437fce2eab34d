/* A selection is which of the words that an engine finds a request wants. */
#ifndef SEARCH_SELECTION_H
#define SEARCH_SELECTION_H

#include "search/hits.h"
#include "search/skill.h"

/* All zero wants every word. */
struct selection {
	word_number_t *excepted; /* a hash table; or NULL */
	uint32_t excepted_shift;
	bool omits_rude;           /* of the dictionary's own words */
	struct text prefix;        /* folded */
	uint32_t prefix_node;      /* in the dictionary's trie; TRIE_ROOT if no word there has it */
	const struct skill *skill; /* or NULL */
};

/* Makes room for so many words that are not wanted, and adds one. */
bool selection_allot_excepted(struct selection *selection, size_t count, struct work *work);
void selection_except(struct selection *selection, word_number_t number);

bool selection_set_prefix(struct selection *selection, const struct lexicon *lexicon,
    const struct word *prefix, struct work *work);

/* Whether the lexicon has the word, and the search's selection, if there is one, wants it. */
bool selection_has(
    const struct search *search, const struct lexicon_part *part, word_number_t number);

/* Leaves out all other hits. */
bool selection_apply(
    const struct search *search, const struct lexicon_part *part, struct hits *hits);

#endif
