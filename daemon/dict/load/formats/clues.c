#include "dict/load/formats/clues.h"

#include <stdlib.h>

#include "proto/files/decode.h"

enum { PHRASE_WORDS_MAX = 4 };

bool
lines_next(struct lines *lines, struct text *line)
{
	while (text_line(&lines->rest, line)) {
		lines->number++;
		*line = decode_trim(*line);
		if (!decode_is_remark(*line))
			return true;
	}
	return false;
}

bool
clue_is_number(struct text text)
{
	bool digits = false;

	while (text.length > 0) {
		const int32_t rune = text_rune(&text);
		const bool may_group = rune == 0xA0 || rune == 0x2009 || rune == 0x202F ||
		    rune == '\'' || rune == U'’';
		if (ascii_is_digit((uint32_t)rune))
			digits = true;
		else if ((rune >= 0x80 || !text_has(TEXT("+-.,%() "), (char)rune)) &&
		    !(digits && (may_group || rune == 'e' || rune == 'E')))
			return false;
	}
	return digits;
}

bool
clue_is_tag(struct text text)
{
	static const char *const tags[] = { "noun", "verb", "adj", "adv", "adjective", "adverb",
		"vt", "vi", "pron", "pronoun", "prep", "preposition", "conj", "conjunction",
		"interj" };

	return text.length == 1 || text_choice(text, tags, COUNT_OF(tags)) >= 0;
}

bool
clue_is_phrase(const struct wordlist *list, struct text text)
{
	struct folding joining = list->folding;
	struct text rest = text, token = text;
	size_t words = 0;
	struct word word;

	while (words <= PHRASE_WORDS_MAX && text_token(&rest, &token))
		words++;
	joining.join = true;
	return words <= PHRASE_WORDS_MAX && (words == 1 || !clue_is_tag(token)) &&
	    fold_word(joining, decode_trim(text), &word) == FOLD_OK;
}

enum naming
clue_names_words(struct text name)
{
	static const char *const words[] = { "word", "words", "headword", "wordform", "entry",
		"term", "spelling", "ortho", "mot", "mots", "wort", "palabra", "palavra", "parola",
		"woord", "ord", "słowo", "Słowo", "слово", "Слово" };
	static const char *const lemmas[] = { "lemma", "lemme", "lema" };

	name = decode_trim(name);
	if (text_choice(name, words, COUNT_OF(words)) >= 0)
		return NAMES_WORDS;
	return text_choice(name, lemmas, COUNT_OF(lemmas)) >= 0 ? NAMES_LEMMAS : NAMES_NO_WORDS;
}

bool
clue_names_definitions(struct text name)
{
	static const char *const names[] = { "definition", "definitions", "def", "defs", "meaning",
		"meanings", "description", "gloss", "glosses", "clue", "sense", "senses",
		"translation", "définition", "Définition", "definición", "Definición",
		"definizione", "bedeutung" };

	return text_choice(name, names, COUNT_OF(names)) >= 0;
}

bool
clue_names_counts(struct text name)
{
	for (; name.length >= 4; name = text_after(name, 1))
		if (text_is(text_first(name, 4), "freq") ||
		    (name.length > 4 && text_is(text_first(name, 5), "count")))
			return true;
	return false;
}

bool
clue_names_other_numbers(struct text name)
{
	static const char *const names[] = { "id", "length", "len", "letters", "syllables",
		"points" };

	return text_choice(name, names, COUNT_OF(names)) >= 0;
}

bool
clue_names_notes(struct text name)
{
	static const char *const names[] = { "definition", "meaning", "description", "gloss",
		"clue", "count", "frequency", "freq", "rank", "score", "points", "pos", "type",
		"category", "id", "notes", "translation" };

	return text_choice(name, names, COUNT_OF(names)) >= 0;
}

size_t
clue_count_distinct(struct text *texts, size_t count)
{
	size_t distinct = count > 0;

	qsort(texts, count, sizeof(*texts), text_compare_at);
	for (size_t i = 1; i < count; i++)
		distinct += !text_equal(texts[i - 1], texts[i]);
	return distinct;
}
