#include "load/source.h"

#include <stdlib.h>
#include <unistd.h>
#include <xxhash.h>

#include "proto/error.h"
#include "proto/files/file.h"

enum key {
	KEY_LANG,
	KEY_NAMES,
	KEY_ACCENTS,
	KEY_BLOCK,
	KEY_ENCODING,
	KEY_SKIP,
	KEY_FORMAT,
	KEY_COLUMN,
	KEY_HEADER,
	KEY_COUNTS,
	KEY_ORDER,
	KEY_AFFIXES,
	KEY_JOIN,
	KEY_FOLD,
	KEY_BLOCK_EXACT,
	KEY_RANKS,
	KEY_COMMON,
	KEY_DEFINITIONS,
	KEY_ALSO,
	KEY_COMPOUNDS
};

/* In the order of `enum key`. */
static const char *const keys[] = { "lang", "names", "accents", "block", "encoding", "skip",
	"format", "column", "header", "counts", "order", "affixes", "join", "fold", "block-exact",
	"ranks", "common", "definitions", "also", "compounds" };

#define SCOWL_DIR DICT_DIR "/scowl"

/* The @ lists: of each language, the one among Debian's that has the most of its everyday forms. */
static const struct installed {
	const char *code, *language, *path, *package;
} installed[] = {
	{ "en", "en", SCOWL_DIR, "scowl" },
	{ "en-GB", "en-GB", SCOWL_DIR, "scowl" },
	{ "en-CA", "en-CA", SCOWL_DIR, "scowl" },
	{ "en-AU", "en-AU", SCOWL_DIR, "scowl" },
	{ "ca", "ca", DICT_DIR "/catalan", "wcatalan" },
	{ "cs", "cs", HUNSPELL_DIR "/cs_CZ.dic", "hunspell-cs" },
	{ "da", "da", HUNSPELL_DIR "/da_DK.dic", "hunspell-da" },
	{ "de", "de", DICT_DIR "/ngerman", "wngerman" },
	{ "el", "el", HUNSPELL_DIR "/el_GR.dic", "hunspell-el" },
	{ "es", "es", HUNSPELL_DIR "/es_ES.dic", "hunspell-es" },
	{ "fr", "fr", DICT_DIR "/french", "wfrench" },
	{ "it", "it", HUNSPELL_DIR "/it_IT.dic", "hunspell-it" },
	{ "nl", "nl", DICT_DIR "/dutch", "wdutch" },
	{ "no", "no", DICT_DIR "/bokmaal", "wnorwegian" },
	{ "pl", "pl", DICT_DIR "/polish", "wpolish" },
	{ "pt", "pt", DICT_DIR "/portuguese", "wportuguese" },
	{ "pt-BR", "pt", DICT_DIR "/brazilian", "wbrazilian" },
	{ "ru", "ru", HUNSPELL_DIR "/ru_RU.dic", "hunspell-ru" },
	{ "sv", "sv", HUNSPELL_DIR "/sv_SE.dic", "hunspell-sv" },
	{ "tr", "tr", HUNSPELL_DIR "/tr_TR.dic", "hunspell-tr" },
	{ "uk", "uk", DICT_DIR "/ukrainian", "wukrainian" },
};

/* ---- Options ---- */

static bool
keep_string(const char **string, struct text text, struct arena *arena, struct error *error)
{
	*string = arena_string(arena, text);
	if (*string == NULL)
		return FAIL_NO_MEMORY(error);
	return true;
}

/*
 * Returns 1 for "keep", 2 for the other choice, and 0 for an error. Those are the values in both
 * `enum names` and `enum accents`.
 */
static int
parse_keep_or(const char *other, const char *key, struct text value, struct error *error)
{
	return choose(key, value, (const char *const[]){ "keep", other }, 2, error) + 1;
}

/* Returns 0 for "yes", 1 for "no", and -1 for an error. */
static int
parse_yes_or_no(enum key key, struct text value, struct error *error)
{
	return choose(keys[key], value, (const char *const[]){ "yes", "no" }, 2, error);
}

