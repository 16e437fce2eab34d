/* Turns an engine's hits into totals, and into a sorted list of words. */
#include "search/listing.h"

#include <sys/param.h>

#include "base/sort.h"
#include "dict/trie.h"

/* The effort for each word. */
enum {
	LIST_EFFORT = 8,  /* to list it, besides its letters */
	MOVE_EFFORT = 2,  /* to move it in a sort */
	SKIP_EFFORT = 2,  /* to leave it out of a shortlist, unspelt */
	HEAP_EFFORT = 60, /* to put it in a shortlist */
};

/* ---- Totals ---- */

/* Makes the word the longest of the totals, if it beats the one so far. */
static void
offer_longest(struct totals *totals, struct text word, uint32_t length)
{
	if (length > totals->longest_length ||
	    (length == totals->longest_length && text_compare(word, totals->longest) < 0)) {
		totals->longest = word;
		totals->longest_length = length;
	}
}

/* Adds up a group's points, in games where a word's length does not give its score. */
static bool
score_each(struct totals *totals, struct hit_group group, const struct lexicon *lexicon,
    const struct search *search)
{
	const struct scoring *scoring = &search->scoring;
	uint64_t score = totals->score;
	struct word word;

	/* This case has its own loop with no call, so the length's points are worked out once. */
	for (uint32_t i = 0; i < group.count && group.has_worth; i++)
		score = score_add(score, hit_score(scoring, group, i, &word));
	for (uint32_t i = 0; i < group.count && !group.has_worth; i++) {
		if (!work_spend(search->work, SPELLING_EFFORT + group.length))
			return false;
		lexicon_spell(lexicon, group.numbers[i], &word);
		score = score_add(score, hit_score(scoring, group, i, &word));
	}
	totals->score = score;
	return true;
}

static bool
offer_longest_of_group(struct totals *totals, struct hit_group group,
    const struct lexicon_part *part, struct work *work)
{
	word_number_t smallest = UINT32_MAX;
	struct text word;

	/* Spelling misses the cache, so if the numbers tell which word is first, spell only it. */
	if (lexicon_part_is_ordered(part)) {
		for (uint32_t i = 0; i < group.count; i++)
			smallest = group.numbers[i] < smallest ? group.numbers[i] : smallest;
		group = (struct hit_group){ &smallest, NULL, 1, group.length, false };
	}
	for (uint32_t i = 0; i < group.count; i++) {
		if (!work_spend(work, SPELLING_EFFORT + group.length))
			return false;
		if (!lexicon_text(part->lexicon, group.numbers[i], &word, work))
			return false;
		offer_longest(totals, word, group.length);
	}
	return true;
}

bool
totals_add(struct totals *totals, const struct hits *hits, const struct lexicon_part *part,
    const struct search *search)
{
	const struct scoring *scoring = &search->scoring;
	uint32_t longest = hits->longest;

	if (hits_count(hits) == 0)
		return true;
	while (hits_group(hits, longest).count == 0)
		longest--;
	totals->count += hits_count(hits);
	for (uint32_t length = hits->shortest; length <= longest; length++) {
		const struct hit_group group = hits_group(hits, length);
		if (totals->by_length != NULL)
			totals->by_length[length] += group.count;
		if (scoring->basis == SCORE_BY_LENGTH)
			totals->score = score_add(totals->score,
			    score_times(group.count, score_word(scoring, length, NULL, 0)));
		else if (!score_each(totals, group, part->lexicon, search))
			return false;
	}
	if (longest < totals->longest_length)
		return true;
	return offer_longest_of_group(totals, hits_group(hits, longest), part, search->work);
}

/* ---- Sorting ---- */

/* Compares two words without reading their text. Returns 0 if only the alphabet can tell. */
static int
compare_unspelt(enum order order, const struct found *first, const struct found *second)
{
	if (order == ORDER_RANK && first->rank != second->rank)
		return first->rank < second->rank ? -1 : 1;
	if ((order == ORDER_POINTS || order == ORDER_RANK) && first->points != second->points)
		return first->points > second->points ? -1 : 1;
	if (order != ORDER_ALPHA && first->length != second->length)
		return first->length > second->length ? -1 : 1;
	return 0;
}

/* Below 0 if the first word is listed before the second. */
static int
compare_words(enum order order, const struct found *first, const struct found *second)
{
	const int unspelt = compare_unspelt(order, first, second);

	return unspelt != 0 ? unspelt : text_compare(first->word, second->word);
}

