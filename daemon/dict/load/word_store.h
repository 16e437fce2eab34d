/*
 * Holds folded words while a list is read, and their details: whatever else the list says of each.
 * Before each word is a byte, the set of the plain spellings that the list has of it.
 */
#ifndef DICT_LOAD_WORD_STORE_H
#define DICT_LOAD_WORD_STORE_H

#include "dict/details/spelling.h"

/* All zero is empty. */
struct word_store {
	struct buffer words, details;
	size_t count;
	size_t last; /* where the last word begins */
};

enum detail_kind { DETAIL_SPELLING, DETAIL_COUNT, DETAIL_DEFINITION };

struct detail {
	const char *word;
	enum detail_kind kind;
	struct text text;
};

/* Room for a word of so many bytes, or NULL. Follow it with word_store_commit(). */
static inline char *
word_store_reserve(struct word_store *store, size_t bytes)
{
	char *room = buffer_reserve(&store->words, bytes + 2);

	return room != NULL ? room + 1 : NULL;
}

static inline void
word_store_commit(struct word_store *store, size_t bytes, enum spelling_case spelt)
{
	char *room = store->words.bytes + store->words.end;

	room[0] = (char)spelt;
	room[1 + bytes] = '\0';
	store->last = store->words.end + 1;
	store->count++;
	buffer_commit(&store->words, room + bytes + 2);
}

/* The plain spellings of a word that is in a store. */
static inline uint8_t *
word_store_cases(const char *word)
{
	return (uint8_t *)word - 1;
}

/* Of the last word. */
void word_store_add_detail(struct word_store *store, enum detail_kind kind, struct text text);

/* Drops the word that begins there, with its details. */
void word_store_drop(struct word_store *store, size_t start);

/* Each takes the next one; `at` begins as 0. */
bool word_store_next_word(const struct word_store *store, size_t *at, const char **word);
bool word_store_next_detail(const struct word_store *store, size_t *at, struct detail *detail);

bool word_store_failed(const struct word_store *store);
void word_store_free(struct word_store *store);

#endif
