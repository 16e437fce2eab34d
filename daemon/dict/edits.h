/*
 * The words that one connection has added or removed. They are kept as words, not as nodes, so
 * they outlast a reload. NULL is no edits.
 */
#ifndef DICT_EDITS_H
#define DICT_EDITS_H

#include "base/work.h"
#include "dict/trie.h"

enum { EDITS_WORDS_MAX = 1000000, EDITS_BYTES_MAX = 16 << 20, EDITS_LAYERS_MAX = 24 };

enum edit { EDIT_NONE, EDIT_ADDED, EDIT_REMOVED };

struct edits;

struct edits *edits_new(void);
void edits_free(struct edits *edits);

/* The memory held, and set aside for tries that are not built yet. */
size_t edits_bytes(const struct edits *edits);

/* The most that recording these many words, of these many bytes in all, adds to edits_bytes(). */
size_t edits_bytes_for(size_t count, size_t bytes);

enum edit edits_find(const struct edits *edits, struct text word);

/* Records folded words, all or none, and notes in `before` how each stood until then. */
bool edits_record(struct edits *edits, const struct text *words, size_t count, enum edit edit,
    enum edit *before, struct error *error);

size_t edits_count(const struct edits *edits);
bool edits_only_add(const struct edits *edits);
enum edit edits_at(const struct edits *edits, size_t index, struct text *word);

/* Appends tries that between them hold, once each, all the words that were ever added. */
bool edits_tries(struct edits *edits, struct work *work, const struct trie **tries, size_t *count);

#endif
