/*
 * The words that a connection has ever added, as tries that the engines can search. Each trie is
 * under half the size of the one before, and new words rebuild only the last few, so alternating
 * ADD and SOLVE costs a logarithm a word. All zero is none.
 */
#ifndef DICT_ADDED_TRIES_H
#define DICT_ADDED_TRIES_H

#include "dict/edit_table.h"
#include "dict/trie.h"

enum { ADDED_TRIES_MAX = 24 };

struct added_trie {
	struct trie trie;
	uint32_t *offsets; /* by the node of a word: where the edit table's text has it */
	size_t from;       /* its first word in the table's `added` */
};

struct added_tries {
	struct added_trie *each[ADDED_TRIES_MAX];
	size_t count;
	size_t words; /* how many of the table's `added` they hold */
};

/* Takes in the words that were added since the last time. If it fails, nothing has changed. */
bool added_tries_update(
    struct added_tries *tries, const struct edit_table *table, struct work *work);
void added_tries_free(struct added_tries *tries);

/* The memory that they hold; or, if it is more, what they will once they are up to date. */
size_t added_tries_bytes(const struct added_tries *tries, const struct edit_table *table);

/* What words of so many bytes add to that. */
size_t added_tries_bytes_for(size_t bytes);

#endif
