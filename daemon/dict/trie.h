/*
 * An immutable trie in one array, numbered breadth-first. Siblings are adjacent, so a child is
 * `first` plus the count of smaller siblings; and at one depth, nodes are in alphabetical order.
 */
#ifndef DICT_TRIE_H
#define DICT_TRIE_H

#include "base/bits.h"
#include "dict/alphabet.h"

#define NODE_SYMBOLS ((UINT32_C(1) << SYMBOLS) - 1)
#define NODE_INSIDE_LETTER (UINT32_C(1) << 30) /* part of the way through a code */
#define NODE_WORD (UINT32_C(1) << 31)

enum { TRIE_ROOT = 0, TRIE_NODES_MAX = 1 << (32 - SYMBOL_BITS) };

struct node {
	uint32_t children; /* a bit for each symbol, and the NODE_ flags */
	uint32_t first;
};

struct trie {
	struct node *nodes;
	uint32_t
	    *parents; /* a node's parent, above its own symbol; apart, as searches need neither */
	uint32_t size;
	uint32_t words;
	struct alphabet alphabet;
};

/* The words are folded UTF-8, sorted, and all different. */
bool trie_build(struct trie *trie, const char *const *words, size_t count, struct error *error);
void trie_free(struct trie *trie);
size_t trie_bytes(const struct trie *trie);

/* Moves down by one letter, if some word goes on with it. */
bool trie_step(const struct trie *trie, uint32_t *node, letter_t letter);
bool trie_has(const struct trie *trie, const struct word *word);

/* How many letters lead to a node. */
uint32_t trie_length(const struct trie *trie, uint32_t node);

/* The letters that lead to a node. */
void trie_spell(const struct trie *trie, uint32_t node, struct word *word);

/* The node must have that child. */
ALWAYS_INLINE uint32_t
node_child(struct node node, uint32_t symbol)
{
	return node.first + bits_rank(node.children, symbol);
}

ALWAYS_INLINE uint32_t
trie_parent(const struct trie *trie, uint32_t node)
{
	return trie->parents[node] >> SYMBOL_BITS;
}

ALWAYS_INLINE uint8_t
trie_symbol(const struct trie *trie, uint32_t node)
{
	return (uint8_t)(trie->parents[node] & (bit32(SYMBOL_BITS) - 1));
}

#endif
