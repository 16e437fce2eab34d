#include "dict/fold.h"

#include <utf8proc.h>

enum {
	FIRST_COMBINING = 0x300, /* text below this is the same in every normal form */
	RUNES_MAX = 4 * WORD_LETTERS_MAX,
	DECOMPOSITION_MAX = 20,
	CAPITAL_DOTTED_I = 0x130,
	CAPITAL_SHARP_S = 0x1E9E,
};

struct spelling {
	letter_t letter;
	char plain[3];
};

/* Latin capitals that Unicode does not take apart, though readers do. */
static const struct spelling undecomposed[] = {
	{ U'Æ', "AE" },
	{ U'Œ', "OE" },
	{ U'Ø', "O" },
	{ U'Ł', "L" },
	{ U'Ŀ', "L" },
	{ U'Đ', "D" },
	{ U'Ħ', "H" },
	{ U'Ŧ', "T" },
	{ CAPITAL_SHARP_S, "SS" },
};

static const struct spelling umlauts[] = { { U'Ä', "AE" }, { U'Ö', "OE" }, { U'Ü', "UE" } };

/* Kaf, mem, nun, pe and tsadi: each is followed in Unicode by its plain form. */
static bool
is_hebrew_final(letter_t c)
{
	return c == 0x5DA || c == 0x5DD || c == 0x5DF || c == 0x5E3 || c == 0x5E5;
}

static bool
is_mark(letter_t c)
{
	const utf8proc_category_t kind = utf8proc_category((int32_t)c);

	return kind == UTF8PROC_CATEGORY_MN || kind == UTF8PROC_CATEGORY_MC;
}

/* Unicode also calls ordinal signs, some apostrophes and invisible fillers letters. */
static bool
is_letter(letter_t c)
{
	const utf8proc_property_t *property = utf8proc_get_property((int32_t)c);

	if (c == U'ª' || c == U'º' || (c >= 0x2B0 && c < FIRST_COMBINING) || property->ignorable)
		return false;
	return property->category >= UTF8PROC_CATEGORY_LU &&
	    property->category <= UTF8PROC_CATEGORY_LO;
}

bool
letter_combines(letter_t c)
{
	const bool ends_hangul_syllable = c >= 0x1160 && c <= 0x11FF;

	return c >= FIRST_COMBINING && (ends_hangul_syllable || is_mark(c));
}

bool
letter_is_folded(letter_t c)
{
	return c <= 0x10FFFF && !ascii_is_lower(c) && (is_letter(c) || is_mark(c));
}

static enum script
script_of(letter_t c)
{
	if (c < 0x2B0 || (c >= 0x1E00 && c < 0x1F00) || (c >= 0xFB00 && c <= 0xFB06) ||
	    (c >= 0xFF21 && c <= 0xFF5A))
		return SCRIPT_LATIN;
	if ((c >= 0x370 && c < 0x400) || (c >= 0x1F00 && c < 0x2000))
		return SCRIPT_GREEK;
	if (c >= 0x590 && c < 0x600)
		return SCRIPT_HEBREW;
	/* From Cyrillic to Arabic marks are accents; in the scripts beyond, they are vowels. */
	return c < 0x700 ? SCRIPT_ANY : SCRIPT_NONE;
}

static bool
loses_accents(struct folding folding, letter_t c)
{
	const enum script script = script_of(c), strips = folding.language->strips;

	if (folding.accents != ACCENTS_BY_LANGUAGE)
		return folding.accents == ACCENTS_STRIP && script != SCRIPT_NONE;
	return strips != SCRIPT_NONE && (script == SCRIPT_LATIN || script == strips);
}

static bool
is_own_letter(struct folding folding, letter_t c)
{
	for (struct text own = text_of(folding.language->own_letters); own.length > 0;)
		if (text_rune(&own) == (int32_t)c)
			return folding.accents == ACCENTS_BY_LANGUAGE;
	return false;
}

static letter_t
capital_of(struct folding folding, letter_t c)
{
	if (folding.language->dotted_i && (c == 'i' || c == U'î' || c == U'Î'))
		return c == 'i' || folding.accents != ACCENTS_KEEP ? CAPITAL_DOTTED_I : U'Î';
	if (c < 0x80)
		return ascii_upper(c);
	if (folding.language->strips == SCRIPT_HEBREW && is_hebrew_final(c))
		return c + 1;
	return c == U'ß' ? CAPITAL_SHARP_S : (letter_t)utf8proc_toupper((int32_t)c);
}