/* Reads "yes" or "no", and sets `on` if the value is the one in `when`. */
static bool
set_switch(bool *on, const char *when, enum key key, struct text value, struct error *error)
{
	*on = text_is(value, when);
	return parse_yes_or_no(key, value, error) >= 0;
}

static bool
set_common(struct source *source, struct text value, struct error *error)
{
	if (!text_number(value, 1, UINT32_MAX, &source->common))
		return FAIL(error, ERROR_USAGE, "common= must be a rank, from 1, not %s",
		    quote(value).text);
	return true;
}

/* Sets one of the options that say how a file is laid out, such as format=. */
static bool
set_list_option(struct source *source, enum key key, struct text value, struct arena *arena,
    struct error *error)
{
	const char *kept;

	if (!keep_string(&kept, value, arena, error))
		return false;
	return list_set_option(&source->options, text_of(keys[key]), kept, error);
}

static bool
add_path(
    struct paths *paths, enum key key, struct text value, struct arena *arena, struct error *error)
{
	if (paths->count == REPEATED_MAX)
		return FAIL(error, ERROR_USAGE, "%s= may be given %d times; merge some files",
		    keys[key], REPEATED_MAX);
	return keep_string(&paths->each[paths->count++], value, arena, error);
}

static bool
set_option(struct source *source, enum key key, struct text value, struct arena *arena,
    struct error *error)
{
	switch (key) {
	case KEY_LANG:
		return language_find(value, &source->folding.language, error);
	case KEY_NAMES:
		source->names = (enum names)parse_keep_or("skip", keys[key], value, error);
		return source->names != NAMES_BY_LIST;
	case KEY_ACCENTS:
		source->folding.accents =
		    (enum accents)parse_keep_or("strip", keys[key], value, error);
		return source->folding.accents != ACCENTS_BY_LANGUAGE;
	case KEY_BLOCK:
		return add_path(&source->block, key, value, arena, error);
	case KEY_ALSO:
		return add_path(&source->also, key, value, arena, error);
	case KEY_COMPOUNDS:
		source->compounds = (enum compounds)(1 + parse_yes_or_no(key, value, error));
		return source->compounds != COMPOUNDS_BY_LIST;
	case KEY_AFFIXES:
		return set_switch(&source->stems_only, "no", key, value, error);
	case KEY_JOIN:
		return set_switch(&source->folding.join, "yes", key, value, error);
	case KEY_FOLD:
		return keep_string(&source->fold, value, arena, error);
	case KEY_BLOCK_EXACT:
		return keep_string(&source->block_exact, value, arena, error);
	case KEY_RANKS:
		return add_path(&source->ranks, key, value, arena, error);
	case KEY_COMMON:
		return set_common(source, value, error);
	case KEY_DEFINITIONS:
		return keep_string(&source->definitions, value, arena, error);
	default:
		return set_list_option(source, key, value, arena, error);
	}
}

/* ---- A whole spec ---- */

/* Splits "key=value", and trims both. It fails if the piece has no such form. */
static bool
split_option(struct text piece, struct text *key, struct text *value)
{
	*value = piece;
	if (!text_split(value, '=', key) || value->at == NULL)
		return false;
	*key = text_trim(*key);
	*value = text_trim(*value);
	return text_is_name(*key, "_-", SIZE_MAX) && ascii_is_letter(text_byte(*key, 0));
}

/* Takes what precedes the next ",key=". Any other comma belongs to a file's name. */
static bool
next_part(struct text *rest, struct text *part)
{
	struct text piece, key, value;

	if (!text_split(rest, ',', part))
		return false;
	for (struct text ahead = *rest; text_split(&ahead, ',', &piece); *rest = ahead) {
		if (split_option(piece, &key, &value)) {
			*part = text_trim(*part);
			break;
		}
		part->length += 1 + piece.length;
	}
	return true;
}

