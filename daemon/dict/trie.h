/*
 * A trie is a tree of words: each node is a beginning that some word has, and each of its children
 * adds a symbol (see alphabet.h). This one never changes, and is one array, numbered breadth-first.
 * Siblings are adjacent, so a child is `first` plus the count of smaller siblings; and at one
 * depth, nodes are in alphabetical order.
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
	/* A node's parent, above its own symbol. It is apart, as searches need neither. */
	uint32_t *parents;
	uint32_t size;
	uint32_t words;
	struct alphabet alphabet;
};

struct symbols {
	const uint8_t *each;
	uint32_t count;
};

/* The words are folded UTF-8, sorted, and all different. `ends`, unless NULL, gets their nodes. */
bool trie_build(
    struct trie *trie, const char *const *words, size_t count, uint32_t *ends, struct work *work);
void trie_free(struct trie *trie);
size_t trie_bytes(const struct trie *trie);

/* The node that the letters lead to; or TRIE_ROOT, if no word begins so. */
uint32_t trie_follow(const struct trie *trie, const struct word *letters);

/* The node at which the word ends; or TRIE_ROOT, if it is no word of the trie. */
uint32_t trie_find(const struct trie *trie, const struct word *word);

/* The same for folded UTF-8. */
uint32_t trie_find_text(const struct trie *trie, struct text folded);

/* How many letters lead to a node. */
uint32_t trie_length(const struct trie *trie, uint32_t node);

/* The symbols that lead to a node, in a buffer of WORD_SYMBOLS_MAX. */
struct symbols trie_symbols(const struct trie *trie, uint32_t node, uint8_t *buffer);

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
