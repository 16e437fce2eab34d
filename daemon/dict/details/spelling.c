#include "dict/details/spelling.h"

#include <utf8proc.h>

static letter_t
small_of(struct folding folding, letter_t letter, bool is_last)
{
	if (folding.language->dotted_i && (letter == 'I' || letter == U'İ'))
		return letter == 'I' ? U'ı' : 'i';
	if (letter < 0x80)
		return letter | 0x20;
	return letter == U'Σ' && is_last ? U'ς' : (letter_t)utf8proc_tolower((int32_t)letter);
}

struct text
spelling_plain(
    struct folding folding, const struct word *word, enum spelling_case wanted, char *buffer)
{
	letter_t letters[WORD_LETTERS_MAX];

	if (wanted == SPELT_CAPITAL)
		return word_spell(word, buffer);
	for (uint32_t i = 0; i < word->length; i++)
		letters[i] = small_of(folding, word->letters[i], i + 1 == word->length);
	return (
	    struct text){ buffer, (size_t)(letters_write(buffer, letters, word->length) - buffer) };
}

enum spelling_case
spelling_case_of(struct folding folding, const struct word *word, struct text text)
{
	char bytes[WORD_BYTES_MAX];

	if (text_equal(text, spelling_plain(folding, word, SPELT_SMALL, bytes)))
		return SPELT_SMALL;
	return text_equal(text, word_spell(word, bytes)) ? SPELT_CAPITAL : SPELT_OTHERWISE;
}
