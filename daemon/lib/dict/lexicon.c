#include "dict/lexicon.h"

#include <stdlib.h>
#include <xxhash.h>

#include "base/sort.h"
#include "proto/system.h"

enum { EDITS_WORDS_MAX = 1000000, EDITS_BYTES_MAX = 16 << 20 };

_Static_assert(TRIE_NODES_MAX + EDITS_BYTES_MAX + EDITS_WORDS_MAX <= BITMAP_LIMIT,
    "a word's number may not fit in a bitmap");

/* What each step counts as in work_spend(). */
enum { SLOT_EFFORT = 30, LOOKUP_EFFORT = 60, BUILD_EFFORT_MIN = 2000, WORD_EFFORT = 4 };

/* ---- The table of edits ---- */

/* What recording did with one word. */
struct edit_change {
	uint32_t entry; /* its index */
	enum edit before;
};

/* The table's memory for a word: its entry, two slots, and a place in `added`. */
enum { BYTES_PER_WORD = sizeof(struct edit_entry) + 3 * sizeof(uint32_t) };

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
	size_t at = (size_t)XXH3_64bits_withSeed(word.at, word.length, table->seed) & mask;

	while (table->slots[at] != 0 && !text_equal(word_at(table, table->slots[at] - 1), word))
		at = (at + 1) & mask;
	return &table->slots[at];
}

/* The word's entry; or NULL if the word was never edited. */
static const struct edit_entry *
edit_table_find(const struct edit_table *table, struct text word)
{
	const uint32_t slot = table->count > 0 ? *slot_of(table, word) : 0;

	return slot != 0 ? &table->entries[slot - 1] : NULL;
}

