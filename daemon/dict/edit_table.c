#include "dict/edit_table.h"

#include <stdlib.h>
#include <xxhash.h>

/* Its entry, two slots, and a place in `added`. */
enum { BYTES_A_WORD = sizeof(struct edit_entry) + 3 * sizeof(uint32_t) };

enum { SLOT_EFFORT = 30 };

void
edit_table_init(struct edit_table *table)
{
	*table = (struct edit_table){ .count = 0 };
	arc4random_buf(&table->seed, sizeof(table->seed));
}

void
edit_table_free(struct edit_table *table)
{
	buffer_free(&table->text);
	free(table->entries);
	free(table->slots);
	free(table->added);
}

size_t
edit_table_bytes(const struct edit_table *table)
{
	return table->text.capacity + table->capacity * BYTES_A_WORD;
}

size_t
edit_table_bytes_for(size_t count, size_t bytes)
{
	return 2 * (count * BYTES_A_WORD + bytes);
}

static struct text
word_at(const struct edit_table *table, size_t index)
{
	return edit_table_word(table, &table->entries[index]);
}

/* The slot that holds the word, or the empty one where it belongs. */
static uint32_t *
slot_of(const struct edit_table *table, struct text word)
{
	const size_t mask = 2 * table->capacity - 1;
	size_t at = XXH3_64bits_withSeed(word.at, word.length, table->seed) & mask;

	while (table->slots[at] != 0 && !text_equal(word_at(table, table->slots[at] - 1), word))
		at = (at + 1) & mask;
	return &table->slots[at];
}

const struct edit_entry *
edit_table_find(const struct edit_table *table, struct text word)
{
	const uint32_t slot = table->count > 0 ? *slot_of(table, word) : 0;

	return slot != 0 ? &table->entries[slot - 1] : NULL;
}

static bool
grow(struct edit_table *table, size_t needed, struct work *work)
{
	size_t capacity = 16;

	while (capacity < needed)
		capacity *= 2;
	struct edit_entry *entries = reallocarray(table->entries, capacity, sizeof(*entries));
	table->entries = entries != NULL ? entries : table->entries;
	uint32_t *added = reallocarray(table->added, capacity, sizeof(*added));
	table->added = added != NULL ? added : table->added;
	struct edit_table grown = *table;
	grown.capacity = capacity;
	grown.slots = entries && added ? calloc(2 * capacity, sizeof(*grown.slots)) : NULL;
	if (grown.slots == NULL)
		return FAIL_NO_MEMORY(&work->error);
	for (size_t i = 0; i < table->count; i++) {
		if (!work_spend(work, SLOT_EFFORT)) {
			free(grown.slots);
			return false;
		}
		*slot_of(&grown, word_at(table, i)) = (uint32_t)i + 1;
	}
	free(table->slots);
	*table = grown;
	return true;
}

/* Gives the word an entry that says nothing yet, unless it has one; and sets its index. */
static bool
enter(struct edit_table *table, struct text word, uint32_t *index, struct error *error)
{
	uint32_t *slot = slot_of(table, word);
	const size_t offset = buffer_length(&table->text);

	*index = *slot != 0 ? *slot - 1 : (uint32_t)table->count;
	if (*slot != 0)
		return true;
	if (table->count == EDITS_WORDS_MAX ||
	    offset - table->count + word.length > EDITS_BYTES_MAX)
		return FAIL(error, ERROR_LIMIT,
		    "a connection may add and remove %d words, of %d MiB in all; "
		    "DICT with a name starts afresh",
		    EDITS_WORDS_MAX, EDITS_BYTES_MAX >> 20);
	buffer_add(&table->text, word);
	buffer_add_byte(&table->text, '\0');
	if (table->text.failed)
		return FAIL_NO_MEMORY(error);
	table->entries[table->count++] =
	    (struct edit_entry){ .offset = (uint32_t)offset, .length = (uint16_t)word.length };
	*slot = (uint32_t)table->count;
	return true;
}

/* Returns the edit that it had. */
static enum edit
mark(struct edit_table *table, uint32_t index, enum edit edit)
{
	struct edit_entry *entry = &table->entries[index];
	const enum edit before = (enum edit)entry->edit;

	entry->edit = (uint8_t)edit;
	if (edit == EDIT_ADDED && !entry->ever_added) {
		entry->ever_added = true;
		table->added[table->added_count++] = entry->offset;
		table->added_bytes += entry->length;
	}
	return before;
}

bool
edit_table_record(struct edit_table *table, const struct text *words, size_t count, enum edit edit,
    struct edit_change *changes, struct work *work)
{
	const size_t old_count = table->count, old_bytes = buffer_length(&table->text);

	if (old_count + count > table->capacity && !grow(table, old_count + count, work))
		return false;
	for (size_t i = 0; i < count; i++) {
		if (work_spend(work, SLOT_EFFORT) &&
		    enter(table, words[i], &changes[i].entry, &work->error))
			continue;
		/* Emptying slots in the reverse of the order they were filled breaks no probe. */
		while (table->count > old_count)
			*slot_of(table, word_at(table, --table->count)) = 0;
		buffer_truncate(&table->text, old_bytes);
		return false;
	}
	for (size_t i = 0; i < count; i++)
		changes[i].before = mark(table, changes[i].entry, edit);
	return true;
}
