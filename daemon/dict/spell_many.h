/*
 * Spells many words of one length, in a small alphabet. A word's letters are first found as their
 * indexes in the alphabet, a byte each.
 */
#ifndef DICT_SPELL_MANY_H
#define DICT_SPELL_MANY_H

#include "dict/trie.h"

/* Writes `length` indexes for each node, with nothing between. It overwrites the nodes. */
void spell_many(
    const struct trie *trie, uint32_t *nodes, size_t count, size_t length, uint8_t *indexes);

/* Writes some of them as UTF-8, and perhaps three bytes more. Returns the end of the text. */
ALWAYS_INLINE char *
spell_indexes(const struct alphabet *alphabet, const uint8_t *indexes, size_t count, char *out)
{
	for (size_t i = 0; i < count; i++) {
		const struct letter_bytes bytes = alphabet->utf8[indexes[i]];
		memcpy(out, bytes.each, sizeof(bytes.each));
		out += bytes.count;
	}
	return out;
}

/* A word's head is its first few letters, as a number that sorts as the word does. */
ALWAYS_INLINE uint32_t
spell_head(const struct alphabet *alphabet, const uint8_t *indexes, size_t count)
{
	const uint32_t bits = 32 - (uint32_t)__builtin_clz(alphabet->count);
	uint32_t head = 0;

	for (size_t i = count; i-- > 0;)
		head = head >> bits | (indexes[i] + 1U) << (32 - bits);
	return head;
}

#endif
