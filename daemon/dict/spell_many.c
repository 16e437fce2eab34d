#include "dict/spell_many.h"

/* Moves up by a letter, of one symbol or of two; no branch depends on which. */
ALWAYS_INLINE uint32_t
step_up(const struct trie *trie, const uint32_t *first_with, uint32_t *node)
{
	const uint32_t parent = trie_parent(trie, *node), symbol = trie_symbol(trie, *node);
	const bool is_second = (trie->nodes[parent].children & NODE_INSIDE_LETTER) != 0;
	const uint32_t first = *node ^ ((*node ^ parent) & -(uint32_t)is_second);

	*node = trie_parent(trie, first);
	return first_with[trie_symbol(trie, first)] + (symbol & -(uint32_t)is_second);
}

/* A column of letters at a time, from the last, so that the loads of different words overlap. */
void
spell_many(const struct trie *trie, uint32_t *nodes, size_t count, size_t length, uint8_t *indexes)
{
	/* Stores of bytes could change anything, so what is needed is copied first. */
	const struct trie arrays = { .nodes = trie->nodes, .parents = trie->parents };
	const bool is_narrow = alphabet_is_narrow(&trie->alphabet);

	for (size_t column = length; column-- > 0;) {
		uint8_t *out = indexes + column;
		for (size_t i = 0; i < count && is_narrow; i++, out += length) {
			const uint32_t symbol = trie_symbol(&arrays, nodes[i]);
			nodes[i] = trie_parent(&arrays, nodes[i]);
			*out = (uint8_t)symbol;
		}
		for (size_t i = 0; i < count && !is_narrow; i++, out += length)
			*out = (uint8_t)step_up(&arrays, trie->alphabet.first_with, &nodes[i]);
	}
}
