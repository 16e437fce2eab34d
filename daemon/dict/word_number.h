/*
 * A word's number. What is known of words is kept in arrays and bitmaps that it indexes.
 *
 * A word of the dictionary has the number of the trie node at which it ends, which is what an
 * engine has in hand, so a search pays nothing for it. A word that a connection has added
 * comes after the last node, by the offset of its text in the edit table. So the numbers have gaps;
 * and they mean the same for as long as the dictionary's digest does.
 */
#ifndef DICT_WORD_NUMBER_H
#define DICT_WORD_NUMBER_H

#include "dict/trie.h"

typedef uint32_t word_number_t;

#define NO_WORD ((word_number_t)TRIE_ROOT)

static inline word_number_t
word_number_of_added(const struct trie *dictionary, uint32_t offset)
{
	return dictionary->size + offset;
}

static inline bool
word_number_is_added(const struct trie *dictionary, word_number_t number)
{
	return number >= dictionary->size;
}

/* The reverse of word_number_of_added(). */
static inline uint32_t
word_number_offset(const struct trie *dictionary, word_number_t number)
{
	return number - dictionary->size;
}

#endif
