/*
 * Collects the entries of a list, which are its words as the file has them. It folds and sorts
 * them, and counts each that is left out, with the reason.
 */
#ifndef DICT_LOAD_WORDLIST_H
#define DICT_LOAD_WORDLIST_H

#include "dict/load/source.h"
#include "proto/util/buffer.h"

enum skip_reason { SKIP_NOT_LETTERS, SKIP_TOO_LONG, SKIP_NAME, SKIP_BLOCKED, SKIP_REASONS };

struct wordlist {
	const char **words;
	size_t count;

	struct folding folding;
	struct buffer common, capitalised; /* the words' bytes, each with a NUL */
	struct buffer format;              /* how the file was read, for the log */
	size_t entries, lower_case, foreign, repeats;
	size_t common_count, capitalised_count;
	size_t skipped[SKIP_REASONS];
};

/* Takes one entry, as the file has it. The list starts as all zero, but for its folding. */
void wordlist_add(struct wordlist *list, struct text entry);

/* After the last entry: sets `words`. It fails if there are none. */
bool wordlist_finish(struct wordlist *list, enum names names, struct error *error);
void wordlist_free(struct wordlist *list);

void wordlist_subtract(struct wordlist *list, const struct wordlist *blocked);
size_t wordlist_skipped(const struct wordlist *list);
void wordlist_describe(const struct wordlist *list, struct buffer *out);

#endif
