#include "dict/load/source.h"

#include <unistd.h>

#include "proto/choose.h"
#include "proto/files/file.h"
#include "proto/util/quote.h"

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

static bool
keep(const char **string, struct text text, struct arena *arena, struct error *error)
{
	*string = arena_string(arena, text);
	return *string != NULL || FAIL_NO_MEMORY(error);
}

/* Reads "keep" as 1 and the other choice as 2, which is their order in both enums. */
static int
keep_or(const char *other, const char *key, struct text value, struct error *error)
{
	return choose(key, value, (const char *const[]){ "keep", other }, 2, error) + 1;
}

/* 0 for yes, 1 for no, and else -1. */
static int
yes_or_no(enum key key, struct text value, struct error *error)
{
	return choose(keys[key], value, (const char *const[]){ "yes", "no" }, 2, error);
}

static bool
set_switch(bool *on, const char *when, enum key key, struct text value, struct error *error)
{
	*on = text_is(value, when);
	return yes_or_no(key, value, error) >= 0;
}

static bool
set_common(struct source *source, struct text value, struct error *error)
{
	if (!text_number(value, 1, UINT32_MAX, &source->common))
		return FAIL(error, ERROR_USAGE, "common= must be a rank, from 1, not %s",
		    quote(value).text);
	return true;
}

static bool
set_list_option(struct source *source, enum key key, struct text value, struct arena *arena,
    struct error *error)
{
	const char *kept;

	if (!keep(&kept, value, arena, error))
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
	return keep(&paths->each[paths->count++], value, arena, error);
}

static bool
set_option(struct source *source, enum key key, struct text value, struct arena *arena,
    struct error *error)
{
	switch (key) {
	case KEY_LANG:
		return language_find(value, &source->folding.language, error);
	case KEY_NAMES:
		source->names = (enum names)keep_or("skip", keys[key], value, error);
		return source->names != NAMES_BY_LIST;
	case KEY_ACCENTS:
		source->folding.accents = (enum accents)keep_or("strip", keys[key], value, error);
		return source->folding.accents != ACCENTS_BY_LANGUAGE;
	case KEY_BLOCK:
		return add_path(&source->block, key, value, arena, error);
	case KEY_ALSO:
		return add_path(&source->also, key, value, arena, error);
	case KEY_COMPOUNDS:
		source->compounds = (enum compounds)(1 + yes_or_no(key, value, error));
		return source->compounds != COMPOUNDS_BY_LIST;
	case KEY_AFFIXES:
		return set_switch(&source->stems_only, "no", key, value, error);
	case KEY_JOIN:
		return set_switch(&source->folding.join, "yes", key, value, error);
	case KEY_FOLD:
		return keep(&source->fold, value, arena, error);
	case KEY_BLOCK_EXACT:
		return keep(&source->block_exact, value, arena, error);
	case KEY_RANKS:
		return add_path(&source->ranks, key, value, arena, error);
	case KEY_COMMON:
		return set_common(source, value, error);
	case KEY_DEFINITIONS:
		return keep(&source->definitions, value, arena, error);
	default:
		return set_list_option(source, key, value, arena, error);
	}
}

/* Whether it is "key=value", perhaps with spaces about either. */
static bool
is_option(struct text piece, struct text *key, struct text *value)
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
		if (is_option(piece, &key, &value)) {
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

	while (next_part(&rest, &part) && is_option(part, &name, &value)) {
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

/* A name stands as one value in requests and replies, so what would break it becomes "_". */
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

static bool
set_installed(struct source *source, struct text code, struct text name, struct arena *arena,
    struct error *error)
{
	const struct installed *list = installed;

	while (!text_is(code, list->code))
		if (++list == installed + COUNT_OF(installed))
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
	if (!keep(&source->spec, spec, arena, error))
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
	if (name.at == NULL)
		name = text_is(file_stem(path), DICT_EMPTY) ? TEXT(DICT_EMPTY "-list")
		                                            : file_stem(path);
	return keep(&source->path, path, arena, error) && set_name(source, name, arena, error);
}

bool
source_default(struct source *source, struct arena *arena, struct error *error)
{
	const bool is_plain = access(SCOWL_DIR, F_OK) != 0 && access(DICT_DIR "/words", F_OK) == 0;

	if (!source_parse(
	        source, is_plain ? TEXT("en=" DICT_DIR "/words") : TEXT("@en"), arena, error))
		return false;
	if (is_plain) { /* it stands in for @en, and so has no offensive words either */
		source->spec = "the default list";
		source->package = "scowl";
	}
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