static bool
refuse_key(struct text name, struct error *error)
{
	struct buffer choices = { 0 };

	buffer_add_choices(&choices, keys, COUNT_OF(keys));
	error_format(error, ERROR_USAGE, "a list has no option %s; use %s", quote(name).text,
	    buffer_string(&choices));
	buffer_free(&choices);
	return false;
}

static bool
set_options(struct source *source, struct text rest, struct arena *arena, struct error *error)
{
	bool given[COUNT_OF(keys)] = { false };
	struct text part, name, value;

	while (next_part(&rest, &part)) {
		if (!split_option(part, &name, &value))
			break;
		const int key = text_choice(name, keys, COUNT_OF(keys));
		if (key < 0)
			return refuse_key(name, error);
		if (given[key] || value.length == 0)
			return FAIL(error, ERROR_USAGE, "give %s= one value, once", keys[key]);
		given[key] = key != KEY_RANKS && key != KEY_ALSO && key != KEY_BLOCK;
		if (!set_option(source, (enum key)key, value, arena, error))
			return false;
	}
	return true;
}

/*
 * Sets the name. It is one value in requests and replies, so each byte that would break that
 * becomes "_".
 */
static bool
set_name(struct source *source, struct text name, struct arena *arena, struct error *error)
{
	char *copy = arena_string(arena, name);

	if (copy == NULL)
		return FAIL_NO_MEMORY(error);
	for (size_t at = 0; at < name.length; at++) {
		const struct text rest = { copy + at, name.length - at };
		const size_t safe = quote_first_unsafe(rest);
		if (safe < rest.length)
			copy[at + safe] = '_';
		if (ascii_is_blank((uint8_t)copy[at]) || copy[at] == '=')
			copy[at] = '_';
		while (at + 1 < name.length && ((uint8_t)copy[at + 1] & 0xC0) == 0x80)
			at++;
	}
	source->name = copy;
	if (name.length == 0 || text_is(name, DICT_EMPTY))
		return FAIL(error, ERROR_USAGE, "%s: a list cannot be named %s; write NAME=FILE",
		    quote_name(source->path).text, quote(name).text);
	return true;
}

static bool
refuse_code(struct text code, struct error *error)
{
	struct buffer codes = { 0 };

	for (size_t i = 0; i < COUNT_OF(installed); i++)
		buffer_printf(&codes, " @%s", installed[i].code);
	error_format(error, ERROR_USAGE, "there is no list @%s; name a file, or one of%s",
	    quote_bare(code).text, buffer_string(&codes));
	buffer_free(&codes);
	return false;
}

static const struct installed *
find_installed(struct text code)
{
	for (size_t i = 0; i < COUNT_OF(installed); i++)
		if (text_is(code, installed[i].code))
			return &installed[i];
	return NULL;
}

/* Makes it the source of an @ list. `name.at` is NULL if the spec gave no name. */
static bool
set_installed(struct source *source, struct text code, struct text name, struct arena *arena,
    struct error *error)
{
	const struct installed *list = find_installed(code);

	if (list == NULL)
		return refuse_code(code, error);
	source->path = list->path;
	source->package = list->package;
	source->is_scowl = strcmp(list->path, SCOWL_DIR) == 0;
	if (source->folding.language == NULL)
		source->folding.language = language_of_code(text_of(list->language));
	return set_name(source, name.at != NULL ? name : text_of(list->code), arena, error);
}

