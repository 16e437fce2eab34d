#include "dict/alphabet.h"

#include <stdlib.h>

/* Up to this many letters are grouped by their use; more are cut into equal groups. */
enum { WEIGHED_MAX = 128 };

enum { WORD_EFFORT = 16 };

struct letter_counts {
	uint32_t *uses; /* by code point */
	size_t size;
};

struct group {
	uint32_t size;
	uint64_t uses;
};

static bool
counts_cover(struct letter_counts *counts, size_t letter)
{
	const size_t size = letter + letter / 2 + 1;
	uint32_t *uses = recallocarray(counts->uses, counts->size, size, sizeof(*uses));

	if (uses == NULL)
		return false;
	*counts = (struct letter_counts){ uses, size };
	return true;
}

static bool
counts_add(struct letter_counts *counts, const char *word)
{
	for (; *word > 0 && (uint8_t)*word < 0x80; word++)
		counts->uses[(uint8_t)*word]++;
	if (*word == '\0')
		return true;
	for (struct text rest = text_of(word); rest.length > 0;) {
		const size_t letter = (size_t)text_rune(&rest);
		if (letter >= counts->size && !counts_cover(counts, letter))
			return false;
		counts->uses[letter]++;
	}
	return true;
}

static bool
list_letters(struct alphabet *alphabet, const struct letter_counts *counts)
{
	size_t count = 0;

	for (size_t letter = 0; letter < counts->size; letter++)
		count += counts->uses[letter] != 0;
	alphabet->letters = calloc(count + 1, sizeof(*alphabet->letters));
	if (alphabet->letters == NULL)
		return false;
	for (letter_t letter = 0; letter < counts->size; letter++)
		if (counts->uses[letter] != 0)
			alphabet->letters[alphabet->count++] =
			    (struct alphabet_letter){ letter, 0, counts->uses[letter] };
	return true;
}

/* A letter alone in its group is one symbol; merging lengthens the code of each that was alone. */
static uint64_t
cost_of_merging(const struct group *pair)
{
	if (pair[0].size + pair[1].size > SYMBOLS)
		return UINT64_MAX;
	return (pair[0].size == 1 ? pair[0].uses : 0) + (pair[1].size == 1 ? pair[1].uses : 0);
}

static uint32_t
group_by_use(const struct alphabet_letter *letters, uint32_t count, struct group *groups)
{
	for (uint32_t i = 0; i < count; i++)
		groups[i] = (struct group){ 1, letters[i].uses };
	for (; count > SYMBOLS; count--) {
		uint32_t at = 0;
		for (uint32_t i = 1; i + 1 < count; i++)
			if (cost_of_merging(&groups[i]) < cost_of_merging(&groups[at]))
				at = i;
		groups[at + 1].size += groups[at].size;
		memmove(&groups[at], &groups[at + 1], (count - at - 1) * sizeof(*groups));
	}
	return count;
}

static uint32_t
group_evenly(uint32_t count, struct group *groups)
{
	for (uint32_t i = 0; i < SYMBOLS; i++)
		groups[i].size = count / SYMBOLS + (i < count % SYMBOLS);
	return SYMBOLS;
}

/* Gives each of the letters its next symbol, and then those that share one another. */
static void
assign_codes(struct alphabet_letter *letters, uint32_t count, uint32_t depth)
{
	struct group groups[WEIGHED_MAX];
	const uint32_t used = count <= WEIGHED_MAX ? group_by_use(letters, count, groups)
	                                           : group_evenly(count, groups);

	for (uint32_t symbol = 0; symbol < used; letters += groups[symbol++].size) {
		for (uint32_t i = 0; i < groups[symbol].size; i++)
			letters[i].code += (symbol << code_shift(depth)) + 1;
		if (groups[symbol].size > 1)
			assign_codes(letters, groups[symbol].size, depth + 1);
	}
}

void
alphabet_assign_codes(struct alphabet *alphabet)
{
	assign_codes(alphabet->letters, alphabet->count, 0);
	for (uint32_t i = 0; i < alphabet->count && alphabet->letters[i].letter < 0x80; i++)
		alphabet->ascii[alphabet->letters[i].letter] = alphabet->letters[i].code;
	for (uint32_t i = 0; i < alphabet->count && i < SMALL_ALPHABET_MAX; i++) {
		char *bytes = alphabet->utf8[i].each;
		alphabet->utf8[i].count =
		    (uint32_t)(letters_write(bytes, &alphabet->letters[i].letter, 1) - bytes);
	}
	for (uint32_t symbol = 0, i = 0; symbol <= SYMBOLS; symbol++) {
		while (i < alphabet->count && code_symbol(alphabet->letters[i].code, 0) < symbol)
			i++;
		alphabet->first_with[symbol] = i;
	}
}

bool
alphabet_build(struct alphabet *alphabet, const char *const *words, size_t count, struct work *work)
{
	struct letter_counts counts = { 0 };
	bool ok = counts_cover(&counts, 0x80) || FAIL_NO_MEMORY(&work->error);

	*alphabet = (struct alphabet){ 0 };
	for (size_t i = 0; ok && i < count; i++)
		ok = work_spend(work, WORD_EFFORT) &&
		    (counts_add(&counts, words[i]) || FAIL_NO_MEMORY(&work->error));
	ok = ok && (list_letters(alphabet, &counts) || FAIL_NO_MEMORY(&work->error));
	free(counts.uses);
	if (ok)
		alphabet_assign_codes(alphabet);
	return ok;
}

void
alphabet_free(struct alphabet *alphabet)
{
	free(alphabet->letters);
	*alphabet = (struct alphabet){ 0 };
}

code_t
alphabet_search(const struct alphabet *alphabet, letter_t letter)
{
	const struct alphabet_letter *at = alphabet->letters;

	if (alphabet->count == 0)
		return 0;
	for (uint32_t count = alphabet->count; count > 1; count -= count / 2)
		at += at[count / 2].letter <= letter ? count / 2 : 0;
	return at->letter == letter ? at->code : 0;
}

const struct alphabet_letter *
alphabet_decode_long(const struct alphabet *alphabet, const uint8_t *symbols, size_t count)
{
	const struct alphabet_letter *at = alphabet->letters;
	code_t highest = CODE_SYMBOLS_MAX;

	for (uint32_t i = 0; i < count && i < CODE_SYMBOLS_MAX; i++)
		highest |= (code_t)symbols[i] << code_shift(i);
	for (uint32_t left = alphabet->count; left > 1; left -= left / 2)
		at += at[left / 2].code <= highest ? left / 2 : 0;
	return at;
}
