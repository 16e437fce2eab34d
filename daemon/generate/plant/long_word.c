#include "generate/plant/long_word.h"

/* A node's `first` is where the next depth begins, if it is itself the first of its own. */
static uint32_t
first_at_depth(const struct trie *trie, uint32_t depth)
{
	uint32_t node = TRIE_ROOT;

	while (depth-- > 0 && node < trie->size)
		node = trie->nodes[node].first;
	return node;
}

/* Candidates are the dictionary's nodes from some depth on, and then the connection's own words. */
static bool
read_candidate(
    const struct lexicon *lexicon, const struct edit_table *edited, size_t index, struct word *word)
{
	const struct trie *trie = &lexicon->dict->trie;

	if (index < trie->size) {
		if ((trie->nodes[index].children & NODE_WORD) == 0)
			return false;
		trie_spell(trie, (uint32_t)index, word);
	} else {
		word_read(word, edit_table_word(edited, &edited->entries[index - trie->size]));
	}
	const word_number_t number = lexicon_find(lexicon, word);
	return number != NO_WORD && !lexicon_is_rude(lexicon, number);
}

bool
long_word_pick(const struct lexicon *lexicon, uint32_t least, uint32_t most, struct word *word,
    struct random *random, struct work *work)
{
	static const struct edit_table no_edits;
	const struct edit_table *edited =
	    lexicon->edits != NULL ? &lexicon->edits->table : &no_edits;
	const struct trie *trie = &lexicon->dict->trie;
	const size_t first = first_at_depth(trie, least);
	const size_t count = trie->size - first + edited->count;
	const size_t start = count > 0 ? random_below(random, (uint32_t)count) : 0;

	for (size_t i = 0; i < count && least <= most; i++) {
		if (!work_spend(work, least))
			return false;
		if (read_candidate(lexicon, edited, first + (start + i) % count, word) &&
		    word->length >= least && word->length <= most)
			return true;
	}
	word->length = 0;
	return true;
}
