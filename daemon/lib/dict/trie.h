/* The trie that holds a list of words, and the alphabet in which it spells them. */
#ifndef DICT_TRIE_H
#define DICT_TRIE_H

#include "base/bits.h"
#include "dict/fold.h"

/* ---- The alphabet ---- */

/*
 * The letters of a set of words, and how a trie spells them. A symbol is one of the 27 ways in
 * which a trie's node can branch, and a letter's code is its symbols: one, unless there are more
 * letters than that, when the rarer ones take several. No code begins another, and codes sort as
 * their letters do.
 */

enum {
	SYMBOLS = 27, /* three, seven or nine table look-ups cover a set of them */
	SYMBOL_BITS = 5,
	CODE_SYMBOLS_MAX = 5,
	CODE_LENGTH_BITS = 3,
	SMALL_ALPHABET_MAX = 127,
	WORD_SYMBOLS_MAX = WORD_LETTERS_MAX * CODE_SYMBOLS_MAX,
};

/*
 * A letter's code. The high bits are its symbols, in order, and the low bits are their count. It is
 * zero for a letter that is in no word.
 */
typedef uint32_t code_t;

struct alphabet_letter {
	letter_t letter;
	code_t code;
	uint32_t uses;
};

struct alphabet {
	struct alphabet_letter *letters; /* ascending */
	uint32_t count;
	code_t ascii[0x80];
	struct letter_bytes {
		char each[4];
		uint32_t count;
	} utf8[SMALL_ALPHABET_MAX];       /* of the first letters */
	uint32_t first_with[SYMBOLS + 1]; /* the first letter whose code begins with each symbol */
};

/* Completes an alphabet that has only its letters and their uses. All else must be zero. */
void alphabet_assign_codes(struct alphabet *alphabet);

/* The slow half of alphabet_code(). */
code_t alphabet_search(const struct alphabet *alphabet, letter_t letter);

/* The slow half of alphabet_decode(). */
const struct alphabet_letter *alphabet_decode_long(
    const struct alphabet *alphabet, const uint8_t *symbols, size_t count);

static inline code_t
alphabet_code(const struct alphabet *alphabet, letter_t letter)
{
	return letter < 0x80 ? alphabet->ascii[letter] : alphabet_search(alphabet, letter);
}

/* Whether each letter is one symbol, which is then its index. */
static inline bool
alphabet_is_narrow(const struct alphabet *alphabet)
{
	return alphabet->count <= SYMBOLS;
}

/* Whether all of the letters are from A to Z; so it is narrow, too. */
static inline bool
alphabet_is_ascii(const struct alphabet *alphabet)
{
	return alphabet->count == 0 || alphabet->letters[alphabet->count - 1].letter < 0x80;
}

/* Whether no letter has more than two symbols. */
static inline bool
alphabet_has_short_codes(const struct alphabet *alphabet)
{
	return alphabet->count <= SYMBOLS * SYMBOLS;
}

/* Whether the codes of several letters begin with the symbol. */
static inline bool
alphabet_is_shared(const struct alphabet *alphabet, uint8_t symbol)
{
	return alphabet->first_with[symbol + 1] > alphabet->first_with[symbol] + 1;
}

/* The letter whose code the symbols begin with. */
static inline const struct alphabet_letter *
alphabet_decode(const struct alphabet *alphabet, const uint8_t *symbols, size_t count)
{
	const uint32_t is_shared = alphabet_is_shared(alphabet, symbols[0]);

	if (!alphabet_has_short_codes(alphabet))
		return alphabet_decode_long(alphabet, symbols, count);
	const uint32_t second = symbols[count > 1] & -is_shared; /* or 0, without a branch */
	return &alphabet->letters[alphabet->first_with[symbols[0]] + second];
}

static inline uint32_t
code_length(code_t code)
{
	return code & ((1U << CODE_LENGTH_BITS) - 1);
}

static inline uint32_t
code_shift(uint32_t index)
{
	return CODE_LENGTH_BITS + SYMBOL_BITS * (CODE_SYMBOLS_MAX - 1 - index);
}

static inline uint8_t
code_symbol(code_t code, uint32_t index)
{
	return (uint8_t)(code >> code_shift(index) & ((1U << SYMBOL_BITS) - 1));
}

/* ---- The trie ---- */

