/* The words of a list while it is being read. */
#ifndef LOAD_WORDLIST_H
#define LOAD_WORDLIST_H

#include "dict/fold.h"
#include "load/source.h"
#include "proto/buffer.h"

/* ---- Sets of words ---- */

/* Words to leave out of a list. A prefix stands for all that begin with it. All zero is empty. */
struct word_set {
	struct sorted_strings {
		struct buffer bytes; /* each with a NUL */
		const char **each;
		size_t count;
	} words, prefixes;
};

void word_set_add(struct word_set *set, struct text word);
void word_set_add_prefix(struct word_set *set, struct text prefix);

/* Call it after the last word, and before any look-up. It fails if there is no memory. */
bool word_set_finish(struct word_set *set);
bool word_set_has(const struct word_set *set, struct text word);
void word_set_free(struct word_set *set);

/* ---- The store ---- */

/*
 * Holds folded words, and their details, which are whatever else the list says about them. Each
 * word ends with a NUL, and has one byte before it: see word_store_cases(). All zero is empty.
 */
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

/* The plain spellings that the list has of a stored word, as bits of `enum spelling_case`. */
static inline uint8_t *
word_store_cases(const char *word)
{
	return (uint8_t *)word - 1;
}

/* These take the next word, or the next detail. Begin with `at` as 0. */
bool word_store_next_word(const struct word_store *store, size_t *at, const char **word);
bool word_store_next_detail(const struct word_store *store, size_t *at, struct detail *detail);

/* ---- The list ---- */

enum skip_reason { SKIP_NOT_LETTERS, SKIP_TOO_LONG, SKIP_NAME, SKIP_BLOCKED, SKIP_REASONS };

/*
 * Collects the entries of a list, which are its words as the file has them. It folds and sorts
 * them, and counts those that it leaves out. The caller sets the first four fields, and clears the
 * rest.
 */
struct wordlist {
	struct folding folding;
	enum list_use use;                        /* the words of a block list may end in * */
	bool is_exact;                            /* for block-exact=: the words are not folded */
	const struct word_set *blocked_spellings; /* or NULL */

	const char **words; /* sorted and all different, after wordlist_finish() */
	size_t count;

	struct word_store store;
	bool has_last;  /* the last entry was kept */
	size_t counted; /* entries that came with a count */
	size_t repeats;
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

/* Adds an entry. It counts as a proper name if it begins with a capital, or if `is_name` is set. */
void wordlist_add(struct wordlist *list, const struct list_entry *entry, bool is_name);

/* Whether memory has run out. */
bool wordlist_failed(const struct wordlist *list);

/* How many entries of the current file count as proper names. */
size_t wordlist_count_names(const struct wordlist *list);

/* Call it after the last entry of a file. It fails if none of them is left as a word. */
bool wordlist_end_file(struct wordlist *list, bool skips_names, struct error *error);

/* Call it after the last file. It sets `words`. */
bool wordlist_finish(struct wordlist *list, struct error *error);

/* Removes the blocked words from a finished list. */
void wordlist_subtract(struct wordlist *list, const struct word_set *blocked);

/* How many entries were left out, for any reason. */
size_t wordlist_skipped(const struct wordlist *list);

/* Appends how it was read, and what was kept and skipped. */
void wordlist_describe(const struct wordlist *list, struct buffer *out);
void wordlist_free(struct wordlist *list);

#endif
