#include "dict/edits.h"

#include <stdlib.h>

enum { LOOKUP_EFFORT = 60 };

_Static_assert(TRIE_NODES_MAX + EDITS_BYTES_MAX + EDITS_WORDS_MAX <= BITMAP_LIMIT,
    "a word's number may not fit in a bitmap");

struct edits *
edits_new(void)
{
	struct edits *edits = calloc(1, sizeof(*edits));

	if (edits != NULL)
		edit_table_init(&edits->table);
	return edits;
}

void
edits_free(struct edits *edits)
{
	if (edits == NULL)
		return;
	edit_table_free(&edits->table);
	added_tries_free(&edits->tries);
	bitmap_free(&edits->hidden);
	free(edits);
}

size_t
edits_bytes(const struct edits *edits)
{
	if (edits == NULL)
		return 0;
	return sizeof(*edits) + edit_table_bytes(&edits->table) +
	    added_tries_bytes(&edits->tries, &edits->table) + bitmap_bytes(&edits->hidden);
}

size_t
edits_bytes_for(
    const struct edits *edits, const struct dict *dict, enum edit edit, size_t count, size_t bytes)
{
	const size_t table = edit_table_bytes_for(count, bytes);
	const size_t added_numbers = buffer_length(&edits->table.text) + bytes + count;

	/* Only a removal hides the number of an added word. */
	return table + bitmap_bytes_for(count, 0, dict->trie.size) +
	    (edit == EDIT_REMOVED ? bitmap_bytes_for(count, dict->trie.size, added_numbers)
	                          : added_tries_bytes_for(bytes));
}

static word_number_t
number_in_dict(const struct dict *dict, struct text folded)
{
	return trie_find_text(&dict->trie, folded);
}

word_number_t
edits_find(const struct edits *edits, const struct dict *dict, const struct word *word)
{
	char bytes[WORD_BYTES_MAX];
	const struct edit_entry *entry = edit_table_find(&edits->table, word_spell(word, bytes));

	if (entry == NULL)
		return trie_find(&dict->trie, word);
	return entry->edit == EDIT_ADDED ? word_number_of_added(&dict->trie, entry->offset)
	                                 : NO_WORD;
}

/* An edited word never counts under the dictionary's number, nor a removed one under its own. */
static bool
hide_others(struct edits *edits, const struct dict *dict, const struct edit_entry *entry,
    word_number_t in_dict)
{
	return bitmap_set(&edits->hidden, in_dict, in_dict != NO_WORD) &&
	    bitmap_set(&edits->hidden, word_number_of_added(&dict->trie, entry->offset),
	        entry->ever_added && entry->edit == EDIT_REMOVED);
}

/* It has work to do only after a reload has changed the words, or memory has run out. */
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
		if (!hide_others(edits, dict, entry,
		        number_in_dict(dict, edit_table_word(&edits->table, entry))))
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

	if (changes == NULL || numbers == NULL || !update_hidden(edits, dict, work))
		return false;
	for (size_t i = 0; i < count; i++) {
		if (!work_spend(work, LOOKUP_EFFORT))
			return false;
		numbers[i] = number_in_dict(dict, words[i]);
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
		all_hidden &= hide_others(edits, dict, entry, in_dict);
	}
	/* It is too late to fail, so what there was no memory for is left to the next search. */
	edits->hidden_entries = all_hidden ? edits->table.count : 0;
	return true;
}

bool
edits_count_words(
    const struct edits *edits, const struct dict *dict, size_t *count, struct work *work)
{
	*count = dict->trie.words;
	for (size_t i = 0; i < edits->table.count; i++) {
		const struct edit_entry *entry = &edits->table.entries[i];
		*count += entry->edit == EDIT_ADDED;
		*count -= number_in_dict(dict, edit_table_word(&edits->table, entry)) != NO_WORD;
		if (!work_spend(work, LOOKUP_EFFORT))
			return false;
	}
	return true;
}

bool
edits_prepare(struct edits *edits, const struct dict *dict, struct work *work)
{
	return added_tries_update(&edits->tries, &edits->table, work) &&
	    update_hidden(edits, dict, work);
}
