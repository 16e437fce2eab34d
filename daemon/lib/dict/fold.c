#include "dict/fold.h"

#include <utf8proc.h>

#include "proto/error.h"

/* ---- Words ---- */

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
word_to_utf8(const struct word *word, char *buffer)
{
	const char *end = letters_write(buffer, word->letters, word->length);

	return (struct text){ buffer, (size_t)(end - buffer) };
}

bool
word_to_utf8_alloc(const struct word *word, struct text *text, struct work *work)
{
	char bytes[WORD_BYTES_MAX];
	const struct text spelt = word_to_utf8(word, bytes);
	char *copy = WORK_NEW(work, char, spelt.length);

	if (copy == NULL)
		return false;
	*text = (struct text){ memcpy(copy, spelt.at, spelt.length), spelt.length };
	return true;
}

void
word_from_utf8(struct word *word, struct text folded)
{
	for (word->length = 0; folded.length > 0;)
		word->letters[word->length++] = (letter_t)text_rune(&folded);
}

/* ---- Languages ---- */

/* A language with no rules of its own: every letter stays. */
#define LISTED(code, debian_files) \
	{ \
		code, debian_files, "", SCRIPT_NONE, .marks_are_tiles = true \
	}
#define PLAIN(code) LISTED(code, "")
#define EIGHT(a, b, c, d, e, f, g, h) \
	PLAIN(a), PLAIN(b), PLAIN(c), PLAIN(d), PLAIN(e), PLAIN(f), PLAIN(g), PLAIN(h)

static const struct language languages[] = {
	{ "en", "american british canadian english", "", .strips = SCRIPT_LATIN },
	{ "en-GB", "", "", .strips = SCRIPT_LATIN },
	{ "en-CA", "", "", .strips = SCRIPT_LATIN },
	{ "en-AU", "", "", .strips = SCRIPT_LATIN },
	{ "fr", "french", "", .strips = SCRIPT_LATIN },
	{ "it", "italian", "", .strips = SCRIPT_LATIN },
	{ "pt", "portuguese brazilian", "", .strips = SCRIPT_LATIN },
	{ "nl", "dutch nederlands", "", .strips = SCRIPT_LATIN },
	{ "es", "spanish", "Ñ", .strips = SCRIPT_LATIN },
	{ "de", "ngerman ogerman german swiss", "", SCRIPT_LATIN, .german = true },
	{ "tr", "turkish", "ÇĞİÖŞÜ", SCRIPT_LATIN, .dotted_i = true },
	{ "el", "greek", "", .strips = SCRIPT_GREEK },
	{ "he", "hebrew", "", .strips = SCRIPT_HEBREW },
	{ "none", "bulgarian esperanto faroese foeroyskt", "", .strips = SCRIPT_NONE },
	{ "pl", "polish", "", .strips = SCRIPT_NONE },
	{ "cs", "czech", "", .strips = SCRIPT_NONE },
	{ "hu", "hungarian", "", .strips = SCRIPT_NONE },
	{ "sv", "swedish svenska", "", SCRIPT_NONE, .debian_is_latin1 = true },
	{ "da", "danish dansk", "", .strips = SCRIPT_NONE },
	{ "no", "norwegian norsk bokmaal bokmål nynorsk", "", SCRIPT_NONE,
	    .debian_is_latin1 = true },
	{ "fi", "finnish", "", .strips = SCRIPT_NONE },
	{ "ru", "russian", "", .strips = SCRIPT_NONE },
	{ "uk", "ukrainian", "", .strips = SCRIPT_NONE },
	{ "ko", "korean", "", .strips = SCRIPT_NONE },
	{ "ja", "japanese", "", .strips = SCRIPT_NONE },
	LISTED("ca", "catalan catala"),
	LISTED("ga", "irish"),
	LISTED("gd", "gaelic"),
	LISTED("gl", "galician"),
	{ "gv", "manx", "", SCRIPT_NONE, .debian_is_latin1 = true, .marks_are_tiles = true },
	{ "az", "", "", SCRIPT_NONE, .dotted_i = true, .marks_are_tiles = true },
	/* The rest of ISO 639-1. */
	EIGHT("aa", "ab", "ae", "af", "ak", "am", "an", "ar"),
	EIGHT("as", "av", "ay", "ba", "be", "bg", "bh", "bi"),
	EIGHT("bm", "bn", "bo", "br", "bs", "ce", "ch", "gn"),
	EIGHT("co", "cr", "cu", "cv", "cy", "dv", "dz", "ee"),
	EIGHT("eo", "et", "eu", "fa", "ff", "fj", "fo", "fy"),
	EIGHT("ho", "hr", "ht", "hy", "hz", "ia", "id", "ie"),
	EIGHT("ig", "ii", "ik", "io", "is", "iu", "jv", "ka"),
	EIGHT("kg", "ki", "kj", "kk", "kl", "km", "kn", "kr"),
	EIGHT("ks", "ku", "kv", "kw", "ky", "la", "lb", "lg"),
	EIGHT("li", "ln", "lo", "lt", "lu", "lv", "mg", "mh"),
	EIGHT("mi", "mk", "ml", "mn", "mr", "ms", "mt", "my"),
	EIGHT("na", "nb", "nd", "ne", "ng", "nn", "nr", "nv"),
	EIGHT("ny", "oc", "oj", "om", "or", "os", "pa", "pi"),
	EIGHT("ps", "qu", "rm", "rn", "ro", "rw", "sa", "sc"),
	EIGHT("sd", "se", "sg", "si", "sk", "sl", "sm", "sn"),
	EIGHT("so", "sq", "sr", "ss", "st", "su", "sw", "ta"),
	EIGHT("te", "tg", "th", "ti", "tk", "tl", "tn", "to"),
	EIGHT("ts", "tt", "tw", "ty", "ug", "ur", "uz", "ve"),
	EIGHT("vi", "vo", "wa", "wo", "xh", "yi", "yo", "za"),
	PLAIN("gu"),
	PLAIN("ha"),
	PLAIN("hi"),
	PLAIN("zh"),
	PLAIN("zu"),
};

