#include "dict/trie.h"

#include <stdlib.h>
#include <string.h>

#include "proto/system.h"

/* ---- The alphabet ---- */

/* Up to this many letters are grouped by their use; more are cut into equal groups. */
enum { WEIGHED_MAX = 128 };

enum { ALPHABET_WORD_EFFORT = 16 };

struct letter_counts {
	uint32_t *uses; /* by code point */
	size_t size;
};

/* Neighbouring letters whose codes share their next symbol. */
struct group {
	uint32_t size;
	uint64_t uses;
};

/* Makes the array long enough to have that letter. It fails if there is no memory. */
static bool
counts_grow(struct letter_counts *counts, size_t letter)
{
	const size_t size = letter + letter / 2 + 1;
	uint32_t *uses = reallocarray(counts->uses, size, sizeof(*uses));

	if (uses == NULL)
		return false;
	memset(uses + counts->size, 0, (size - counts->size) * sizeof(*uses));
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
		if (letter >= counts->size && !counts_grow(counts, letter))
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

/*
 * How many symbols the words gain if two neighbouring groups become one. A letter that was alone in
 * its group needs one more symbol each time that it is used.
 */
static uint64_t
cost_of_merging(const struct group *pair)
{
	if (pair[0].size + pair[1].size > SYMBOLS)
		return UINT64_MAX;
	return (pair[0].size == 1 ? pair[0].uses : 0) + (pair[1].size == 1 ? pair[1].uses : 0);
}

/* Merges the cheapest neighbours until there is a symbol for each group. Returns their count. */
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

/* Adds a symbol to the code of each letter, and recurses for the letters that got the same one. */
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

static bool
count_letters(
    struct letter_counts *counts, const char *const *words, size_t count, struct work *work)
{
	if (!counts_grow(counts, 0x80))
		return FAIL_NO_MEMORY(&work->error);
	for (size_t i = 0; i < count; i++) {
		if (!work_spend(work, ALPHABET_WORD_EFFORT))
			return false;
		if (!counts_add(counts, words[i]))
			return FAIL_NO_MEMORY(&work->error);
	}
	return true;
}

/* The alphabet must begin as all zero. */
static bool
alphabet_build(struct alphabet *alphabet, const char *const *words, size_t count, struct work *work)
{
	struct letter_counts counts = { 0 };
	bool ok = count_letters(&counts, words, count, work);

	if (ok && !list_letters(alphabet, &counts))
		ok = FAIL_NO_MEMORY(&work->error);
	free(counts.uses);
	if (ok)
		alphabet_assign_codes(alphabet);
	return ok;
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

/* ---- Building a trie ---- */

enum { TRIE_WORD_EFFORT = 8, SYMBOL_EFFORT = 3 };

/* A word in symbols, and how many of them it shares with the word before. */
struct spelling {
	uint8_t symbols[WORD_SYMBOLS_MAX];
	bool inside_letter[WORD_SYMBOLS_MAX];
	uint16_t symbols_before[WORD_BYTES_MAX + 1]; /* by the byte where a letter begins */
	uint32_t length, shared;
	const char *word;
};

/* As spell_next(), for an alphabet in which each letter is one byte and one symbol. */
static void
spell_next_ascii(struct spelling *spelling, const struct alphabet *alphabet, const char *word)
{
	uint32_t at = 0;

	while (spelling->word[at] == word[at] && word[at] != '\0')
		at++;
	spelling->shared = at;
	for (; word[at] != '\0'; at++)
		spelling->symbols[at] = code_symbol(alphabet->ascii[(uint8_t)word[at]], 0);
	spelling->length = at;
	spelling->word = word;
}

/* As spell_next(), for any alphabet. */
static void
spell_next_any(struct spelling *spelling, const struct alphabet *alphabet, const char *word)
{
	const uint32_t before = spelling->length;
	size_t at = 0;

	while (spelling->word[at] == word[at] && word[at] != '\0')
		at++;
	while (((uint8_t)word[at] & 0xC0) == 0x80)
		at--;
	uint32_t length = spelling->symbols_before[at], shared = length;
	for (struct text rest = text_of(word + at); rest.length > 0;) {
		const code_t code = alphabet_code(alphabet, (letter_t)text_rune(&rest));
		for (uint32_t i = 0; i < code_length(code); i++, length++) {
			const uint8_t symbol = code_symbol(code, i);
			shared += shared == length && length < before &&
			    spelling->symbols[length] == symbol;
			spelling->symbols[length] = symbol;
			spelling->inside_letter[length] = i + 1 < code_length(code);
		}
		spelling->symbols_before[rest.at - word] = (uint16_t)length;
	}
	spelling->word = word;
	spelling->length = length;
	spelling->shared = shared;
}

/* Turns the next word into symbols. Only the part that differs from the last word is redone. */
static bool
spell_next(
    struct spelling *spelling, const struct alphabet *alphabet, const char *word, struct work *work)
{
	if (alphabet_is_ascii(alphabet))
		spell_next_ascii(spelling, alphabet, word);
	else
		spell_next_any(spelling, alphabet, word);
	return work_spend(work, TRIE_WORD_EFFORT + (size_t)spelling->length * SYMBOL_EFFORT);
}

/* Finds where each depth's nodes begin (depth one is at index 0), and the trie's size. */
static bool
plan_levels(struct trie *trie, const char *const *words, uint32_t *levels, struct work *work)
{
	struct spelling spelling = { .word = "" };
	size_t total = 1;

	for (size_t i = 0; i < trie->words; i++) {
		if (!spell_next(&spelling, &trie->alphabet, words[i], work))
			return false;
		/* It adds a node at each depth between these; the sums below fill that in. */
		levels[spelling.shared]++;
		levels[spelling.length]--;
	}
	for (uint32_t depth = 0, count = 0; depth <= WORD_SYMBOLS_MAX; depth++) {
		count += levels[depth];
		levels[depth] = (uint32_t)total;
		total += count;
	}
	trie->size = (uint32_t)total;
	if (total >= TRIE_NODES_MAX)
		return WORK_FAIL(work, ERROR_LIMIT,
		    "the words have over %d different beginnings; use fewer", TRIE_NODES_MAX);
	return true;
}

/* Sorted words fill each level from left to right, so a word's parent is the last node above. */
static bool
fill_levels(
    struct trie *trie, const char *const *words, uint32_t *ends, uint32_t *next, struct work *work)
{
	struct spelling spelling = { .word = "" };

	trie->nodes[TRIE_ROOT] = (struct node){ 0, next[0] };
	trie->parents[TRIE_ROOT] = 0;
	for (size_t i = 0; i < trie->words; i++) {
		if (!spell_next(&spelling, &trie->alphabet, words[i], work))
			return false;
		uint32_t at = spelling.shared > 0 ? next[spelling.shared - 1] - 1 : TRIE_ROOT;
		for (uint32_t depth = spelling.shared; depth < spelling.length; depth++) {
			const uint32_t child = next[depth]++, symbol = spelling.symbols[depth];
			trie->nodes[at].children |= bit32(symbol);
			trie->nodes[child] =
			    (struct node){ spelling.inside_letter[depth] ? NODE_INSIDE_LETTER : 0,
				    next[depth + 1] };
			trie->parents[child] = at << SYMBOL_BITS | symbol;
			at = child;
		}
		trie->nodes[at].children |= NODE_WORD;
		if (ends != NULL)
			ends[i] = at;
	}
	return true;
}

static bool
build_arrays(struct trie *trie, const char *const *words, uint32_t *ends, struct work *work)
{
	uint32_t levels[WORD_SYMBOLS_MAX + 1] = { 0 };

	if (!alphabet_build(&trie->alphabet, words, trie->words, work))
		return false;
	if (!plan_levels(trie, words, levels, work))
		return false;
	trie->nodes = reallocarray(NULL, trie->size, sizeof(*trie->nodes));
	trie->parents = reallocarray(NULL, trie->size, sizeof(*trie->parents));
	if (trie->nodes == NULL || trie->parents == NULL)
		return FAIL_NO_MEMORY(&work->error);
	return fill_levels(trie, words, ends, levels, work);
}

bool
trie_build(
    struct trie *trie, const char *const *words, size_t count, uint32_t *ends, struct work *work)
{
	*trie = (struct trie){ .words = (uint32_t)count };
	if (build_arrays(trie, words, ends, work))
		return true;
	trie_free(trie);
	return false;
}

void
trie_free(struct trie *trie)
{
	free(trie->nodes);
	free(trie->parents);
	free(trie->alphabet.letters);
	*trie = (struct trie){ 0 };
}

size_t
trie_bytes(const struct trie *trie)
{
	return trie->size * (sizeof(*trie->nodes) + sizeof(*trie->parents)) +
	    trie->alphabet.count * sizeof(*trie->alphabet.letters);
}

/* ---- Finding and spelling words ---- */

/* Moves down by one letter. It fails if no word goes on with that letter. */
static bool
step_down(const struct trie *trie, uint32_t *node, letter_t letter)
{
	const code_t code = alphabet_code(&trie->alphabet, letter);

	for (uint32_t i = 0; i < code_length(code); i++) {
		if ((trie->nodes[*node].children & bit32(code_symbol(code, i))) == 0)
			return false;
		*node = node_child(trie->nodes[*node], code_symbol(code, i));
	}
	return code != 0;
}

uint32_t
trie_follow(const struct trie *trie, const struct word *letters)
{
	uint32_t node = TRIE_ROOT;

	for (uint32_t i = 0; i < letters->length; i++)
		if (!step_down(trie, &node, letters->letters[i]))
			return TRIE_ROOT;
	return node;
}

uint32_t
trie_find(const struct trie *trie, const struct word *word)
{
	const uint32_t node = trie_follow(trie, word);

	return (trie->nodes[node].children & NODE_WORD) != 0 ? node : TRIE_ROOT;
}

uint32_t
trie_find_text(const struct trie *trie, struct text folded)
{
	uint32_t node = TRIE_ROOT;

	while (folded.length > 0) {
		letter_t letter = text_byte(folded, 0);
		if (letter < 0x80)
			folded = text_after(folded, 1);
		else
			letter = (letter_t)text_rune(&folded);
		if (!step_down(trie, &node, letter))
			return TRIE_ROOT;
	}
	return (trie->nodes[node].children & NODE_WORD) != 0 ? node : TRIE_ROOT;
}

uint32_t
trie_length(const struct trie *trie, uint32_t node)
{
	uint32_t length = 0;

	if (!alphabet_is_narrow(&trie->alphabet)) {
		for (; node != TRIE_ROOT; node = trie_parent(trie, node))
			length += (trie->nodes[node].children & NODE_INSIDE_LETTER) == 0;
		return length;
	}
	/* Each depth's first node leads to the next depth's, and those few stay in the cache. */
	for (uint32_t first = trie->nodes[TRIE_ROOT].first; first <= node;
	     first = trie->nodes[first].first)
		length++;
	return length;
}

struct symbols
trie_symbols(const struct trie *trie, uint32_t node, uint8_t *buffer)
{
	const struct trie parents = { .parents = trie->parents };
	uint32_t at = WORD_SYMBOLS_MAX;

	for (; node != TRIE_ROOT; node = trie_parent(&parents, node))
		buffer[--at] = trie_symbol(&parents, node);
	return (struct symbols){ buffer + at, WORD_SYMBOLS_MAX - at };
}

void
trie_spell(const struct trie *trie, uint32_t node, struct word *word)
{
	uint8_t buffer[WORD_SYMBOLS_MAX];
	const struct symbols symbols = trie_symbols(trie, node, buffer);

	word->length = 0;
	for (uint32_t at = 0; at < symbols.count;) {
		const struct alphabet_letter *next =
		    alphabet_decode(&trie->alphabet, symbols.each + at, symbols.count - at);
		word->letters[word->length++] = next->letter;
		at += code_length(next->code);
	}
}

/* ---- Spelling many words at once ---- */

/*
 * Moves up by one letter, and returns its index. The letter has one symbol or two, and no branch
 * depends on which.
 */
ALWAYS_INLINE uint32_t
step_up(const struct trie *trie, const uint32_t *first_with, uint32_t *node)
{
	const uint32_t parent = trie_parent(trie, *node), symbol = trie_symbol(trie, *node);
	const bool is_second = (trie->nodes[parent].children & NODE_INSIDE_LETTER) != 0;
	const uint32_t first = *node ^ ((*node ^ parent) & -(uint32_t)is_second);

	*node = trie_parent(trie, first);
	return first_with[trie_symbol(trie, first)] + (symbol & -(uint32_t)is_second);
}

/*
 * Goes through one column of letters at a time, from the last, so that the processor can load from
 * several words at once.
 */
void
trie_spell_many(
    const struct trie *trie, uint32_t *nodes, size_t count, size_t length, uint8_t *indexes)
{
	/* A copy, or the compiler would load these pointers again after each store. */
	const struct trie arrays = { .nodes = trie->nodes, .parents = trie->parents };
	const bool is_narrow = alphabet_is_narrow(&trie->alphabet);

	for (size_t column = length; column-- > 0;) {
		uint8_t *out = indexes + column;
		for (size_t i = 0; i < count && is_narrow; i++, out += length) {
			const uint32_t symbol = trie_symbol(&arrays, nodes[i]);
			nodes[i] = trie_parent(&arrays, nodes[i]);
			*out = (uint8_t)symbol;
		}
		for (size_t i = 0; i < count && !is_narrow; i++, out += length)
			*out = (uint8_t)step_up(&arrays, trie->alphabet.first_with, &nodes[i]);
	}
}