/* Goes on counting past the end, so that the caller checks the length once. */
static void
append(struct word *word, letter_t c)
{
	if (word->length < WORD_LETTERS_MAX)
		word->letters[word->length] = c;
	word->length++;
}

static enum fold_result
result_for(const struct word *word)
{
	if (word->length == 0)
		return FOLD_NOT_LETTERS;
	return word->length > WORD_LETTERS_MAX ? FOLD_TOO_LONG : FOLD_OK;
}

static bool
append_spelling(struct word *word, letter_t c, const struct spelling *table, size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (table[i].letter == c) {
			for (const char *plain = table[i].plain; *plain != '\0'; plain++)
				append(word, (letter_t)*plain);
			return true;
		}
	return false;
}

static void
append_stripped(struct word *word, letter_t c)
{
	int32_t parts[DECOMPOSITION_MAX];
	const utf8proc_ssize_t count = utf8proc_decompose_char(
	    (int32_t)c, parts, DECOMPOSITION_MAX, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);

	for (utf8proc_ssize_t i = 0; i < count && i < DECOMPOSITION_MAX; i++) {
		const letter_t part = (letter_t)utf8proc_toupper(parts[i]);
		if (is_letter(part) &&
		    !append_spelling(word, part, undecomposed, COUNT_OF(undecomposed)))
			append(word, part);
	}
}

static void
append_folded(struct folding folding, struct word *word, letter_t c)
{
	const bool german = folding.language->german;

	c = capital_of(folding, c);
	if (german && folding.accents == ACCENTS_BY_LANGUAGE &&
	    append_spelling(word, c, umlauts, COUNT_OF(umlauts)))
		return;
	if (c >= 0x80 &&
	    ((german && c == CAPITAL_SHARP_S) ||
	        (loses_accents(folding, c) && !is_own_letter(folding, c))))
		append_stripped(word, c);
	else
		append(word, c);
}

static bool
is_apostrophe(letter_t c)
{
	return c == '\'' || c == U'’' || c == U'ʼ' || c == U'‘' || c == U'׳';
}

/* What join=yes closes up inside a word. The last are the zero-width non-joiner and joiner. */
static bool
is_joint(letter_t c)
{
	const utf8proc_category_t kind = utf8proc_category((int32_t)c);

	return kind == UTF8PROC_CATEGORY_ZS || kind == UTF8PROC_CATEGORY_PD || c == U'·' ||
	    c == 0xAD || c == 0x200C || c == 0x200D;
}

/* The dot of "col·legi" only says how the two l's sound. It must have a rune on each side. */
static bool
is_catalan_dot(const int32_t *rune)
{
	return *rune == U'·' && (rune[-1] | 0x20) == 'l' && (rune[1] | 0x20) == 'l';
}

/* Why a text of too many code points to compose is no word. */
static enum fold_result
refuse_long(struct text text)
{
	while (text.length > 0) {
		const int32_t rune = text_rune(&text);
		if (rune < 0 || !(is_letter((letter_t)rune) || is_mark((letter_t)rune)))
			return FOLD_NOT_LETTERS;
	}
	return FOLD_TOO_LONG;
}

/* Decodes to composed code points. Gives a negative count for bad UTF-8. */
static utf8proc_ssize_t
compose(struct text text, int32_t *runes)
{
	const utf8proc_option_t options = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
	utf8proc_ssize_t count = 0;
	bool simple = true;

	for (struct text rest = text; rest.length > 0 && simple; count++) {
		if (count == RUNES_MAX)
			return RUNES_MAX + 1;
		runes[count] = text_rune(&rest);
		simple = runes[count] >= 0 && runes[count] < FIRST_COMBINING;
	}
	if (simple)
		return count;
	count = utf8proc_decompose(
	    (const uint8_t *)text.at, (utf8proc_ssize_t)text.length, runes, RUNES_MAX, options);
	return count < 0 || count >= RUNES_MAX ? RUNES_MAX + 1
	                                       : utf8proc_normalize_utf32(runes, count, options);
}

static enum fold_result
fold_once(
    struct folding folding, struct text text, bool is_tile, struct word *word, bool *kept_marks)
{
	int32_t runes[RUNES_MAX];
	const utf8proc_ssize_t count = compose(text, runes);
	letter_t base = 0;