const struct language *
language_default(void)
{
	return &languages[0];
}

bool
language_is(const struct language *language, const char *code)
{
	struct text name = text_of(language->name), first;

	text_split(&name, '-', &first);
	return text_is(first, code);
}

const struct language *
language_of_code(struct text code)
{
	for (size_t i = 0; i < COUNT_OF(languages); i++)
		if (text_is(code, languages[i].name))
			return &languages[i];
	return NULL;
}

bool
language_find(struct text name, const struct language **language, struct error *error)
{
	const struct language *found = language_of_code(name);

	if (found == NULL)
		return FAIL(error, ERROR_USAGE,
		    "lang must be a two-letter code of ISO 639-1, such as en or pl; or en-GB, en-CA, en-AU or none; not %s",
		    quote(name).text);
	*language = found;
	return true;
}

const struct language *
language_of_list(struct text name)
{
	struct text stem, file;

	if (!text_split(&name, '-', &stem))
		return NULL;
	for (size_t i = 0; i < COUNT_OF(languages); i++)
		for (struct text rest = text_of(languages[i].debian_files);
		     text_token(&rest, &file);)
			if (text_equal(file, stem))
				return &languages[i];
	return NULL;
}

const struct language *
language_of_hunspell(struct text name)
{
	const struct text code = text_first(name, text_span_until(name, TEXT("_-")));
	const struct text region = text_after(name, code.length);

	/* Languages such as Kurmanji, kmr_Latn, have only a code of three letters. */
	if (code.length == 3 && region.length > 2 && region.at[0] == '_' &&
	    ascii_is_letter(text_byte(region, 1)) && !ascii_is_lower(text_byte(region, 1)))
		return language_of_code(TEXT("none"));
	return code.length == 2 ? language_of_code(code) : NULL;
}

/* ---- Kinds of letter ---- */

enum {
	FIRST_COMBINING = 0x300, /* text below this is the same in every normal form */
	RUNES_MAX = 4 * WORD_LETTERS_MAX,
	DECOMPOSITION_MAX = 20,
	CAPITAL_DOTTED_I = 0x130,
	CAPITAL_SHARP_S = 0x1E9E,
};

