#include "dict/word.h"

#include <utf8proc.h>

char *
letters_write(char *out, const letter_t *letters, size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (letters[i] < 0x80)
			*out++ = (char)letters[i];
		else
			out += utf8proc_encode_char((int32_t)letters[i], (uint8_t *)out);
	return out;
}

struct text
word_spell(const struct word *word, char *buffer)
{
	const char *end = letters_write(buffer, word->letters, word->length);

	return (struct text){ buffer, (size_t)(end - buffer) };
}

bool
word_keep(const struct word *word, struct text *text, struct work *work)
{
	char bytes[WORD_BYTES_MAX];
	const struct text spelt = word_spell(word, bytes);
	char *copy = WORK_NEW(work, char, spelt.length);

	if (copy == NULL)
		return false;
	*text = (struct text){ memcpy(copy, spelt.at, spelt.length), spelt.length };
	return true;
}

void
word_read(struct word *word, struct text folded)
{
	for (word->length = 0; folded.length > 0;)
		word->letters[word->length++] = (letter_t)text_rune(&folded);
}