	if (count > RUNES_MAX)
		return refuse_long(text);
	word->length = 0;
	for (utf8proc_ssize_t i = 0; i < count; i++) {
		const letter_t c = (letter_t)runes[i];
		const bool is_inner = base != 0 && (i + 1 < count || c >= 0x200C);
		if (base == 0 && is_tile && folding.language->marks_are_tiles && is_mark(c))
			base = c;
		if (ascii_is_letter(c) || is_letter(c))
			append_folded(folding, word, base = c);
		else if (folding.join && !is_tile &&
		    (is_apostrophe(c) || (is_inner && is_joint(c))))
			continue;
		else if (is_inner && is_catalan_dot(runes + i))
			continue;
		else if (base == 0 || !is_mark(c))
			return FOLD_NOT_LETTERS;
		else if (!loses_accents(folding, base)) {
			append(word, c);
			*kept_marks = true;
		}
	}
	return result_for(word);
}

const struct fold_pair *
fold_table_find(const struct fold_table *table, letter_t letter)
{
	const struct fold_pair *at = table->pairs;

	for (size_t count = table->count; count > 1; count -= count / 2)
		at += at[count / 2].from <= letter ? count / 2 : 0;
	return table->count > 0 && at->from == letter ? at : NULL;
}

static enum fold_result
apply_table(const struct fold_table *table, struct word *word)
{
	letter_t letters[WORD_LETTERS_MAX];
	const uint32_t count = word->length;

	memcpy(letters, word->letters, count * sizeof(*letters));
	word->length = 0;
	for (uint32_t i = 0; i < count; i++) {
		const struct fold_pair *pair = fold_table_find(table, letters[i]);
		for (uint32_t j = 0; j < (pair != NULL ? pair->length : 1); j++)
			append(word, pair != NULL ? pair->to[j] : letters[i]);
	}
	return result_for(word);
}

static enum fold_result
fold_unicode(struct folding folding, struct text text, bool is_tile, struct word *word)
{
	char bytes[WORD_BYTES_MAX];
	bool kept_marks = false;
	enum fold_result result = fold_once(folding, text, is_tile, word, &kept_marks);

	/* A capital may compose with a mark that its small letter could not: i and a dot make İ. */
	if (result == FOLD_OK && kept_marks)
		result = fold_once(folding, word_spell(word, bytes), is_tile, word, &kept_marks);
	return result == FOLD_OK && folding.table != NULL ? apply_table(folding.table, word)
	                                                  : result;
}

bool
fold_a_to_z(struct folding folding, struct text text, char *out)
{
	bool letters =
	    text.length > 0 && text.length <= WORD_LETTERS_MAX && folding_keeps_a_to_z(folding);

	for (size_t i = 0; i < text.length && letters; i++) {
		letters = ascii_is_letter(text_byte(text, i));
		out[i] = (char)(text.at[i] & ~0x20);
	}
	return letters;
}

static enum fold_result
fold(struct folding folding, struct text text, bool is_tile, struct word *word)
{
	char capitals[WORD_LETTERS_MAX];

	if (!fold_a_to_z(folding, text, capitals))
		return fold_unicode(folding, text, is_tile, word);
	for (word->length = 0; word->length < text.length; word->length++)
		word->letters[word->length] = (letter_t)capitals[word->length];
	return FOLD_OK;
}

enum fold_result
fold_word(struct folding folding, struct text text, struct word *word)
{
	return fold(folding, text, false, word);
}

enum fold_result
fold_tile(struct folding folding, struct text text, struct word *word)
{
	return fold(folding, text, true, word);
}

static struct text
write_composed(struct text text, bool hides_spaces, char *buffer)
{
	int32_t runes[RUNES_MAX];
	const utf8proc_ssize_t all = compose(text, runes);
	const size_t count = all <= RUNES_MAX ? (size_t)all : 0;

	for (size_t i = 0; i < count && hides_spaces; i++)
		if (!ascii_is_letter((uint32_t)runes[i]) &&
		    utf8proc_category(runes[i]) == UTF8PROC_CATEGORY_ZS)
			runes[i] = '_';
	return (struct text){ buffer,
		(size_t)(letters_write(buffer, (const letter_t *)runes, count) - buffer) };
}

struct text
fold_compose(struct text text, char *buffer)
{
	return write_composed(text, false, buffer);
}

struct text
fold_spelling(struct text text, char *buffer)
{
	return write_composed(text, true, buffer);
}

struct text
fold_next_character(struct text *rest)
{
	const struct text start = *rest;

	text_rune(rest);
	for (struct text ahead = *rest; ahead.length > 0; *rest = ahead) {
		const int32_t rune = text_rune(&ahead);
		if (rune < 0 || !letter_combines((letter_t)rune))
			break;
	}
	return text_first(start, start.length - rest->length);
}