/*
 * A trie is a tree of words: each node is a beginning that some word has, and each of its children
 * adds a symbol to that. This one never changes, and is one array, numbered breadth-first.
 * Siblings are adjacent, so a child is `first` plus the count of smaller siblings; and at one
 * depth, nodes are in alphabetical order.
 */

#define NODE_SYMBOLS ((UINT32_C(1) << SYMBOLS) - 1)
#define NODE_INSIDE_LETTER (UINT32_C(1) << 30) /* part of the way through a code */
#define NODE_WORD (UINT32_C(1) << 31)

enum { TRIE_ROOT = 0, TRIE_NODES_MAX = 1 << (32 - SYMBOL_BITS) };

struct node {
	uint32_t children; /* a bit for each symbol, and the NODE_ flags */
	uint32_t first;    /* its first child */
};

struct trie {
	struct node *nodes;
	/*
	 * For each node, parent << SYMBOL_BITS | symbol. It is kept apart, as no search reads it.
	 */
	uint32_t *parents;
	uint32_t size; /* in nodes */
	uint32_t words;
	struct alphabet alphabet;
};

struct symbols {
	const uint8_t *each;
	uint32_t count;
};

/*
 * Builds a trie. The words must be folded UTF-8, sorted, and all different. Unless `ends` is NULL,
 * it gets the node of each word.
 */
bool trie_build(
    struct trie *trie, const char *const *words, size_t count, uint32_t *ends, struct work *work);
void trie_free(struct trie *trie);
size_t trie_bytes(const struct trie *trie);

/* The node that the letters lead to; or TRIE_ROOT, if no word begins so. */
uint32_t trie_follow(const struct trie *trie, const struct word *letters);

/* The node at which the word ends; or TRIE_ROOT, if it is no word of the trie. */
uint32_t trie_find(const struct trie *trie, const struct word *word);

/* The same for folded UTF-8. */
uint32_t trie_find_text(const struct trie *trie, struct text folded);

/* How many letters lead to a node. */
uint32_t trie_length(const struct trie *trie, uint32_t node);

/* The symbols that lead to a node, in a buffer of WORD_SYMBOLS_MAX. */
struct symbols trie_symbols(const struct trie *trie, uint32_t node, uint8_t *buffer);

/* The letters that lead to a node. */
void trie_spell(const struct trie *trie, uint32_t node, struct word *word);

/* The child for a symbol. The node must have it. */
ALWAYS_INLINE uint32_t
node_child(struct node node, uint32_t symbol)
{
	return node.first + bits_rank(node.children, symbol);
}

ALWAYS_INLINE uint32_t
trie_parent(const struct trie *trie, uint32_t node)
{
	return trie->parents[node] >> SYMBOL_BITS;
}

ALWAYS_INLINE uint8_t
trie_symbol(const struct trie *trie, uint32_t node)
{
	return (uint8_t)(trie->parents[node] & (bit32(SYMBOL_BITS) - 1));
}

/* ---- Spelling many words at once ---- */

/*
 * Spells many words of one length, in a small alphabet. A word's letters are first found as their
 * indexes in the alphabet, a byte each.
 */

/* Writes `length` indexes for each node, with nothing between. It overwrites the nodes. */
void trie_spell_many(
    const struct trie *trie, uint32_t *nodes, size_t count, size_t length, uint8_t *indexes);

/* Writes indexes as UTF-8, and returns the end of the text. It may write three bytes past that. */
ALWAYS_INLINE char *
alphabet_write_indexes(
    const struct alphabet *alphabet, const uint8_t *indexes, size_t count, char *out)
{
	for (size_t i = 0; i < count; i++) {
		const struct letter_bytes bytes = alphabet->utf8[indexes[i]];
		memcpy(out, bytes.each, sizeof(bytes.each));
		out += bytes.count;
	}
	return out;
}

/* A word's head is its first few letters, as a number that sorts as the word does. */
ALWAYS_INLINE uint32_t
alphabet_sort_key(const struct alphabet *alphabet, const uint8_t *indexes, size_t count)
{
	const uint32_t bits = 32 - (uint32_t)__builtin_clz(alphabet->count);
	uint32_t head = 0;

	for (size_t i = count; i-- > 0;)
		head = head >> bits | (indexes[i] + 1U) << (32 - bits);
	return head;
}

#endif
