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

	struct word_store store;
	bool has_last; /* the last entry was kept */
	size_t counted, repeats;
	size_t skipped[SKIP_REASONS];
	struct buffer format; /* how its files were read, for the log */

	/* Of the file that is being read. */
	struct file_counts {
		size_t entries, kept, lower_case, foreign;
		size_t garbled; /* skipped entries that are no phrase or possessive either */
	} file;
	struct buffer names; /* a size_t for each capitalised entry: where it is in the store */
	struct buffer first_skipped; /* the first entry that is no word, as a message shows it */
};

/* An entry that begins with a capital is kept as a name, and so is any if `is_name` says so. */
void wordlist_add(struct wordlist *list, const struct list_entry *entry, bool is_name);

/* Whether memory has run out. */
bool wordlist_failed(const struct wordlist *list);

size_t wordlist_count_names(const struct wordlist *list);

/* After the last entry of a file. It fails if none of them is left as a word. */
bool wordlist_end_file(struct wordlist *list, bool skips_names, struct error *error);

/* After the last file: sets `words`. */
bool wordlist_finish(struct wordlist *list, struct error *error);
void wordlist_subtract(struct wordlist *list, const struct word_set *blocked);
size_t wordlist_skipped(const struct wordlist *list);

/* Appends how it was read, and what was kept and skipped. */
void wordlist_describe(const struct wordlist *list, struct buffer *out);
void wordlist_free(struct wordlist *list);

#endif
