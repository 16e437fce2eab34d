/*
 * Collects the entries of a list, which are its words as the file has them. It folds and sorts
 * them, and counts each that is left out, with the reason.
 */
#ifndef DICT_LOAD_WORDLIST_H
#define DICT_LOAD_WORDLIST_H

#include "dict/load/counts.h"
#include "dict/load/source.h"
#include "dict/load/word_set.h"
#include "dict/load/word_store.h"

enum skip_reason { SKIP_NOT_LETTERS, SKIP_TOO_LONG, SKIP_NAME, SKIP_BLOCKED, SKIP_REASONS };

/* The words of a block list may end in *, and for block-exact= they are not folded. */
enum list_role { ROLE_WORDS, ROLE_RANKS, ROLE_DEFINITIONS, ROLE_BLOCK, ROLE_BLOCK_EXACT };

struct entry {
	struct text text;
	size_t line;       /* or 0, where there are none */
	struct text count; /* how common it is, where the list says */
	struct text notes; /* what follows it: a definition, or how it is truly spelt */
	bool is_name;      /* though it begins with a small letter */
};

/* The first few of some entries, as a message shows them. All zero is none. */
struct examples {
	size_t count; /* of them all */
	struct buffer text;
};

/* The caller sets the first three fields, and clears the rest. */
struct wordlist {
	struct folding folding;
	enum list_role role;
	const struct word_set *blocked_spellings; /* or NULL */

	const char **words;
	size_t count;

	struct word_store common, capitalised;
	struct word_store *last; /* that of the last entry; NULL if that was not kept */
	struct counts counts;
	size_t entries, lower_case, foreign, repeats;
	size_t skipped[SKIP_REASONS];
	struct examples not_words;
	struct buffer format;   /* how the file was read, for the log */
	struct buffer warnings; /* a line for each */
};

/* All zero is the start of a list. */
struct wordlist_cursor {
	size_t common, capitalised;
};

static inline bool
wordlist_blocks(const struct wordlist *list)
{
	return list->role == ROLE_BLOCK || list->role == ROLE_BLOCK_EXACT;
}

void wordlist_add(struct wordlist *list, const struct entry *entry);

/* Gives the last entry one more sense. */
void wordlist_define(struct wordlist *list, struct text definition);

/* Counts an entry as not all letters, whatever it is. */
void wordlist_skip(struct wordlist *list, const struct entry *entry);

/* Whether wordlist_add() would take it for a word, were phrases not closed up. */
bool wordlist_is_word(const struct wordlist *list, struct text text);

/* Forgets the entries so far. */
void wordlist_clear(struct wordlist *list);

/* Whether memory has run out. */
bool wordlist_failed(const struct wordlist *list);

/* These go through the entries that were kept, repeats and all. */
bool wordlist_next_word(const struct wordlist *list, struct wordlist_cursor *at, const char **word);
bool wordlist_next_detail(
    const struct wordlist *list, struct wordlist_cursor *at, struct detail *detail);

/* After the last entry: sets `words`, which may be none. */
bool wordlist_finish(struct wordlist *list, enum names names, struct error *error);
bool wordlist_has(const struct wordlist *list, struct text folded);
void wordlist_subtract(struct wordlist *list, const struct word_set *blocked);
size_t wordlist_skipped(const struct wordlist *list);
void wordlist_free(struct wordlist *list);

void examples_add(struct examples *examples, const struct entry *entry);

#endif
