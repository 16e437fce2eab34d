/* What the steps of the list reader share: how to ask the user, and what a cell looks like. */
#include "proto/files/reading.h"

#include <sys/param.h>

#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

enum {
	HEADING_BYTES_MAX = 120,
	NUMBER_DIGITS_MAX = 64,
	FULLWIDTH_ZERO = 0xFF10,
	ENOUGH_WORDS = 64
};

bool
reading_ask(const struct reading *reading, size_t line, const char *advice, const char *cause, ...)
{
	const enum list_use use = reading->use;
	const bool is_about_counts = strstr(advice, "counts=") != NULL;
	char text[sizeof(reading->error->text) / 2];
	va_list arguments;

	va_start(arguments, cause);
	vsnprintf(text, sizeof(text), cause, arguments);
	va_end(arguments);
	if (use == LIST_BLOCKED || use == LIST_PLAYED)
		advice = "put one word on each line";
	else if (use == LIST_DEFINITIONS || (use == LIST_RANKS && !is_about_counts))
		advice =
		    "make it a table with tabs, below a header of word and count, or word and definition";
	return FAIL(reading->error, ERROR_USAGE, "%s %zu: %s; %s",
	    reading->is_json ? "item" : "line", line, text, advice);
}

/* ---- The names of columns ---- */

/* The words of headers: in small letters, without accents, and with a space on both sides. */
static const char *const heading_words[HEADINGS] = {
	[HEADING_UNKNOWN] = " of in per part my ",
	[HEADING_TEXT] =
	    " name names key answer answers english spanish french german italian dutch portuguese"
	    " russian chinese japanese latin deutsch englisch espanol ingles francais anglais ",
	[HEADING_LEMMAS] = " lemma lemmas lemme lema ",
	[HEADING_WORDS] =
	    " word words headword wordform wordlist entry term terms spelling vocabulary vocab"
	    " token ngram ortho mot mots wort worter wortform begriff palabra palabras palavra"
	    " parola woord ord sana słowo slovo szo kelime слово слова λεξη ",
	[HEADING_DEFINITIONS] =
	    " definition definitions def defs meaning meanings description gloss glosses clue clues"
	    " hint sense senses translation definicion definizione definicao definitie definicja"
	    " significado significato bedeutung betekenis hinweis ubersetzung traduccion traduction"
	    " indice pista значение определение перевод ",
	[HEADING_COUNTS] =
	    " count counts freq frequency frequencies freqcount wordcount occurrences uses hits"
	    " zipf haufigkeit anzahl frequenz frequence frecuencia frequenza frequencia"
	    " frequentie aantal frekvens frekvence antal czestosc liczba частота ",
	[HEADING_OTHER] =
	    " id no nr index length len letter letters syllable syllables points score pos"
	    " speech type class category topic theme tag tags level cefr grade band difficulty"
	    " year date age week unit lesson page note notes remarks comment comments reason"
	    " example examples sentence synonyms phon phonetic ipa pronunciation language"
	    " country gender title source version status license wortart lange nivel niveau ",
	[HEADING_RANKS] =
	    " rank ranks ranking position order rang rango platz posicion posizione rangorde ранг ",
};

/* Also says whether every word of the cell is in the table above. */
static enum heading
look_up_heading(struct text cell, bool *knows_all)
{
	enum heading best = HEADING_UNKNOWN;
	uint8_t *plain = NULL;
	char spaced[4 * HEADING_BYTES_MAX];
	struct text word;

	*knows_all = true;
	if (text_is(cell, "#"))
		return HEADING_OTHER;
	if (cell.length == 0 || cell.length > HEADING_BYTES_MAX)
		return HEADING_UNKNOWN;
	if (utf8proc_map((const uint8_t *)cell.at, (utf8proc_ssize_t)cell.length, &plain,
	        UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK) < 0)
		return HEADING_UNKNOWN;
	for (uint8_t *at = plain; *at != '\0'; at++)
		if (*at < 0x80 && !ascii_is_letter(*at))
			*at = ' ';
	for (struct text rest = text_of((char *)plain); text_token(&rest, &word);) {
		enum heading kind = HEADING_UNKNOWN;
		snprintf(spaced, sizeof(spaced), " %.*s ", TEXT_ARGS(word));
		while (kind < HEADINGS && strstr(heading_words[kind], spaced) == NULL)
			kind++;
		if (kind == HEADINGS)
			*knows_all = false;
		else
			best = MAX(best, kind);
	}
	free(plain);
	return best;
}

enum heading
cell_heading(struct text cell)
{
	bool knows_all;

	return look_up_heading(cell, &knows_all);
}

bool
cell_is_heading(struct text cell)
{
	bool knows_all;
	const enum heading heading = look_up_heading(cell, &knows_all);

	return heading != HEADING_UNKNOWN && knows_all;
}

/* ---- Words ---- */

/* Takes a character, and gives its Unicode category: LU is a capital, and LL a small letter. */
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

	if (!text_token(&cell, &first))
		return false;
	if (!text_token(&cell, &next))
		return false;
	return cell.length > 0 || text_choice(first, articles, COUNT_OF(articles)) >= 0;
}

