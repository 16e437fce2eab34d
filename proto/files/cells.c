#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "proto/files/reading.h"

enum { HEADING_BYTES_MAX = 120, NUMBER_DIGITS_MAX = 64, FULLWIDTH_ZERO = 0xFF10 };

/* In small letters, without accents, and with a space on both sides of each. */
static const char *const headings[] = {
	[HEADING_UNKNOWN] = " of in per part my ",
	[HEADING_TEXT] =
	    " name names key answer answers english spanish french german italian dutch portuguese"
	    " russian chinese japanese latin deutsch englisch espanol ingles francais anglais ",
	[HEADING_LEMMAS] = " lemma lemmas lemme lema ",
	[HEADING_WORDS] =
	    " word words headword wordform wordlist entry term terms spelling vocabulary vocab token"
	    " ngram ortho mot mots wort worter wortform begriff palabra palabras palavra parola woord"
	    " ord sana słowo slovo szo kelime слово слова λεξη ",
	[HEADING_DEFINITIONS] =
	    " definition definitions def defs meaning meanings description gloss glosses clue clues"
	    " hint sense senses translation definicion definizione definicao definitie definicja"
	    " significado significato bedeutung betekenis hinweis ubersetzung traduccion traduction"
	    " indice pista значение определение перевод ",
	[HEADING_COUNTS] =
	    " count counts freq frequency frequencies freqcount wordcount occurrences uses hits zipf"
	    " haufigkeit anzahl frequenz frequence frecuencia frequenza frequencia frequentie aantal"
	    " frekvens frekvence antal czestosc liczba частота ",
	[HEADING_OTHER] =
	    " id no nr index length len letter letters syllable syllables points score pos speech type"
	    " class category topic theme tag tags level cefr grade band difficulty year date age week"
	    " unit lesson page note notes remarks comment comments reason example examples sentence"
	    " synonyms phon phonetic ipa pronunciation language country gender title source version"
	    " status license wortart lange nivel niveau ",
	[HEADING_RANKS] =
	    " rank ranks ranking position order rang rango platz posicion posizione rangorde ранг ",
};

/* The last kind that any of its words has. It counts those that no header has. */
static enum heading
look_up_heading(struct text cell, size_t *unknown)
{
	enum heading best = HEADING_UNKNOWN;
	uint8_t *plain = NULL;
	char spaced[4 * HEADING_BYTES_MAX];
	struct text word;

	*unknown = 1;
	if (cell.length == 0 || cell.length > HEADING_BYTES_MAX ||
	    utf8proc_map((const uint8_t *)cell.at, (utf8proc_ssize_t)cell.length, &plain,
	        UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK) < 0)
		return best;
	for (uint8_t *at = plain; *at != '\0'; at++)
		*at = *at >= 0x80 || ascii_is_letter(*at) ? *at : ' ';
	*unknown = 0;
	for (struct text rest = text_of((char *)plain); text_token(&rest, &word);) {
		enum heading kind = HEADING_UNKNOWN;
		snprintf(spaced, sizeof(spaced), " %.*s ", TEXT_ARGS(word));
		while (kind <= HEADING_RANKS && strstr(headings[kind], spaced) == NULL)
			kind++;
		*unknown += kind > HEADING_RANKS;
		best = kind <= HEADING_RANKS && kind > best ? kind : best;
	}
	free(plain);
	return best;
}

enum heading
cell_heading(struct text cell)
{
	size_t unknown;

	return text_is(cell, "#") ? HEADING_OTHER : look_up_heading(cell, &unknown);
}

bool
cell_is_heading(struct text cell)
{
	size_t unknown;

	return text_is(cell, "#") ||
	    (look_up_heading(cell, &unknown) != HEADING_UNKNOWN && unknown == 0);
}

static utf8proc_category_t
take_category(struct text *rest)
{
	return rest->length > 0 ? utf8proc_category(text_rune(rest)) : UTF8PROC_CATEGORY_CN;
}

enum letter_case
cell_case(struct text cell)
{
	const utf8proc_category_t first = take_category(&cell);

	if (first != UTF8PROC_CATEGORY_LU)
		return first == UTF8PROC_CATEGORY_LL ? CASE_SMALL : CASE_NONE;
	return take_category(&cell) == UTF8PROC_CATEGORY_LL ? CASE_CAPITALISED : CASE_CAPITALS;
}

bool
cell_is_word(struct text cell)
{
	for (size_t i = 0; i < cell.length; i++)
		if (text_byte(cell, i) <= ' ' || ascii_is_digit(text_byte(cell, i)))
			return false;
	if (cell.length > 0 && ascii_is_letter(text_byte(cell, 0)))
		return true;
	const utf8proc_category_t first = take_category(&cell);
	return first >= UTF8PROC_CATEGORY_LU && first <= UTF8PROC_CATEGORY_LO;
}

