#include "dict/load/format_clues.h"

#include <stdlib.h>

#include "proto/files/decode.h"

bool
format_is_word(const struct wordlist *list, struct text text)
{
	struct word word;

	return fold_word(list->folding, decode_trim(text), &word) == FOLD_OK;
}

bool
format_is_number(struct text text)
{
	bool digits = false;

	for (size_t i = 0; i < text.length; i++)
		if (ascii_is_digit(text_byte(text, i)))
			digits = true;
		else if (!text_has(TEXT("+-.,%() "), text.at[i]) &&
		    !(digits && text_has(TEXT("eE"), text.at[i])))
			return false;
	return digits;
}

bool
format_names_words(struct text name)
{
	static const char *const names[] = { "word", "words", "headword", "entry", "term", "lemma",
		"spelling", "mot", "mots", "wort", "palabra", "palavra", "parola", "woord", "ord",
		"słowo", "Słowo", "слово", "Слово" };

	return text_choice(decode_trim(name), names, COUNT_OF(names)) >= 0;
}

bool
format_names_notes(struct text name)
{
	static const char *const names[] = { "definition", "meaning", "description", "gloss",
		"clue", "count", "frequency", "freq", "rank", "score", "points", "pos", "type",
		"category", "id", "notes", "translation" };

	return text_choice(name, names, COUNT_OF(names)) >= 0;
}

size_t
format_count_distinct(struct text *texts, size_t count)
{
	size_t distinct = count > 0;

	qsort(texts, count, sizeof(*texts), text_compare_at);
	for (size_t i = 1; i < count; i++)
		distinct += !text_equal(texts[i - 1], texts[i]);
	return distinct;
}

/* Lines from all over the file: the start of a sorted list is not typical of it. */
void
sample_take(struct sample *sample, struct text text)
{
	const size_t stride = text.length / SAMPLE_MAX;
	struct text line;

	sample->count = 0;
	while (sample->count < SAMPLE_MAX && decode_next_line(&text, &line)) {
		sample->lines[sample->count++] = line;
		/* On by a stride, and back to the start of that line. */
		size_t gap = stride > line.length ? stride - line.length : 0;
		gap = gap < text.length ? gap : text.length;
		while (gap > 0 && text.at[gap - 1] != '\n' && text.at[gap - 1] != '\r')
			gap--;
		text = text_after(text, gap);
	}
}
