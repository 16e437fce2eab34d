/*
 * The words that one connection has added to a dictionary, or removed. The table keeps them as
 * text, so that they outlast a reload; what a search needs is derived from it.
 */
#ifndef DICT_EDITS_H
#define DICT_EDITS_H

#include "base/bitmap.h"
#include "dict/added_tries.h"
#include "dict/dict.h"
#include "dict/word_number.h"

struct edits {
	struct edit_table table;
	struct added_tries tries;
	/*
	 * The numbers that a search may find, but must not count: removed words, and the
	 * dictionary's copy of an added word.
	 */
	struct bitmap hidden;
	/* That bitmap covers so many table entries, for the dictionary with this digest. */
	size_t hidden_entries;
	char hidden_digest[DIGEST_DIGITS];
};

struct edits *edits_new(void);

/* These two take NULL as no edits. */
void edits_free(struct edits *edits);
size_t edits_bytes(const struct edits *edits);

/* The most that editing these many words, of these many bytes in all, adds to edits_bytes(). */
size_t edits_bytes_for(
    const struct edits *edits, const struct dict *dict, enum edit edit, size_t count, size_t bytes);

/* Adds or removes folded words, all or none, and counts those for which that was a change. */
bool edits_apply(struct edits *edits, const struct dict *dict, const struct text *words,
    size_t count, enum edit edit, size_t *changed, struct work *work);

/* The word's number under the edits, or NO_WORD. */
word_number_t edits_find(
    const struct edits *edits, const struct dict *dict, const struct word *word);

/* How many words the dictionary has under the edits. */
bool edits_count_words(
    const struct edits *edits, const struct dict *dict, size_t *count, struct work *work);

/* Brings `tries` and `hidden` up to date, for a search. */
bool edits_prepare(struct edits *edits, const struct dict *dict, struct work *work);

#endif