static int
by_alphabet(const void *a, const void *b)
{
	return compare_words(ORDER_ALPHA, a, b);
}

static int
by_length(const void *a, const void *b)
{
	return compare_words(ORDER_LENGTH, a, b);
}

static int
by_points(const void *a, const void *b)
{
	return compare_words(ORDER_POINTS, a, b);
}

static int
by_rank(const void *a, const void *b)
{
	return compare_words(ORDER_RANK, a, b);
}

/*
 * Sorts the words by their keys. Those with equal keys keep their order. It follows each cycle of
 * the permutation, so that each word moves only once.
 */
static bool
sort_by_keys(struct found *words, size_t count, const uint32_t *keys, struct work *work)
{
	uint32_t *order = sort_keys(work, keys, count);

	if (order == NULL)
		return false;
	for (uint32_t start = 0; start < count; start++) {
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
	return true;
}

/* Sorts the words of one trie by their heads, and then those with equal heads by their text. */
static bool
sort_by_alphabet(struct found *words, size_t count, struct work *work)
{
	uint32_t *keys = WORK_NEW(work, uint32_t, count);

	if (keys == NULL)
		return false;
	for (size_t i = 0; i < count; i++)
		keys[i] = words[i].head;
	if (!sort_by_keys(words, count, keys, work))
		return false;
	for (size_t from = 0, to = 1; from < count; from = to++) {
		while (to < count && words[to].head == words[from].head)
			to++;
		if (to == from + 1)
			continue;
		if (!sort_within(work, words + from, to - from, sizeof(*words), by_alphabet))
			return false;
	}
	return true;
}

/* The words are in ORDER_LENGTH already, so stable sorts by points and then by rank are enough. */
static bool
sort_by_points_or_rank(struct found *words, size_t count, enum order order, struct work *work)
{
	uint32_t *keys = WORK_NEW(work, uint32_t, count);
	bool is_in_order = true; /* in most games, a longer word never scores less */

	if (keys == NULL)
		return false;
	for (size_t i = 1; i < count; i++)
		is_in_order &= words[i - 1].points >= words[i].points;
	if (!is_in_order) {
		for (size_t i = 0; i < count; i++)
			keys[i] = ~(uint32_t)words[i].points;
		if (!sort_by_keys(words, count, keys, work))
			return false;
	}
	if (order != ORDER_RANK)
		return true;
	for (size_t i = 0; i < count; i++)
		keys[i] = words[i].rank;
	return sort_by_keys(words, count, keys, work);
}

bool
solution_sort(struct solution *solution, enum order order, struct work *work)
{
	static int (*const comparisons[])(const void *, const void *) = {
		[ORDER_POINTS] = by_points,
		[ORDER_ALPHA] = by_alphabet,
		[ORDER_LENGTH] = by_length,
		[ORDER_RANK] = by_rank,
	};

	if (solution->is_one_trie && order == ORDER_LENGTH)
		return true;
	if (solution->is_one_trie && order == ORDER_ALPHA)
		return sort_by_alphabet(solution->words, solution->count, work);
	if (solution->is_one_trie && solution->totals.score <= UINT32_MAX)
		return sort_by_points_or_rank(solution->words, solution->count, order, work);
	return sort_within(
	    work, solution->words, solution->count, sizeof(struct found), comparisons[order]);
}

/* ---- Spelling and listing every hit ---- */

/* Words are spelt in batches of at most so many letters and words. */
enum { BATCH_LETTERS = 2048, BATCH_MAX = 256 };

/* Gives the word a copy of that text. */
static bool
keep_text(struct found *found, struct text text, struct work *work)
{
	char *copy = WORK_NEW(work, char, text.length + FOUND_SLACK);

	if (copy == NULL)
		return false;
	found->word = (struct text){ memcpy(copy, text.at, text.length), text.length };
	return true;
}

/* Spells words of any trie, one at a time. */
static bool
spell_each(struct found *words, size_t count, const struct lexicon *lexicon, struct work *work)
{
	char bytes[WORD_BYTES_MAX];
	struct word word;

	for (size_t i = 0; i < count; i++) {
		lexicon_spell(lexicon, words[i].number, &word);
		if (!work_spend(work, SPELLING_EFFORT))
			return false;
		if (!keep_text(&words[i], word_to_utf8(&word, bytes), work))
			return false;
	}
	return true;
}

/* Spells words of one length together, so that their cache misses overlap. */
static bool
spell_batch(
    struct found *words, size_t count, const struct trie *trie, bool with_heads, struct work *work)
{
	const struct alphabet *alphabet = &trie->alphabet;
	const size_t length = words[0].length;
	const size_t bytes_most = count * length * alphabet->utf8[alphabet->count - 1].count;
	char *text = WORK_NEW(work, char, bytes_most + FOUND_SLACK);
	uint32_t nodes[BATCH_MAX];
	uint8_t indexes[BATCH_LETTERS];

	if (text == NULL)
		return false;
	for (size_t i = 0; i < count; i++)
		nodes[i] = words[i].number;
	trie_spell_many(trie, nodes, count, length, indexes);
	for (size_t i = 0; i < count && with_heads; i++)
		words[i].head = alphabet_sort_key(alphabet, indexes + i * length, length);
	if (alphabet_is_ascii(alphabet)) {
#pragma GCC unroll 4
		for (size_t i = 0; i < count * length; i++)
			text[i] = alphabet->utf8[indexes[i]].each[0];
		for (size_t i = 0; i < count; i++)
			words[i].word = (struct text){ text + i * length, length };
		return true;
	}
	for (size_t i = 0; i < count; i++) {
		char *end = alphabet_write_indexes(alphabet, indexes + i * length, length, text);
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
		word_from_utf8(&word, found->word);
	return hit_score(scoring, group, index, &word);
}

/*
 * Spells and scores each hit of the group. The words end up in alphabetical order, unless
 * `any_order` is set. Where their numbers have that order, the hits are taken in it, and no word
 * has to move.
 */
static bool
list_group(struct found *words, struct hit_group group, const struct lexicon_part *part,
    const struct search *search, bool any_order)
{
	const struct scoring *scoring = &search->scoring;
	struct work *work = search->work;
	const uint64_t points = score_word(scoring, group.length, NULL, 0);
	const bool by_number = !any_order && lexicon_part_is_ordered(part);
	const bool in_batches =
	    part->offsets == NULL && part->trie->alphabet.count <= SMALL_ALPHABET_MAX;
	const uint32_t batch = MIN(BATCH_MAX, BATCH_LETTERS / group.length);
	const uint32_t *order = NULL;
	bool ok;

	if (by_number) {
		order = sort_keys(work, group.numbers, group.count);
		if (order == NULL)
			return false;
	}
	for (uint32_t from = 0, to; from < group.count; from = to) {
		to = MIN(group.count, from + batch);
		for (uint32_t i = from; i < to; i++) {
			const uint32_t index = by_number ? order[i] : i;
			words[i] = (struct found){ group.numbers[index], group.length,
				.points = points, .path = hit_cells(group, index) };
		}
		if (!work_spend(work, (size_t)(to - from) * (LIST_EFFORT + group.length)))
			return false;
		if (in_batches)
			ok = spell_batch(words + from, to - from, part->trie, !by_number, work);
		else
			ok = spell_each(words + from, to - from, part->lexicon, work);
		if (!ok)
			return false;
		for (uint32_t i = from; i < to && scoring->basis != SCORE_BY_LENGTH; i++)
			words[i].points =
			    points_of(&words[i], scoring, group, by_number ? order[i] : i);
	}
	if (any_order || by_number)
		return true;
	return sort_by_alphabet(words, group.count, work);
}

static bool
add_group(struct solution *solution, struct hit_group group, const struct lexicon_part *part,
    const struct search *search, enum order order)
{
	struct totals *totals = &solution->totals;
	struct found *words = solution->words + solution->count;
	uint64_t score = totals->score;

	if (group.count == 0)
		return true;
	if (!list_group(words, group, part, search, order == ORDER_ALPHA))
		return false;
	for (uint32_t i = 0; i < group.count; i++)
		score = score_add(score, words[i].points);
	totals->score = score;
	totals->count += group.count;
	if (totals->by_length != NULL)
		totals->by_length[group.length] += group.count;
	/* For ORDER_ALPHA the group is not sorted yet, so any of its words may be the first. */
	const uint32_t offers = order == ORDER_ALPHA ? group.count : 1;
	for (uint32_t i = 0; i < offers && group.length >= totals->longest_length; i++)
		offer_longest(totals, words[i].word, group.length);
	solution->count += group.count;
	return true;
}

/* Moves the words to where so many more fit after them. */
static bool
make_room(struct solution *solution, size_t more, struct work *work)
{
	solution->words = work_resize(
	    work, solution->words, solution->count, solution->count + more, sizeof(struct found));
	return solution->words != NULL;
}

bool
solution_add(struct solution *solution, const struct hits *hits, const struct lexicon_part *part,
    const struct search *search, enum order order)
{
	if (hits_count(hits) == 0)
		return true;
	if (!make_room(solution, hits_count(hits), search->work))
		return false;
	solution->is_one_trie = solution->count == 0;
	for (uint32_t length = hits->longest; length >= hits->shortest; length--)
		if (!add_group(solution, hits_group(hits, length), part, search, order))
			return false;
	return true;
}

/* ---- Listing only the first few ---- */

/* The words so far are a heap. Its top is the last of them in the order, and so the next to go. */
struct shortlist {
	const struct lexicon *lexicon;
	const struct search *search;
	enum order order;
	struct found *heap;
	size_t count, limit;
};

static bool
is_before(const struct shortlist *list, const struct found *a, const struct found *b)
{
	return compare_words(list->order, a, b) < 0;
}

static void
heap_push(struct shortlist *list, const struct found *found)
{
	size_t at = list->count++;

	for (; at > 0 && is_before(list, &list->heap[(at - 1) / 2], found); at = (at - 1) / 2)
		list->heap[at] = list->heap[(at - 1) / 2];
	list->heap[at] = *found;
}

static void
heap_replace_top(struct shortlist *list, const struct found *found)
{
	size_t at = 0;

	for (size_t child = 1; child < list->count; at = child, child = 2 * at + 1) {
		child += child + 1 < list->count &&
		    is_before(list, &list->heap[child], &list->heap[child + 1]);
		if (!is_before(list, found, &list->heap[child]))
			break;
		list->heap[at] = list->heap[child];
	}
	list->heap[at] = *found;
}

/* Puts a hit in the list, if the list has room or a word that comes later. */
static bool
shortlist_offer(struct shortlist *list, struct hit_group group, uint32_t index)
{
	const struct scoring *scoring = &list->search->scoring;
	struct work *work = list->search->work;
	const bool is_full = list->count == list->limit;
	const bool needs_letters = hit_score_needs_letters(scoring, group);
	struct found found = { group.numbers[index], group.length, .path = hit_cells(group, index),
		.rank = list->order == ORDER_RANK
		    ? lexicon_rank(list->lexicon, group.numbers[index])
		    : 0 };
	char bytes[WORD_BYTES_MAX];
	struct word word;

	if (needs_letters)
		lexicon_spell(list->lexicon, found.number, &word);
	found.points = hit_score(scoring, group, index, &word);
	if (is_full && compare_unspelt(list->order, &found, &list->heap[0]) > 0)
		return work_spend(work, needs_letters ? SPELLING_EFFORT : SKIP_EFFORT);
	if (!needs_letters)
		lexicon_spell(list->lexicon, found.number, &word);
	found.word = word_to_utf8(&word, bytes);
	if (!is_full || is_before(list, &found, &list->heap[0])) {
		if (!work_spend(work, HEAP_EFFORT))
			return false;
		if (!keep_text(&found, found.word, work))
			return false;
		if (is_full)
			heap_replace_top(list, &found);
		else
			heap_push(list, &found);
	}
	return work_spend(work, SPELLING_EFFORT + group.length);
}

bool
shortlist_add(struct solution *solution, const struct hits *hits, const struct lexicon_part *part,
    const struct search *search, enum order order, size_t limit)
{
	if (!totals_add(&solution->totals, hits, part, search))
		return false;
	if (limit == 0)
		return true;
	if (!make_room(solution, limit, search->work))
		return false;
	struct shortlist list = { part->lexicon, search, order, solution->words + solution->count,
		.limit = limit };
	/* Long words first: they tend to come first, and then few of the rest need spelling. */
	for (uint32_t length = hits->longest; length >= hits->shortest; length--) {
		const struct hit_group group = hits_group(hits, length);
		for (uint32_t i = 0; i < group.count; i++)
			if (!shortlist_offer(&list, group, i))
				return false;
	}
	solution->count += list.count;
	solution->is_one_trie = false;
	return true;
}