static bool
cell_is_tag(struct text cell)
{
	static const char *const tags[] = { "noun", "verb", "adj", "adv", "adjective", "adverb",
		"vt", "vi", "pron", "pronoun", "prep", "preposition", "conj", "conjunction", "det",
		"interj", "true", "false", "yes", "no" };

	text_drop_end(&cell, ".");
	return cell.length == 1 || text_choice(cell, tags, COUNT_OF(tags)) >= 0;
}

struct text
cell_bare(struct text cell, enum list_use use)
{
	line_skip_bullet(&cell);
	const bool opens_quote = cell.length > 2 && text_has(TEXT("\"'"), cell.at[0]);
	if (opens_quote && cell.at[cell.length - 1] == cell.at[0])
		cell = (struct text){ cell.at + 1, cell.length - 2 };
	struct text word = cell;
	while (word.length > 0 && text_has(TEXT("%!+^&=#$~<:"), word.at[word.length - 1]))
		word.length--;
	/* "C++" is not the word C. */
	return word.length > 1 && use != LIST_PLAYED ? word : cell;
}

/* ---- Numbers ---- */

/* The value of a digit, which may be a full-width one as in Japanese; or -1. */
static int
digit_of(int32_t rune)
{
	const int32_t zero = rune >= FULLWIDTH_ZERO ? FULLWIDTH_ZERO : '0';

	return rune >= zero && rune <= zero + 9 ? rune - zero : -1;
}

static bool
is_among(int32_t rune, struct text ascii)
{
	return rune < 0x80 && text_has(ascii, (char)rune);
}

/* The E of an exponent, and the spaces and apostrophes that separate thousands. */
static bool
may_be_inside_number(int32_t rune)
{
	const bool is_no_break_or_thin_space = rune == 0xA0 || rune == 0x2009 || rune == 0x202F;

	return is_no_break_or_thin_space || rune == U'’' || is_among(rune, TEXT(" 'eE"));
}

bool
cell_is_number(struct text cell)
{
	bool has_digits = false;

	if (cell.length > 0 && ascii_is_letter(text_byte(cell, 0)))
		return false;
	while (cell.length > 0) {
		const int32_t rune = text_rune(&cell);
		const bool is_inside = has_digits && cell.length > 0;
		if (digit_of(rune) >= 0)
			has_digits = true;
		else if (is_inside && may_be_inside_number(rune))
			continue;
		else if (!is_among(rune, TEXT("+-.,%")))
			return false;
	}
	return has_digits;
}

bool
cell_is_missing_number(struct text cell)
{
	static const char *const blanks[] = { "", "-", "–", "?", "n/a", "#n/a", "na", "nan", "null",
		"none", "unknown" };

	return text_choice(cell, blanks, COUNT_OF(blanks)) >= 0;
}

/* It could if one to three digits come before it, but not a lone 0, and just three after it. */
static bool
could_separate_thousands(struct text before, struct text rest)
{
	const size_t digits = text_span_digits(rest);
	const bool has_exponent = digits < rest.length && ascii_is_letter(text_byte(rest, digits));
	const bool follows_group =
	    before.length >= 1 && before.length <= 3 && !text_is(before, "0");

	return follows_group && digits == 3 && !has_exponent;
}

/* The first comma or dot of a number that cannot be separating thousands; or NUL. */
static char
find_decimal_mark(struct text number)
{
	for (;;) {
		const struct text digits = text_first(number, text_span_digits(number));
		if (digits.length == number.length)
			return '\0';
		const char mark = number.at[digits.length];
		number = text_after(number, digits.length + 1);
		if (text_has(TEXT(".,"), mark) && !could_separate_thousands(digits, number))
			return mark;
	}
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
		else if (is_among(rune, TEXT("+-eE")))
			plain[length++] = (char)rune;
	}
	plain[length] = '\0';
	return strtod(plain, NULL);
}

/* ---- Whole columns ---- */

struct column
column_survey(const struct sheet *sheet, size_t column, size_t from, size_t to)
{
	struct column found = { 0 };
	struct text above = TEXT("");

	for (size_t row = from; row < MIN(to, sheet->count); row++) {
		const struct text whole = sheet_cell(sheet, row, column);
		struct text cell = whole;
		line_skip_bullet(&cell);
		if (cell.length == 0)
			continue;
		found.filled++;
		found.repeats += text_equal(cell, above);
		above = cell;
		if (cell_is_number(cell)) {
			found.numbers++;
			if (found.decimal_mark == '\0')
				found.decimal_mark = find_decimal_mark(whole);
			continue;
		}
		/* Looking for missing numbers and tags is slow, so it stops after many words. */
		found.missing_numbers += found.words < ENOUGH_WORDS && cell_is_missing_number(cell);
		if (!cell_is_word(cell))
			found.sentences += cell_is_sentence(cell);
		else if (found.words < ENOUGH_WORDS + found.tags && cell_is_tag(cell))
			found.tags++;
		else
			found.words++;
	}
	return found;
}

bool
column_is_numbers(struct column column)
{
	return column.numbers > 0 && 2 * column.numbers + column.missing_numbers >= column.filled;
}

size_t
column_named(const struct sheet *sheet, size_t row, const char *name)
{
	for (size_t column = 0; column < sheet_row(sheet, row).width; column++)
		if (text_is(sheet_cell(sheet, row, column), name))
			return column;
	return NOT_FOUND;
}
