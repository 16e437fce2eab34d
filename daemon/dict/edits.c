#include "dict/edits.h"

#include <stdlib.h>
#include <xxhash.h>

#include "dict/sort.h"
#include "proto/util/buffer.h"

enum { TRIE_BYTES_A_BYTE = 12, BUILD_EFFORT_A_BYTE = 8, BUILD_EFFORT_LEAST = 2000 };

struct entry {
	uint32_t offset;
	uint16_t length;
	uint8_t edit;
	bool ever_added;
};

/*
 * Added words go into layers, each under half the size of the one before. A search rebuilds only
 * the last few, so alternating ADD and SOLVE costs a logarithm a word.
 */
struct layer {
	size_t from; /* its first word in `added` */
	struct trie *trie;
};

struct edits {
	struct buffer text; /* the words, each with a NUL */
	struct entry *entries;
	uint32_t *slots; /* open addressing; an index into entries, plus one */
	uint32_t *added; /* offsets into text, in the order of first adding */
	size_t count, capacity, added_count, added_bytes;
	bool has_removed;
	uint64_t seed; /* secret, so that no client can choose words that collide */
	struct layer layers[EDITS_LAYERS_MAX];
	size_t layer_count, layered;
};

struct edits *
edits_new(void)
{
	struct edits *edits = calloc(1, sizeof(*edits));

	if (edits != NULL)
		arc4random_buf(&edits->seed, sizeof(edits->seed));
	return edits;
}

static void
drop_layers(struct edits *edits, size_t kept)
{
	while (edits->layer_count > kept) {
		const struct layer *layer = &edits->layers[--edits->layer_count];
		edits->layered = layer->from;
		trie_free(layer->trie);
		free(layer->trie);
	}
}

void
edits_free(struct edits *edits)
{
	if (edits == NULL)
		return;
	drop_layers(edits, 0);
	buffer_free(&edits->text);
	free(edits->entries);
	free(edits->slots);
	free(edits->added);
	free(edits);
}

static size_t
bytes_a_word(void)
{
	return sizeof(struct entry) + 3 * sizeof(uint32_t);
}

size_t
edits_bytes(const struct edits *edits)
{
	size_t built = 0;

	if (edits == NULL)
		return 0;
	for (size_t i = 0; i < edits->layer_count; i++)
		built += sizeof(struct trie) + trie_bytes(edits->layers[i].trie);
	const size_t promised = edits->added_bytes * TRIE_BYTES_A_BYTE;
	return sizeof(*edits) + edits->text.capacity + edits->capacity * bytes_a_word() +
	    (built > promised ? built : promised);
}

size_t
edits_bytes_for(size_t count, size_t bytes)
{
	return 2 * count * bytes_a_word() + bytes * (2 + TRIE_BYTES_A_BYTE);
}

size_t
edits_count(const struct edits *edits)
{
	return edits != NULL ? edits->count : 0;
}

bool
edits_only_add(const struct edits *edits)
{
	return !edits->has_removed;
}

static struct text
word_at(const struct edits *edits, size_t index)
{
	const struct entry *entry = &edits->entries[index];

	return (struct text){ edits->text.bytes + entry->offset, entry->length };
}

enum edit
edits_at(const struct edits *edits, size_t index, struct text *word)
{
	*word = word_at(edits, index);
	return (enum edit)edits->entries[index].edit;
}

/* The slot that holds the word, or the empty one where it belongs. */
static uint32_t *
slot_of(const struct edits *edits, struct text word)
{
	const size_t mask = 2 * edits->capacity - 1;
	size_t at = XXH3_64bits_withSeed(word.at, word.length, edits->seed) & mask;

	while (edits->slots[at] != 0 && !text_equal(word_at(edits, edits->slots[at] - 1), word))
		at = (at + 1) & mask;
	return &edits->slots[at];
}

enum edit
edits_find(const struct edits *edits, struct text word)
{
	const uint32_t slot = edits_count(edits) > 0 ? *slot_of(edits, word) : 0;

	return slot != 0 ? (enum edit)edits->entries[slot - 1].edit : EDIT_NONE;
}

static bool
grow(struct edits *edits, size_t needed)
{
	size_t capacity = 16;

	while (capacity < needed)
		capacity *= 2;
	struct entry *entries = reallocarray(edits->entries, capacity, sizeof(*entries));
	edits->entries = entries != NULL ? entries : edits->entries;
	uint32_t *added = reallocarray(edits->added, capacity, sizeof(*added));
	edits->added = added != NULL ? added : edits->added;
	uint32_t *slots = entries && added ? calloc(2 * capacity, sizeof(*slots)) : NULL;
	if (slots == NULL)
		return false;
	free(edits->slots);
	edits->slots = slots;
	edits->capacity = capacity;
	for (size_t i = 0; i < edits->count; i++)
		*slot_of(edits, word_at(edits, i)) = (uint32_t)i + 1;
	return true;
}

