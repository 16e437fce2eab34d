/* A hash table of the words that a connection has added or removed, with the last edit of each. */
#ifndef DICT_EDIT_TABLE_H
#define DICT_EDIT_TABLE_H

#include "base/work.h"

enum { EDITS_WORDS_MAX = 1000000, EDITS_BYTES_MAX = 16 << 20 };

enum edit { EDIT_NONE, EDIT_ADDED, EDIT_REMOVED };

struct edit_entry {
	uint32_t offset; /* of its word in the table's text; it never changes */
	uint16_t length;
	uint8_t edit;
	bool ever_added;
};

struct edit_table {
	struct buffer text;         /* the folded words, each with a NUL */
	struct edit_entry *entries; /* in the order of their first edit */
	uint32_t *slots;            /* open addressing; an index into entries, plus one */
	uint32_t *added;            /* the offsets of those ever added, in the order of that */
	size_t count, capacity, added_count, added_bytes;
	uint64_t seed; /* secret, so that no client can choose words that collide */
};

/* What recording did with one word. */
struct edit_change {
	uint32_t entry; /* its index */
	enum edit before;
};

void edit_table_init(struct edit_table *table);
void edit_table_free(struct edit_table *table);
size_t edit_table_bytes(const struct edit_table *table);

/* The most that recording these many words, of these many bytes in all, adds to that. */
size_t edit_table_bytes_for(size_t count, size_t bytes);

/* NULL if the word was never edited. */
const struct edit_entry *edit_table_find(const struct edit_table *table, struct text word);

/* Records the edit of all of the words, or fails and records none. */
bool edit_table_record(struct edit_table *table, const struct text *words, size_t count,
    enum edit edit, struct edit_change *changes, struct work *work);

static inline struct text
edit_table_word(const struct edit_table *table, const struct edit_entry *entry)
{
	return (struct text){ table->text.bytes + entry->offset, entry->length };
}

#endif
