/*
 * Collects the entries of a list, which are its words as the file has them. It folds and sorts
 * them, and counts each that is left out, with the reason.
 */
#ifndef DICT_LOAD_WORDLIST_H
#define DICT_LOAD_WORDLIST_H

#include "dict/load/source.h"
#include "dict/load/word_set.h"
#include "dict/load/word_store.h"

enum skip_reason { SKIP_NOT_LETTERS, SKIP_TOO_LONG, SKIP_NAME, SKIP_BLOCKED, SKIP_REASONS };

/* The caller sets the first four fields, and clears the rest. */
struct wordlist {
	struct folding folding;
	enum list_use use;                        /* the words of a block list may end in * */
	bool is_exact;                            /* for block-exact=: the words are not folded */
	const struct word_set *blocked_spellings; /* or NULL */

	const char **words;
	size_t count;

	struct word_store common, capitalised;
	struct word_store *last; /* that of the last entry; NULL if that was not kept */
	size_t entries, counted, lower_case, foreign, repeats;
	size_t garbled; /* skipped entries that are no phrase or possessive either */
	size_t skipped[SKIP_REASONS];
	struct buffer first_skipped; /* the first entry that is no word, as a message shows it */
	struct buffer format;        /* how the file was read, for the log */
};

/* All zero is the start of a list. */
struct wordlist_cursor {
	size_t common, capitalised;
};

/* An entry that begins with a capital is kept as a name, and so is any if `is_name` says so. */
void wordlist_add(struct wordlist *list, const struct list_entry *entry, bool is_name);

/* Whether memory has run out. */
bool wordlist_failed(const struct wordlist *list);

/* These go through the entries that were kept, repeats and all. */
bool wordlist_next_word(const struct wordlist *list, struct wordlist_cursor *at, const char **word);
bool wordlist_next_detail(
    const struct wordlist *list, struct wordlist_cursor *at, struct detail *detail);

/* After the last entry: sets `words`. It fails if there are none. */
bool wordlist_finish(struct wordlist *list, bool skips_names, struct error *error);
void wordlist_subtract(struct wordlist *list, const struct word_set *blocked);
size_t wordlist_skipped(const struct wordlist *list);

/* Appends how it was read, and what was kept and skipped. */
void wordlist_describe(const struct wordlist *list, struct buffer *out);
void wordlist_free(struct wordlist *list);

#endif