bool
source_parse(struct source *source, struct text spec, struct arena *arena, struct error *error)
{
	struct text path = spec, name = { NULL, 0 };

	*source = (struct source){ .name = DICT_EMPTY };
	if (!keep_string(&source->spec, spec, arena, error))
		return false;
	next_part(&spec, &path);
	struct text rest = path, before;
	if (text_split(&rest, '=', &before) && rest.at != NULL && !text_has(before, '/')) {
		name = before;
		path = rest;
	}
	if (path.length == 0)
		return FAIL(error, ERROR_USAGE, "a list needs a file: [NAME=]FILE[,lang=xx]");
	if (!set_options(source, spec, arena, error))
		return false;
	if (path.at[0] == '@')
		return set_installed(source, text_after(path, 1), name, arena, error);
	source->language_assumed = source->folding.language == NULL;
	if (source->language_assumed)
		source->folding.language = language_default();
	if (name.at == NULL && text_equal(path, TEXT(DICT_EMPTY)))
		return true;
	if (name.at == NULL) {
		name = file_stem(path);
		if (text_is(name, DICT_EMPTY))
			name = TEXT(DICT_EMPTY "-list");
	}
	if (!keep_string(&source->path, path, arena, error))
		return false;
	return set_name(source, name, arena, error);
}

bool
source_default(struct source *source, struct arena *arena, struct error *error)
{
	if (access(SCOWL_DIR, F_OK) == 0 || access(DICT_DIR "/words", F_OK) != 0)
		return source_parse(source, TEXT("@en"), arena, error);
	if (!source_parse(source, TEXT("en=" DICT_DIR "/words"), arena, error))
		return false;
	/* It stands in for @en. Having a package makes it lose its offensive words, as @en does. */
	source->spec = "the default list";
	source->package = "scowl";
	return true;
}

struct source
source_empty(void)
{
	return (struct source){ .name = DICT_EMPTY, .folding = { .language = language_default() } };
}

struct dict
source_dict(const struct source *source)
{
	return (struct dict){ source->name, source->folding,
		.common = source->common > 0 ? (uint32_t)source->common : COMMON_DEFAULT,
		.usual_case = SPELT_SMALL };
}

/* ---- The pairs of fold= ---- */

/* Folds one side of a pair. It may be empty, or a mark by itself, in any language. */
static bool
fold_side(struct folding folding, struct text text, struct word *word)
{
	struct text rest = text;

	word->length = 0;
	if (text.length == 0)
		return true;
	const int32_t first = text_rune(&rest);
	if (rest.length == 0 && first > 0 && rune_combines((letter_t)first)) {
		word->letters[word->length++] = (letter_t)first;
		return true;
	}
	return fold_word(folding, text, word) == FOLD_OK;
}

/* The two sides of a pair, folded. */
struct sides {
	struct word from, to;
	struct word from_with_accents;
};

/* Splits a line such as "Ё:Е" or "Ё Е", and folds its sides. It fails if that is no pair. */
static bool
split_pair(struct sides *sides, struct folding folding, struct text line)
{
	const struct folding keeping = { folding.language, .accents = ACCENTS_KEEP };
	const size_t end = text_span_until(line, TEXT(":=, \t"));
	const struct text left = text_first(line, end);
	struct text right = text_trim_unicode(text_after(line, end));

	if (end == line.length)
		return false;
	if (right.length > 0 && text_has(TEXT(":=,"), right.at[0]))
		right = text_trim_unicode(text_after(right, 1));
	if (!fold_side(folding, left, &sides->from))
		return false;
	if (!fold_side(folding, right, &sides->to))
		return false;
	if (!fold_side(keeping, left, &sides->from_with_accents))
		return false;
	return sides->from.length > 0 && sides->to.length <= FOLD_TO_MAX;
}

/* Adds a line's pair to the table, unless the language already folds the letter in that way. */
static bool
add_pair(struct fold_table *table, struct folding folding, struct text line, struct error *error)
{
	struct sides sides;

	if (!split_pair(&sides, folding, line))
		return FAIL(error, ERROR_USAGE,
		    "%s is not a pair; write a letter, a colon, and up to %d letters or none, as in Ё:Е",
		    quote(line).text, FOLD_TO_MAX);
	if (word_equal(&sides.from, &sides.to))
		return true;
	if (!word_equal(&sides.from, &sides.from_with_accents))
		return FAIL(error, ERROR_USAGE,
		    "%s: lang=%s has changed that letter already; add accents=keep",
		    quote(line).text, folding.language->name);
	if (sides.from.length != 1)
		return FAIL(error, ERROR_USAGE, "%s: only one letter can stand before the colon",
		    quote(line).text);
	struct fold_pair *pair = &table->pairs[table->count++];
	*pair = (struct fold_pair){ sides.from.letters[0], .length = sides.to.length };
	memcpy(pair->to, sides.to.letters, sides.to.length * sizeof(letter_t));
	return true;
}

