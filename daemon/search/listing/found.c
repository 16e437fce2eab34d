#include "search/listing/found.h"

#include <sys/param.h>

#include "base/key_sort.h"
#include "base/sort.h"
#include "dict/spell_many.h"

enum { BATCH_LETTERS = 2048, BATCH_MAX = 256, WORD_EFFORT = 8, MOVE_EFFORT = 2 };

/* Each word is moved once, round the cycles of the order. */
bool
found_sort_by_keys(struct found *words, size_t count, const uint32_t *keys, struct work *work)
{
	uint32_t *order = key_sort(work, keys, count);

	for (uint32_t start = 0; order != NULL && start < count; start++) {
		if (order[start] == start)
			continue;
		const struct found first = words[start];
		uint32_t to = start;
		for (uint32_t from; (from = order[to]) != start; to = from) {
			if (!work_spend(work, MOVE_EFFORT))
				return false;
			words[to] = words[from];
			order[to] = to;
		}
		words[to] = first;
		order[to] = to;
	}
	return order != NULL;
}

static int
compare_texts(const void *a, const void *b)
{
	return text_compare(((const struct found *)a)->word, ((const struct found *)b)->word);
}

bool
found_sort_by_alphabet(struct found *words, size_t count, struct work *work)
{
	uint32_t *keys = WORK_NEW(work, uint32_t, count);

	for (size_t i = 0; keys != NULL && i < count; i++)
		keys[i] = words[i].head;
	if (keys == NULL || !found_sort_by_keys(words, count, keys, work))
		return false;
	for (size_t from = 0, to = 1; from < count; from = to++) {
		while (to < count && words[to].head == words[from].head)
			to++;
		if (to > from + 1 &&
		    !sort_within(work, words + from, to - from, sizeof(*words), compare_texts))
			return false;
	}
	return true;
}

bool
found_keep_text(struct found *found, struct text text, struct work *work)
{
	char *copy = WORK_NEW(work, char, text.length + FOUND_SLACK);

	found->word = (struct text){ copy, text.length };
	if (copy != NULL)
		memcpy(copy, text.at, text.length);
	return copy != NULL;
}

static bool
spell_each(struct found *words, size_t count, const struct lexicon *lexicon, struct work *work)
{
	char bytes[WORD_BYTES_MAX];
	struct word word;

	for (size_t i = 0; i < count; i++) {
		lexicon_spell(lexicon, words[i].number, &word);
		if (!work_spend(work, SPELLING_EFFORT) ||
		    !found_keep_text(&words[i], word_spell(&word, bytes), work))
			return false;
	}
	return true;
}

/* The words are of one length, and have their numbers. */
static bool
spell_batch(
    struct found *words, size_t count, const struct trie *trie, bool with_heads, struct work *work)
{
	const struct alphabet *alphabet = &trie->alphabet;
	const size_t length = words[0].length;
	char *text = WORK_NEW(
	    work, char, count *length * alphabet->utf8[alphabet->count - 1].count + FOUND_SLACK);
	uint32_t nodes[BATCH_MAX];
	uint8_t indexes[BATCH_LETTERS];

	if (text == NULL)
		return false;
	for (size_t i = 0; i < count; i++)
		nodes[i] = words[i].number;
	spell_many(trie, nodes, count, length, indexes);
	for (size_t i = 0; i < count && with_heads; i++)
		words[i].head = spell_head(alphabet, indexes + i * length, length);
	if (alphabet_is_ascii(alphabet)) {
#pragma GCC unroll 4
		for (size_t i = 0; i < count * length; i++)
			text[i] = alphabet->utf8[indexes[i]].each[0];
		for (size_t i = 0; i < count; i++)
			words[i].word = (struct text){ text + i * length, length };
		return true;
	}
	for (size_t i = 0; i < count; i++) {
		char *end = spell_indexes(alphabet, indexes + i * length, length, text);
		words[i].word = (struct text){ text, (size_t)(end - text) };
		text = end;
	}
	return true;
}

static uint64_t
points_of(const struct found *found, const struct scoring *scoring, struct hit_group group,
    uint32_t index)
{
	struct word word;

	if (hit_score_needs_letters(scoring, group))
		word_read(&word, found->word);
	return hit_score(scoring, group, index, &word);
}

/* Where the numbers tell the order, the hits are taken in it, and nothing has to move after. */
bool
found_from_group(struct found *words, struct hit_group group, const struct lexicon_part *part,
    const struct search *search, bool any_order)
{
	const struct scoring *scoring = &search->scoring;
	const uint64_t points = score_word(scoring, group.length, NULL, 0);
	const bool by_number = !any_order && part_is_ordered(part);
	const bool in_batches =
	    part->offsets == NULL && part->trie->alphabet.count <= SMALL_ALPHABET_MAX;
	const uint32_t *order =
	    by_number ? key_sort(search->work, group.numbers, group.count) : NULL;
	const uint32_t batch = MIN(BATCH_MAX, BATCH_LETTERS / group.length);

	if (by_number && order == NULL)
		return false;
	for (uint32_t from = 0, to; from < group.count; from = to) {
		to = MIN(group.count, from + batch);
		for (uint32_t i = from; i < to; i++) {
			const uint32_t index = by_number ? order[i] : i;
			words[i] = (struct found){ group.numbers[index], group.length,
				.points = points, .path = hit_cells(group, index) };
		}
		if (!work_spend(search->work, (size_t)(to - from) * (WORD_EFFORT + group.length)) ||
		    !(in_batches
		            ? spell_batch(
		                  words + from, to - from, part->trie, !by_number, search->work)
		            : spell_each(words + from, to - from, part->lexicon, search->work)))
			return false;
		for (uint32_t i = from; i < to && scoring->basis != SCORE_BY_LENGTH; i++)
			words[i].points =
			    points_of(&words[i], scoring, group, by_number ? order[i] : i);
	}
	return any_order || by_number || found_sort_by_alphabet(words, group.count, search->work);
}