/* Gives the word an entry that says nothing yet. */
static bool
enter(struct edits *edits, struct text word, struct error *error)
{
	uint32_t *slot = slot_of(edits, word);
	const size_t offset = buffer_length(&edits->text);

	if (*slot != 0)
		return true;
	if (edits->count == EDITS_WORDS_MAX ||
	    offset - edits->count + word.length > EDITS_BYTES_MAX)
		return FAIL(error, ERROR_LIMIT,
		    "a connection may add and remove %d words, of %d MiB in all; "
		    "DICT with a name starts afresh",
		    EDITS_WORDS_MAX, EDITS_BYTES_MAX >> 20);
	buffer_add(&edits->text, word);
	buffer_add_byte(&edits->text, '\0');
	if (edits->text.failed)
		return FAIL_NO_MEMORY(error);
	edits->entries[edits->count++] =
	    (struct entry){ .offset = (uint32_t)offset, .length = (uint16_t)word.length };
	*slot = (uint32_t)edits->count;
	return true;
}

static enum edit
mark(struct edits *edits, struct text word, enum edit edit)
{
	struct entry *entry = &edits->entries[*slot_of(edits, word) - 1];
	const enum edit before = (enum edit)entry->edit;

	entry->edit = (uint8_t)edit;
	edits->has_removed |= edit == EDIT_REMOVED;
	if (edit == EDIT_ADDED && !entry->ever_added) {
		entry->ever_added = true;
		edits->added[edits->added_count++] = entry->offset;
		edits->added_bytes += word.length;
	}
	return before;
}

bool
edits_record(struct edits *edits, const struct text *words, size_t count, enum edit edit,
    enum edit *before, struct error *error)
{
	const size_t old_count = edits->count, old_bytes = buffer_length(&edits->text);

	if (old_count + count > edits->capacity && !grow(edits, old_count + count))
		return FAIL_NO_MEMORY(error);
	for (size_t i = 0; i < count; i++) {
		if (enter(edits, words[i], error))
			continue;
		/* Emptying slots in the reverse of the order they were filled breaks no probe. */
		while (edits->count > old_count)
			*slot_of(edits, word_at(edits, --edits->count)) = 0;
		buffer_truncate(&edits->text, old_bytes);
		return false;
	}
	for (size_t i = 0; i < count; i++)
		before[i] = mark(edits, words[i], edit);
	return true;
}

static struct trie *
build_layer(const struct edits *edits, size_t from, struct work *work)
{
	const size_t count = edits->added_count - from;
	size_t effort = BUILD_EFFORT_LEAST;
	const char **words = work_spend(work, count) ? WORK_NEW(work, const char *, count) : NULL;

	if (words == NULL)
		return NULL;
	for (size_t i = 0; i < count; i++) {
		words[i] = edits->text.bytes + edits->added[from + i];
		effort += strlen(words[i]) * BUILD_EFFORT_A_BYTE;
	}
	if (!work_spend(work, effort))
		return NULL;
	struct trie *trie = malloc(sizeof(*trie));
	if (trie != NULL ? trie_build(trie, words, sort_words(words, count), &work->error)
	                 : FAIL_NO_MEMORY(&work->error))
		return trie;
	free(trie);
	return NULL;
}

static bool
layer_new_words(struct edits *edits, struct work *work)
{
	size_t kept = edits->layer_count, from = edits->layered;

	while (kept > 0 && from - edits->layers[kept - 1].from <= 2 * (edits->added_count - from))
		from = edits->layers[--kept].from;
	struct trie *trie = build_layer(edits, from, work);
	if (trie == NULL)
		return false;
	drop_layers(edits, kept);
	edits->layers[edits->layer_count++] = (struct layer){ from, trie };
	edits->layered = edits->added_count;
	return true;
}

bool
edits_tries(struct edits *edits, struct work *work, const struct trie **tries, size_t *count)
{
	if (edits == NULL)
		return true;
	if (edits->layered < edits->added_count && !layer_new_words(edits, work))
		return false;
	for (size_t i = 0; i < edits->layer_count; i++)
		tries[(*count)++] = edits->layers[i].trie;
	return true;
}