/* A letter, and the letters from A to Z that are written for it. */
struct replacement {
	letter_t letter;
	char plain[3];
};

/* Latin capitals that Unicode does not take apart, though readers do. */
static const struct replacement undecomposed[] = {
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

static const struct replacement umlauts[] = { { U'Ä', "AE" }, { U'Ö', "OE" }, { U'Ü', "UE" } };

/* Kaf, mem, nun, pe and tsadi: each is followed in Unicode by its plain form. */
static bool
is_hebrew_final(letter_t c)
{
	return c == 0x5DA || c == 0x5DD || c == 0x5DF || c == 0x5E3 || c == 0x5E5;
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
letter_is_folded(letter_t c)
{
	return c <= 0x10FFFF && !ascii_is_lower(c) && (is_letter(c) || rune_is_mark(c));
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

/* ---- Folding one letter ---- */

static bool
loses_accents(struct folding folding, letter_t c)
{
	const enum script script = script_of(c), strips = folding.language->strips;

	if (folding.accents != ACCENTS_BY_LANGUAGE)
		return folding.accents == ACCENTS_STRIP && script != SCRIPT_NONE;
	return strips != SCRIPT_NONE && (script == SCRIPT_LATIN || script == strips);
}

/* Whether the language counts the accented letter as a letter of its own, as Spanish does Ñ. */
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

/* Appends a letter. It goes on counting past the end, so the length is checked only once. */
static void
append(struct word *word, letter_t c)
{
	if (word->length < WORD_LETTERS_MAX)
		word->letters[word->length] = c;
	word->length++;
}

/* Appends what the table writes for the letter. It returns false if the table lacks the letter. */
static bool
append_replacement(struct word *word, letter_t c, const struct replacement *table, size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (table[i].letter == c) {
			for (const char *plain = table[i].plain; *plain != '\0'; plain++)
				append(word, (letter_t)*plain);
			return true;
		}
	return false;
}

/* Appends a letter without its accents. A ligature becomes several letters. */
static void
append_stripped(struct word *word, letter_t c)
{
	int32_t parts[DECOMPOSITION_MAX];
	const utf8proc_ssize_t count = utf8proc_decompose_char(
	    (int32_t)c, parts, DECOMPOSITION_MAX, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);

	for (utf8proc_ssize_t i = 0; i < count && i < DECOMPOSITION_MAX; i++) {
		const letter_t part = (letter_t)utf8proc_toupper(parts[i]);
		if (!is_letter(part))
			continue;
		if (!append_replacement(word, part, undecomposed, COUNT_OF(undecomposed)))
			append(word, part);
	}
}

static void
append_folded(struct folding folding, struct word *word, letter_t c)
{
	const bool german = folding.language->german;

	c = capital_of(folding, c);
	if (c < 0x80) {
		append(word, c);
		return;
	}
	if (german && folding.accents == ACCENTS_BY_LANGUAGE) {
		if (append_replacement(word, c, umlauts, COUNT_OF(umlauts)))
			return;
	}
	if ((german && c == CAPITAL_SHARP_S) ||
	    (loses_accents(folding, c) && !is_own_letter(folding, c)))
		append_stripped(word, c);
	else
		append(word, c);
}

/* ---- Folding a text ---- */

static enum fold_result
check_length(const struct word *word)
{
	if (word->length == 0)
		return FOLD_NOT_LETTERS;
	return word->length > WORD_LETTERS_MAX ? FOLD_TOO_LONG : FOLD_OK;
}

/* Says why a text that compose() refused is no word. */
static enum fold_result
classify_long_text(struct text text)
{
	while (text.length > 0) {
		const int32_t rune = text_rune(&text);
		if (rune < 0 || !(is_letter((letter_t)rune) || rune_is_mark((letter_t)rune)))
			return FOLD_NOT_LETTERS;
	}
	return FOLD_TOO_LONG;
}

/*
 * Decodes a text into composed code points, and returns their count. It returns RUNES_MAX + 1 if
 * there are too many, or if the UTF-8 is bad.
 */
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
	if (count < 0 || count >= RUNES_MAX)
		return RUNES_MAX + 1;
	return utf8proc_normalize_utf32(runes, count, options);
}

/* Whether a code point that is no letter is left out of the word, in place of being an error. */
static bool
is_left_out(const int32_t *rune, bool is_inner, bool joins)
{
	const letter_t c = (letter_t)*rune;

	if (joins && (is_apostrophe(c) || (is_inner && is_joint(c))))
		return true;
	return is_inner && is_catalan_dot(rune);
}

/* Folds by the language's rules. It sets `kept_marks` if the word keeps a combining mark. */
static enum fold_result
fold_once(
    struct folding folding, struct text text, bool is_tile, struct word *word, bool *kept_marks)
{
	int32_t runes[RUNES_MAX];
	const utf8proc_ssize_t count = compose(text, runes);
	letter_t base = 0; /* the last letter, which a mark would belong to */

	if (count > RUNES_MAX)
		return classify_long_text(text);
	word->length = 0;
	for (utf8proc_ssize_t i = 0; i < count; i++) {
		const letter_t c = (letter_t)runes[i];
		const bool is_inner = base != 0 && (i + 1 < count || c >= 0x200C);
		if (base == 0 && is_tile && folding.language->marks_are_tiles && rune_is_mark(c))
			base = c;
		if (ascii_is_letter(c) || is_letter(c)) {
			base = c;
			append_folded(folding, word, c);
			continue;
		}
		if (is_left_out(&runes[i], is_inner, folding.join && !is_tile))
			continue;
		if (base == 0 || !rune_is_mark(c))
			return FOLD_NOT_LETTERS;
		if (!loses_accents(folding, base)) {
			append(word, c);
			*kept_marks = true;
		}
	}
	return check_length(word);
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
		if (pair == NULL) {
			append(word, letters[i]);
			continue;
		}
		for (uint32_t j = 0; j < pair->length; j++)
			append(word, pair->to[j]);
	}
	return check_length(word);
}

static enum fold_result
fold_unicode(struct folding folding, struct text text, bool is_tile, struct word *word)
{
	char bytes[WORD_BYTES_MAX];
	bool kept_marks = false;
	enum fold_result result = fold_once(folding, text, is_tile, word, &kept_marks);

	/* A capital may compose with a mark that its small letter could not: i and a dot make İ. */
	if (result == FOLD_OK && kept_marks)
		result = fold_once(folding, word_to_utf8(word, bytes), is_tile, word, &kept_marks);
	if (result != FOLD_OK || folding.table == NULL)
		return result;
	return apply_table(folding.table, word);
}

bool
fold_a_to_z(struct folding folding, struct text text, char *out)
{
	if (text.length == 0 || text.length > WORD_LETTERS_MAX || !folding_keeps_a_to_z(folding))
		return false;
	for (size_t i = 0; i < text.length; i++) {
		if (!ascii_is_letter(text_byte(text, i)))
			return false;
		out[i] = (char)(text.at[i] & ~0x20);
	}
	return true;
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
	const char *end = letters_write(buffer, (const letter_t *)runes, count);
	return (struct text){ buffer, (size_t)(end - buffer) };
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

/* ---- Spellings ---- */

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
		return word_to_utf8(word, buffer);
	for (uint32_t i = 0; i < word->length; i++)
		letters[i] = small_of(folding, word->letters[i], i + 1 == word->length);
	const char *end = letters_write(buffer, letters, word->length);
	return (struct text){ buffer, (size_t)(end - buffer) };
}

enum spelling_case
spelling_case_of(struct folding folding, const struct word *word, struct text text)
{
	char bytes[WORD_BYTES_MAX];

	if (text_equal(text, spelling_plain(folding, word, SPELT_SMALL, bytes)))
		return SPELT_SMALL;
	if (text_equal(text, word_to_utf8(word, bytes)))
		return SPELT_CAPITAL;
	return SPELT_OTHERWISE;
}
