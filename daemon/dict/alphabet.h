/*
 * The letters of a set of words, and how a trie spells them. A symbol is one of the 27 ways in
 * which a trie's node can branch, and a letter's code is its symbols: one, unless there are more
 * letters than that, when the rarer ones take several. No code begins another, and codes sort as
 * their letters do.
 */
#ifndef DICT_ALPHABET_H
#define DICT_ALPHABET_H

#include "dict/word.h"

enum {
	SYMBOLS = 27, /* three, seven or nine table look-ups cover a set of them */
	SYMBOL_BITS = 5,
	CODE_SYMBOLS_MAX = 5,
	CODE_LENGTH_BITS = 3,
	SMALL_ALPHABET_MAX = 127,
	WORD_SYMBOLS_MAX = WORD_LETTERS_MAX * CODE_SYMBOLS_MAX,
};

/* A letter's symbols, the first one highest, above their count. Zero for a letter in no word. */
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

bool alphabet_build(
    struct alphabet *alphabet, const char *const *words, size_t count, struct work *work);

/* The second half of that, for one that has its letters and their uses, and all else zero. */
void alphabet_assign_codes(struct alphabet *alphabet);
void alphabet_free(struct alphabet *alphabet);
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
	return &alphabet
	            ->letters[alphabet->first_with[symbols[0]] + (symbols[count > 1] & -is_shared)];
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

#endif