static int
compare_pairs(const void *a, const void *b)
{
	return (int)((const struct fold_pair *)a)->from - (int)((const struct fold_pair *)b)->from;
}

static bool
refuse_letter(letter_t letter, const char *fault, struct error *error)
{
	char bytes[4];
	const char *end = letters_write(bytes, &letter, 1);
	const struct text text = { bytes, (size_t)(end - bytes) };

	return FAIL(error, ERROR_USAGE, "%s %s", quote(text).text, fault);
}

/*
 * Checks that a letter has only one pair, and that folding twice changes nothing more. Boards and
 * words are printed folded, and a client may send them again.
 */
static bool
check_table(const struct fold_table *table, struct error *error)
{
	for (const struct fold_pair *pair = table->pairs; pair < table->pairs + table->count;
	     pair++) {
		if (pair > table->pairs && pair[-1].from == pair->from &&
		    memcmp(pair - 1, pair, sizeof(*pair)) != 0)
			return refuse_letter(pair->from, "is folded in two ways; keep one", error);
		for (uint32_t i = 0; i < pair->length; i++)
			if (fold_table_find(table, pair->to[i]) != NULL)
				return refuse_letter(pair->to[i],
				    "is on both sides of the pairs; write what it finally becomes",
				    error);
	}
	return true;
}

static bool
fill_table(
    struct fold_table *table, struct folding folding, struct lines lines, struct error *error)
{
	struct text line;

	if (!lines_next(&lines, &line))
		return FAIL(
		    error, ERROR_USAGE, "it has no pair; write one on each line, as in Ё:Е");
	do {
		if (!add_pair(table, folding, line, error))
			return false;
	} while (lines_next(&lines, &line));
	qsort(table->pairs, table->count, sizeof(struct fold_pair), compare_pairs);
	return check_table(table, error);
}

bool
fold_pairs_parse(struct folding *folding, struct text lines, struct error *error)
{
	const struct folding by_language = { folding->language, .accents = folding->accents };
	const size_t line_count = line_number_at(lines, lines.length);
	struct fold_table *table =
	    calloc(1, sizeof(*table) + line_count * sizeof(struct fold_pair));

	if (table == NULL)
		return FAIL_NO_MEMORY(error);
	if (!fill_table(table, by_language, (struct lines){ lines, 0 }, error)) {
		free(table);
		return false;
	}
	folding->table = table;
	folding->table_hash = XXH32(table->pairs, table->count * sizeof(struct fold_pair), 0);
	return true;
}

bool
fold_pairs_load(
    struct folding *folding, const char *option, struct inputs *inputs, struct error *error)
{
	const bool is_file = strchr(option, ':') == NULL || strchr(option, '/') != NULL;
	struct buffer contents = { 0 };

	if (!is_file) {
		for (const char *at = option; *at != '\0'; at++)
			buffer_add_byte(&contents, (char)(*at == '+' ? '\n' : *at));
	} else if (!inputs_read(inputs, option, &contents, NULL, error)) {
		buffer_free(&contents);
		return false;
	}
	bool ok = decode_file(&contents, &(struct encoding){ .name = NULL }, error);
	if (ok)
		ok = fold_pairs_parse(folding, buffer_text(&contents), error);
	if (!ok)
		error_prefix(error, "fold=%s", quote_name(option).text);
	buffer_free(&contents);
	return ok;
}
