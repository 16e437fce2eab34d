#include "dict/added_tries.h"

#include <stdlib.h>

#include "dict/sort.h"

enum { BUILD_EFFORT_LEAST = 2000, WORD_EFFORT = 4 };

static void
free_trie(struct added_trie *added)
{
	if (added == NULL)
		return;
	trie_free(&added->trie);
	free(added->offsets);
	free(added);
}

static void
keep_first(struct added_tries *tries, size_t count)
{
	while (tries->count > count)
		free_trie(tries->each[--tries->count]);
}

static bool
fill(
    struct added_trie *added, const char *text, const char **words, size_t count, struct work *work)
{
	uint32_t *ends = WORK_NEW(work, uint32_t, count);

	if (ends == NULL || !sort_words_within(work, words, count) ||
	    !trie_build(&added->trie, words, count, ends, work))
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

static struct added_trie *
build(const struct edit_table *table, size_t from, struct work *work)
{
	const size_t count = table->added_count - from;
	const char **words = work_spend(work, BUILD_EFFORT_LEAST + count)
	    ? WORK_NEW(work, const char *, count)
	    : NULL;

	if (words == NULL)
		return NULL;
	for (size_t i = 0; i < count; i++)
		words[i] = table->text.bytes + table->added[from + i];
	struct added_trie *added = calloc(1, sizeof(*added));
	if (added != NULL ? !fill(added, table->text.bytes, words, count, work)
	                  : !FAIL_NO_MEMORY(&work->error)) {
		free_trie(added);
		return NULL;
	}
	added->from = from;
	return added;
}

bool
added_tries_update(struct added_tries *tries, const struct edit_table *table, struct work *work)
{
	size_t kept = tries->count, from = tries->words;

	if (from == table->added_count)
		return true;
	while (kept > 0 && from - tries->each[kept - 1]->from <= 2 * (table->added_count - from))
		from = tries->each[--kept]->from;
	struct added_trie *added = build(table, from, work);
	if (added == NULL)
		return false;
	keep_first(tries, kept);
	tries->each[tries->count++] = added;
	tries->words = table->added_count;
	return true;
}

void
added_tries_free(struct added_tries *tries)
{
	keep_first(tries, 0);
}

size_t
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

/* At worst each byte is a node, with a parent and an offset. */
size_t
added_tries_bytes_for(size_t bytes)
{
	return bytes * (sizeof(struct node) + 2 * sizeof(uint32_t));
}