/* Makes room for `needed` entries. If it fails, the table still works at its old size. */
static bool
edit_table_grow(struct edit_table *table, size_t needed, struct work *work)
{
	size_t capacity = 16;

	while (capacity < needed)
		capacity *= 2;
	struct edit_entry *entries = reallocarray(table->entries, capacity, sizeof(*entries));
	if (entries == NULL)
		return FAIL_NO_MEMORY(&work->error);
	table->entries = entries;
	uint32_t *added = reallocarray(table->added, capacity, sizeof(*added));
	if (added == NULL)
		return FAIL_NO_MEMORY(&work->error);
	table->added = added;

	struct edit_table grown = *table;
	grown.capacity = capacity;
	grown.slots = calloc(2 * capacity, sizeof(*grown.slots));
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

/* Sets `index` to the word's entry. A new word gets an entry that has no edit yet. */
static bool
edit_table_enter(struct edit_table *table, struct text word, uint32_t *index, struct work *work)
{
	const size_t offset = buffer_length(&table->text);

	if (!work_spend(work, SLOT_EFFORT))
		return false;
	uint32_t *slot = slot_of(table, word);
	if (*slot != 0) {
		*index = *slot - 1;
		return true;
	}
	if (table->count == EDITS_WORDS_MAX ||
	    offset - table->count + word.length > EDITS_BYTES_MAX)
		return WORK_FAIL(work, ERROR_LIMIT,
		    "a connection may add and remove %d words, of %d MiB in all; "
		    "DICT with a name starts afresh",
		    EDITS_WORDS_MAX, EDITS_BYTES_MAX >> 20);
	buffer_add(&table->text, word);
	buffer_add_byte(&table->text, '\0');
	if (table->text.failed)
		return FAIL_NO_MEMORY(&work->error);
	*index = (uint32_t)table->count;
	table->entries[table->count++] =
	    (struct edit_entry){ .offset = (uint32_t)offset, .length = (uint16_t)word.length };
	*slot = (uint32_t)table->count;
	return true;
}

/* Sets the edit of an entry, and returns the edit that it had before. */
static enum edit
edit_table_mark(struct edit_table *table, uint32_t index, enum edit edit)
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

/*
 * Takes back the newest entries. Slots are emptied in the reverse of the order in which they were
 * filled, so no other word becomes unreachable.
 */
static void
edit_table_truncate(struct edit_table *table, size_t count, size_t bytes)
{
	while (table->count > count) {
		table->count--;
		*slot_of(table, word_at(table, table->count)) = 0;
	}
	buffer_truncate(&table->text, bytes);
}

/* Records the edit of all of the words, or fails and records none. */
static bool
edit_table_record(struct edit_table *table, const struct text *words, size_t count, enum edit edit,
    struct edit_change *changes, struct work *work)
{
	const size_t old_count = table->count, old_bytes = buffer_length(&table->text);

	if (old_count + count > table->capacity && !edit_table_grow(table, old_count + count, work))
		return false;
	for (size_t i = 0; i < count; i++) {
		if (!edit_table_enter(table, words[i], &changes[i].entry, work)) {
			edit_table_truncate(table, old_count, old_bytes);
			return false;
		}
	}
	for (size_t i = 0; i < count; i++)
		changes[i].before = edit_table_mark(table, changes[i].entry, edit);
	return true;
}

/* ---- The tries of added words ---- */

static void
added_trie_free(struct added_trie *added)
{
	trie_free(&added->trie);
	free(added->offsets);
	free(added);
}

/* Frees all but the first `count` tries. */
static void
added_tries_truncate(struct added_tries *tries, size_t count)
{
	while (tries->count > count)
		added_trie_free(tries->each[--tries->count]);
}

/* Builds the trie and its offsets. The words point into `text`, which is the edit table's. */
static bool
added_trie_fill(
    struct added_trie *added, const char *text, const char **words, size_t count, struct work *work)
{
	uint32_t *ends = WORK_NEW(work, uint32_t, count);

	if (ends == NULL)
		return false;
	if (!sort_words_within(work, words, count))
		return false;
	if (!trie_build(&added->trie, words, count, ends, work))
		return false;
	added->offsets = reallocarray(NULL, added->trie.size, sizeof(*added->offsets));
	if (added->offsets == NULL)
		return FAIL_NO_MEMORY(&work->error);
	for (size_t i = 0; i < count; i++) {
		if (!work_spend(work, WORD_EFFORT))
			return false;
		added->offsets[ends[i]] = (uint32_t)(words[i] - text);
	}
	return true;
}

/* Builds a trie of the table's added words, from that one on. It returns NULL if it fails. */
static struct added_trie *
added_trie_new(const struct edit_table *table, size_t from, struct work *work)
{
	const size_t count = table->added_count - from;

	if (!work_spend(work, BUILD_EFFORT_MIN + count))
		return NULL;
	const char **words = WORK_NEW(work, const char *, count);
	if (words == NULL)
		return NULL;
	for (size_t i = 0; i < count; i++)
		words[i] = table->text.bytes + table->added[from + i];
	struct added_trie *added = calloc(1, sizeof(*added));
	if (added == NULL) {
		(void)FAIL_NO_MEMORY(&work->error);
		return NULL;
	}
	if (!added_trie_fill(added, table->text.bytes, words, count, work)) {
		added_trie_free(added);
		return NULL;
	}
	added->from = from;
	return added;
}

/* Takes in the words that were added since the last time. If it fails, nothing has changed. */
static bool
added_tries_update(struct added_tries *tries, const struct edit_table *table, struct work *work)
{
	size_t kept = tries->count, from = tries->words;

	if (from == table->added_count)
		return true;
	/* The new trie replaces each trie that is not over twice its size. */
	while (kept > 0 && from - tries->each[kept - 1]->from <= 2 * (table->added_count - from))
		from = tries->each[--kept]->from;
	struct added_trie *added = added_trie_new(table, from, work);
	if (added == NULL)
		return false;
	added_tries_truncate(tries, kept);
	tries->each[tries->count++] = added;
	tries->words = table->added_count;
	return true;
}

/*
 * The most memory that tries need for words of so many bytes. At worst each byte is a node, with a
 * parent and an offset.
 */
static size_t
added_tries_bytes_for(size_t bytes)
{
	return bytes * (sizeof(struct node) + 2 * sizeof(uint32_t));
}

/* The memory that they hold; or, if it is more, what they will once they are up to date. */
static size_t
added_tries_bytes(const struct added_tries *tries, const struct edit_table *table)
{
	const size_t promised = added_tries_bytes_for(table->added_bytes);
	size_t built = 0;

	for (size_t i = 0; i < tries->count; i++) {
		const struct added_trie *added = tries->each[i];
		built += sizeof(*added) + trie_bytes(&added->trie) +
		    added->trie.size * sizeof(*added->offsets);
	}
	return built > promised ? built : promised;
}

/* ---- Edits ---- */

struct edits *
edits_new(void)
{
	struct edits *edits = calloc(1, sizeof(*edits));

	if (edits != NULL)
		arc4random_buf(&edits->table.seed, sizeof(edits->table.seed));
	return edits;
}

void
edits_free(struct edits *edits)
{
	if (edits == NULL)
		return;
	buffer_free(&edits->table.text);
	free(edits->table.entries);
	free(edits->table.slots);
	free(edits->table.added);
	added_tries_truncate(&edits->tries, 0);
	bitmap_free(&edits->hidden);
	free(edits);
}

size_t
edits_bytes(const struct edits *edits)
{
	if (edits == NULL)
		return 0;
	const size_t table = edits->table.text.capacity + edits->table.capacity * BYTES_PER_WORD;
	return sizeof(*edits) + table + added_tries_bytes(&edits->tries, &edits->table) +
	    bitmap_bytes(&edits->hidden);
}

size_t
edits_bytes_for(
    const struct edits *edits, const struct dict *dict, enum edit edit, size_t count, size_t bytes)
{
	const size_t table = 2 * (count * BYTES_PER_WORD + bytes); /* it grows by doubling */
	const size_t added_numbers = buffer_length(&edits->table.text) + bytes + count;

	/* Only a removal hides the number of an added word. */
	return table + bitmap_bytes_for(count, 0, dict->trie.size) +
	    (edit == EDIT_REMOVED ? bitmap_bytes_for(count, dict->trie.size, added_numbers)
	                          : added_tries_bytes_for(bytes));
}

/* The word's number under the edits, or NO_WORD. */
static word_number_t
edits_find(const struct edits *edits, const struct dict *dict, const struct word *word)
{
	char bytes[WORD_BYTES_MAX];
	const struct edit_entry *entry = edit_table_find(&edits->table, word_to_utf8(word, bytes));

	if (entry == NULL)
		return trie_find(&dict->trie, word);
	return entry->edit == EDIT_ADDED ? word_number_of_added(&dict->trie, entry->offset)
	                                 : NO_WORD;
}

/*
 * Hides an edited word's number in the dictionary; and its number as an added word too, if it has
 * since been removed. It fails if there is no memory.
 */
static bool
hide_numbers(struct edits *edits, const struct dict *dict, const struct edit_entry *entry,
    word_number_t in_dict)
{
	const word_number_t as_added = word_number_of_added(&dict->trie, entry->offset);

	if (!bitmap_set(&edits->hidden, in_dict, in_dict != NO_WORD))
		return false;
	return bitmap_set(
	    &edits->hidden, as_added, entry->ever_added && entry->edit == EDIT_REMOVED);
}

/*
 * Brings `hidden` up to date. There is work to do only after a reload has changed the words, or
 * after memory ran out in edits_apply().
 */
static bool
update_hidden(struct edits *edits, const struct dict *dict, struct work *work)
{
	if (memcmp(edits->hidden_digest, dict->digest, DIGEST_DIGITS) != 0) {
		memcpy(edits->hidden_digest, dict->digest, DIGEST_DIGITS);
		bitmap_free(&edits->hidden);
		edits->hidden_entries = 0;
	}
	for (; edits->hidden_entries < edits->table.count; edits->hidden_entries++) {
		const struct edit_entry *entry = &edits->table.entries[edits->hidden_entries];
		if (!work_spend(work, LOOKUP_EFFORT))
			return false;
		const struct text word = edit_table_word(&edits->table, entry);
		if (!hide_numbers(edits, dict, entry, trie_find_text(&dict->trie, word)))
			return FAIL_NO_MEMORY(&work->error);
	}
	return true;
}

bool
edits_apply(struct edits *edits, const struct dict *dict, const struct text *words, size_t count,
    enum edit edit, size_t *changed, struct work *work)
{
	struct edit_change *changes = WORK_NEW(work, struct edit_change, count);
	word_number_t *numbers = WORK_NEW(work, word_number_t, count);
	bool all_hidden = true;

	if (changes == NULL || numbers == NULL)
		return false;
	if (!update_hidden(edits, dict, work))
		return false;
	for (size_t i = 0; i < count; i++) {
		if (!work_spend(work, LOOKUP_EFFORT))
			return false;
		numbers[i] = trie_find_text(&dict->trie, words[i]);
	}
	if (!edit_table_record(&edits->table, words, count, edit, changes, work))
		return false;
	*changed = 0;
	for (size_t i = 0; i < count; i++) {
		const struct edit_entry *entry = &edits->table.entries[changes[i].entry];
		const word_number_t in_dict = numbers[i];
		const bool was_in = changes[i].before == EDIT_NONE
		    ? in_dict != NO_WORD
		    : changes[i].before == EDIT_ADDED;
		*changed += was_in != (edit == EDIT_ADDED);
		if (!hide_numbers(edits, dict, entry, in_dict))
			all_hidden = false;
	}
	/* It is too late to fail, so what there was no memory for is left to the next search. */
	edits->hidden_entries = all_hidden ? edits->table.count : 0;
	return true;
}

/* How many words the dictionary has under the edits. */
static bool
edits_count_words(
    const struct edits *edits, const struct dict *dict, size_t *count, struct work *work)
{
	*count = dict->trie.words;
	for (size_t i = 0; i < edits->table.count; i++) {
		const struct edit_entry *entry = &edits->table.entries[i];
		*count += entry->edit == EDIT_ADDED;
		*count -=
		    trie_find_text(&dict->trie, edit_table_word(&edits->table, entry)) != NO_WORD;
		if (!work_spend(work, LOOKUP_EFFORT))
			return false;
	}
	return true;
}

/* ---- Lexicons ---- */

word_number_t
lexicon_find(const struct lexicon *lexicon, const struct word *word)
{
	const word_number_t number = lexicon->edits != NULL
	    ? edits_find(lexicon->edits, lexicon->dict, word)
	    : trie_find(&lexicon->dict->trie, word);

	if (lexicon->only != TIER_ANY && lexicon_tier(lexicon, number) != lexicon->only)
		return NO_WORD;
	return number;
}

uint32_t
lexicon_node(const struct lexicon *lexicon, word_number_t number, struct text folded)
{
	const struct trie *trie = &lexicon->dict->trie;

	if (number == NO_WORD || word_number_is_added(trie, number))
		return trie_find_text(trie, folded);
	return number;
}

struct text
lexicon_added_text(const struct lexicon *lexicon, word_number_t number)
{
	return text_of(
	    lexicon->edits->table.text.bytes + word_number_offset(&lexicon->dict->trie, number));
}

void
lexicon_spell(const struct lexicon *lexicon, word_number_t number, struct word *word)
{
	if (word_number_is_added(&lexicon->dict->trie, number))
		word_from_utf8(word, lexicon_added_text(lexicon, number));
	else
		trie_spell(&lexicon->dict->trie, number, word);
}

bool
lexicon_text(
    const struct lexicon *lexicon, word_number_t number, struct text *text, struct work *work)
{
	struct word word;

	if (word_number_is_added(&lexicon->dict->trie, number)) {
		*text = lexicon_added_text(lexicon, number);
		return true;
	}
	trie_spell(&lexicon->dict->trie, number, &word);
	return word_to_utf8_alloc(&word, text, work);
}

bool
lexicon_size(const struct lexicon *lexicon, struct work *work, size_t *size)
{
	*size = lexicon->dict->trie.words;
	if (lexicon->edits == NULL)
		return true;
	return edits_count_words(lexicon->edits, lexicon->dict, size, work);
}

bool
lexicon_parts(const struct lexicon *lexicon, struct work *work, struct lexicon_parts *parts)
{
	struct edits *edits = lexicon->edits;
	const struct bitmap *hidden = NULL;

	parts->count = 0;
	if (edits != NULL) {
		if (!added_tries_update(&edits->tries, &edits->table, work))
			return false;
		if (!update_hidden(edits, lexicon->dict, work))
			return false;
		hidden = edits->hidden.members > 0 ? &edits->hidden : NULL;
		for (size_t i = edits->tries.count; i-- > 0;) {
			const struct added_trie *added = edits->tries.each[i];
			parts->each[parts->count++] =
			    (struct lexicon_part){ lexicon, &added->trie, added->offsets, hidden };
		}
	}
	if (lexicon->dict->trie.words > 0)
		parts->each[parts->count++] =
		    (struct lexicon_part){ lexicon, &lexicon->dict->trie, NULL, hidden };
	return true;
}
