#include "dict/load/cache/trie_check.h"

#include <stdlib.h>

#include "dict/fold.h"

/* Inlined into code that runs only once, such a function is compiled to be small, and slow. */
#define HOT_LOOP static __attribute__((hot, noinline))

/* A point in the spelling of a letter as symbols. The first step is between two letters. */
struct step {
	uint32_t allowed;        /* the bits that a node there may have */
	uint32_t after[SYMBOLS]; /* the step that each symbol leads to */
};

static bool
check_alphabet(struct alphabet *alphabet)
{
	uint64_t all_uses = 0;

	for (uint32_t i = 0; i < alphabet->count; i++) {
		struct alphabet_letter *letter = &alphabet->letters[i];
		letter->code = 0;
		all_uses += letter->uses;
		if (!letter_is_folded(letter->letter) ||
		    (i > 0 && letter->letter <= letter[-1].letter) || letter->uses == 0)
			return false;
	}
	alphabet_assign_codes(alphabet);
	return alphabet->count > 0 && all_uses <= INT32_MAX;
}

/* Every step but the first has two ways on at least, so there are no more than letters. */
static struct step *
steps_of(const struct alphabet *alphabet)
{
	struct step *steps = calloc(alphabet->count, sizeof(*steps));
	uint32_t count = 1;

	for (uint32_t i = 0; steps != NULL && i < alphabet->count; i++) {
		const code_t code = alphabet->letters[i].code;
		for (uint32_t j = 0, step = 0; j < code_length(code); j++) {
			const uint8_t symbol = code_symbol(code, j);
			steps[step].allowed |=
			    bit32(symbol) | (step == 0 ? NODE_WORD : NODE_INSIDE_LETTER);
			if (j + 1 < code_length(code) && steps[step].after[symbol] == 0)
				steps[step].after[symbol] = count++;
			step = steps[step].after[symbol];
		}
	}
	return steps;
}

/* Unlike bits_count(), this is never a call, and so the loops below run as vectors. */
static uint32_t
count_symbols(uint32_t bits)
{
	bits &= NODE_SYMBOLS;
	bits -= bits >> 1 & 0x55555555;
	bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
	bits = (bits + (bits >> 4)) & 0x0F0F0F0F;
	bits += bits >> 8;
	return (bits + (bits >> 16)) & 0x3F;
}

/* Each node's children come right after those of the node before, and it leads to a word. */
HOT_LOOP bool
check_nodes(struct trie *trie, uint32_t allowed, size_t *marked)
{
	const struct node *nodes = trie->nodes, last = nodes[trie->size - 1];
	uint32_t faults = 0, words = 1, inside = 0;

	for (size_t i = 0, end = trie->size - 1; i < end; i++) {
		const uint32_t set = nodes[i].children;
		faults |= (nodes[i].first + count_symbols(set)) ^ nodes[i + 1].first;
		faults |= (uint32_t)((set & ~NODE_INSIDE_LETTER) == 0) |
		    (uint32_t)(nodes[i].first <= (uint32_t)i);
		faults |= set & ~allowed & ((set & NODE_INSIDE_LETTER) / NODE_INSIDE_LETTER - 1);
		words += set / NODE_WORD;
		inside += (set & NODE_INSIDE_LETTER) / NODE_INSIDE_LETTER;
	}
	trie->words = words;
	*marked = inside;
	return faults == 0 && nodes[TRIE_ROOT].first == 1 &&
	    (nodes[TRIE_ROOT].children & ~NODE_SYMBOLS) == 0 && last.first == trie->size &&
	    last.children == NODE_WORD;
}

/*
 * Each entry names a symbol that its parent has. The entries rise, and there are just as many as
 * there are such symbols, so each is the right one.
 */
HOT_LOOP bool
check_parents(const struct trie *trie)
{
	const struct node *nodes = trie->nodes;
	const uint32_t *parents = trie->parents;
	uint32_t least = 0, all_there = 1;

	for (size_t node = TRIE_ROOT + 1, size = trie->size; node < size; node++) {
		const uint32_t entry = parents[node];
		if (entry >> SYMBOL_BITS >= node || entry < least)
			return false;
		all_there &= (nodes[entry >> SYMBOL_BITS].children & NODE_SYMBOLS) >>
		    entry % bit32(SYMBOL_BITS);
		least = entry + 1;
	}
	return all_there != 0 && parents[TRIE_ROOT] == 0;
}

/* Counts a node that must be inside a letter, at that step, and those below it that must be. */
static bool
check_inside(
    const struct trie *trie, const struct step *steps, uint32_t node, uint32_t step, size_t *seen)
{
	const struct node at = trie->nodes[node];
	uint32_t child = at.first;

	if ((at.children & NODE_INSIDE_LETTER) == 0 || (at.children & ~steps[step].allowed) != 0)
		return false;
	++*seen;
	for (uint32_t rest = at.children & NODE_SYMBOLS; rest != 0; rest &= rest - 1, child++) {
		const uint32_t after = steps[step].after[bits_lowest(rest)];
		if (after != 0 && !check_inside(trie, steps, child, after, seen))
			return false;
	}
	return true;
}

/* Each child that begins a letter of several symbols is marked as inside it, and no other node is.
 */
HOT_LOOP bool
check_spelling(const struct trie *trie, const struct step *steps, size_t marked)
{
	const struct node *nodes = trie->nodes;
	uint32_t beginnings = 0;
	size_t seen = 0;

	for (uint32_t symbol = 0; symbol < SYMBOLS; symbol++)
		beginnings |= steps[0].after[symbol] != 0 ? bit32(symbol) : 0;
	for (size_t i = 0, size = beginnings != 0 ? trie->size : 0; i < size; i++) {
		if ((nodes[i].children & beginnings) == 0 ||
		    (nodes[i].children & NODE_INSIDE_LETTER) != 0)
			continue;
		for (uint32_t rest = nodes[i].children & beginnings; rest != 0; rest &= rest - 1)
			if (!check_inside(trie, steps, node_child(nodes[i], bits_lowest(rest)),
			        steps[0].after[bits_lowest(rest)], &seen))
				return false;
	}
	return seen == marked;
}

/* Only a node that is deeper than a word is long can have too many letters. */
static bool
check_lengths(const struct trie *trie)
{
	uint32_t node = TRIE_ROOT;

	for (uint32_t depth = 0; depth <= WORD_LETTERS_MAX && node < trie->size; depth++)
		node = trie->nodes[node].first;
	for (; node < trie->size; node++)
		if (alphabet_is_narrow(&trie->alphabet) ||
		    trie_length(trie, node) > WORD_LETTERS_MAX)
			return false;
	return true;
}

bool
trie_check(struct trie *trie)
{
	size_t marked; /* as inside a letter */

	if (trie->size < 2 || trie->size >= TRIE_NODES_MAX || !check_alphabet(&trie->alphabet))
		return false;
	struct step *steps = steps_of(&trie->alphabet);
	const bool ok = steps != NULL && check_nodes(trie, steps[0].allowed, &marked) &&
	    check_parents(trie) && check_spelling(trie, steps, marked) && check_lengths(trie);
	free(steps);
	return ok;
}