bool
cell_is_sentence(struct text cell)
{
	static const char *const articles[] = { "a", "an", "to" };
	struct text first, next;

	if (!text_token(&cell, &first) || !text_token(&cell, &next))
		return false;
	return cell.length > 0 || text_choice(first, articles, COUNT_OF(articles)) >= 0;
}

bool
cell_is_tag(struct text cell)
{
	static const char *const tags[] = { "noun", "verb", "adj", "adv", "adjective", "adverb",
		"vt", "vi", "pron", "pronoun", "prep", "preposition", "conj", "conjunction", "det",
		"interj", "true", "false", "yes", "no" };

	text_drop_end(&cell, ".");
	return cell.length == 1 || text_choice(cell, tags, COUNT_OF(tags)) >= 0;
}

/* The digit, in either width; or -1. */
static int
digit_of(int32_t rune)
{
	const int32_t zero = rune >= FULLWIDTH_ZERO ? FULLWIDTH_ZERO : '0';

	return rune >= zero && rune <= zero + 9 ? rune - zero : -1;
}

bool
cell_is_number(struct text cell)
{
	bool has_digits = false;

	if (cell.length > 0 && ascii_is_letter(text_byte(cell, 0)))
		return false;
	while (cell.length > 0) {
		const int32_t rune = text_rune(&cell);
		const bool is_sign = rune < 0x80 && text_has(TEXT("+-.,%"), (char)rune);
		const bool goes_inside = rune == ' ' || rune == 0xA0 || rune == 0x2009 ||
		    rune == 0x202F || rune == '\'' || rune == U'’' || rune == 'e' || rune == 'E';
		if (digit_of(rune) >= 0)
			has_digits = true;
		else if (!is_sign && !(has_digits && goes_inside && cell.length > 0))
			return false;
	}
	return has_digits;
}

bool
cell_is_no_number(struct text cell)
{
	static const char *const blanks[] = { "", "-", "–", "?", "n/a", "#n/a", "na", "nan", "null",
		"none", "unknown" };

	return text_choice(cell, blanks, COUNT_OF(blanks)) >= 0;
}

/* A mark of thousands has one to three digits before it, but not a lone 0, and three after it. */
char
cell_decimal_mark(struct text cell)
{
	for (size_t at = 0, before = 0; at < cell.length; at++) {
		size_t after = 0;
		if (ascii_is_digit(text_byte(cell, at))) {
			before++;
			continue;
		}
		while (
		    at + after + 1 < cell.length && ascii_is_digit(text_byte(cell, at + after + 1)))
			after++;
		const bool parts_thousands = after == 3 && before >= 1 && before <= 3 &&
		    (before > 1 || cell.at[at - 1] != '0');
		const bool has_exponent = at + after + 1 < cell.length &&
		    ascii_is_letter(text_byte(cell, at + after + 1));
		if (text_has(TEXT(".,"), cell.at[at]) && (!parts_thousands || has_exponent))
			return cell.at[at];
		before = 0;
	}
	return '\0';
}

double
cell_number(struct text cell, char decimal_mark)
{
	char plain[NUMBER_DIGITS_MAX + 1];
	size_t length = 0;
	uint64_t whole;

	if (text_number(cell, 0, UINT64_MAX, &whole))
		return (double)whole;
	while (cell.length > 0 && length < NUMBER_DIGITS_MAX) {
		const int32_t rune = text_rune(&cell);
		if (digit_of(rune) >= 0)
			plain[length++] = (char)('0' + digit_of(rune));
		else if (rune == decimal_mark)
			plain[length++] = '.';
		else if (rune < 0x80 && text_has(TEXT("+-eE"), (char)rune))
			plain[length++] = (char)rune;
	}
	plain[length] = '\0';
	return strtod(plain, NULL);
}

bool
reading_ask(const struct reading *reading, size_t line, const char *mend, const char *cause, ...)
{
	const enum list_use use = reading->reader->use;
	const bool is_about_counts = strstr(mend, "counts=") != NULL;
	char text[sizeof(reading->error->text) / 2];
	va_list arguments;

	va_start(arguments, cause);
	vsnprintf(text, sizeof(text), cause, arguments);
	va_end(arguments);
	if (use == LIST_BLOCKED || use == LIST_PLAYED)
		mend = "put one word on each line";
	else if (use == LIST_DEFINITIONS || (use == LIST_RANKS && !is_about_counts))
		mend =
		    "make it a table with tabs, below a header of word and count, or word and definition";
	return FAIL(reading->error, ERROR_USAGE, "%s %zu: %s; %s",
	    reading->is_json ? "item" : "line", line, text, mend);
}
