#include "dict/trie.h"

#include <stdlib.h>

enum { WORD_EFFORT = 8, SYMBOL_EFFORT = 3 };

/* A word in symbols, and how many of them it shares with the word before. */
struct spelling {
	uint8_t symbols[WORD_SYMBOLS_MAX];
	bool inside_letter[WORD_SYMBOLS_MAX];
	uint16_t symbols_before[WORD_BYTES_MAX + 1]; /* by the byte where a letter begins */
	uint32_t length, shared;
	const char *word;
};

/* Each spells only what differs from the last word. Here a letter is one byte and one symbol. */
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

static bool
spell_next(
    struct spelling *spelling, const struct alphabet *alphabet, const char *word, struct work *work)
{
	if (alphabet_is_ascii(alphabet))
		spell_next_ascii(spelling, alphabet, word);
	else
		spell_next_any(spelling, alphabet, word);
	return work_spend(work, WORD_EFFORT + (size_t)spelling->length * SYMBOL_EFFORT);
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
	return total < TRIE_NODES_MAX ||
	    WORK_FAIL(work, ERROR_LIMIT, "the words have over %d different beginnings; use fewer",
	        TRIE_NODES_MAX);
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
build(struct trie *trie, const char *const *words, uint32_t *ends, struct work *work)
{
	uint32_t levels[WORD_SYMBOLS_MAX + 1] = { 0 };

	if (!alphabet_build(&trie->alphabet, words, trie->words, work) ||
	    !plan_levels(trie, words, levels, work))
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
	if (build(trie, words, ends, work))
		return true;
	trie_free(trie);
	return false;
}

void
trie_free(struct trie *trie)
{
	free(trie->nodes);
	free(trie->parents);
	alphabet_free(&trie->alphabet);
	*trie = (struct trie){ 0 };
}

size_t
trie_bytes(const struct trie *trie)
{
	return trie->size * (sizeof(*trie->nodes) + sizeof(*trie->parents)) +
	    trie->alphabet.count * sizeof(*trie->alphabet.letters);
}

/* Moves down by one letter, if some word goes on with it. */
static bool
step(const struct trie *trie, uint32_t *node, letter_t letter)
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
		if (!step(trie, &node, letters->letters[i]))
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
		if (!step(trie, &node, letter))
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
	/* Each depth's first node leads to the next one's, and those few stay cached. */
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
