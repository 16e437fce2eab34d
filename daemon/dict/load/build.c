#include "dict/load/build.h"

#include <sys/param.h>

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

#include "dict/labels/labels.h"
#include "dict/load/details/definitions.h"
#include "dict/load/details/ranking.h"
#include "dict/load/details/scowl.h"
#include "dict/load/details/spellings.h"
#include "dict/load/fold_pairs.h"
#include "dict/load/list_file.h"
#include "proto/files/file.h"
#include "proto/util/quote.h"

enum { FOREIGN_PERCENT_MAX = 2, LOANWORDS_MAX = 4, LONG_LIST_LEAST = 10000 };

/* These languages' Hunspell dictionaries leave out the compounds that their plain lists have. */
static const struct plain_list {
	const char *language, *path, *package;
} plain_lists[] = { { "da", DICT_DIR "/danish", "wdanish" },
	{ "de", DICT_DIR "/ngerman", "wngerman" }, { "nl", DICT_DIR "/dutch", "wdutch" },
	{ "sv", DICT_DIR "/swedish", "wswedish" } };

struct builder {
	struct dict *dict;
	const struct source *source;
	struct inputs *inputs;
	struct buffer *notes;
	struct error *error;
	bool language_assumed;
	struct word_set blocked, blocked_spellings;
};

/* A file of the dictionary's own words. */
struct word_file {
	struct list_file file;
	char real_path[PATH_MAX]; /* /usr/share/dict/words is a link to some language's list */
	bool is_system_list;
};

static void
note_list(
    const struct builder *builder, const char *role, const char *path, const struct wordlist *list)
{
	buffer_printf(builder->notes, "%s %s (lang=%s) from %s: ", role, builder->source->name,
	    list->folding.language->name, quote_name(path).text);
	wordlist_describe(list, builder->notes);
	buffer_add_byte(builder->notes, '\n');
}

/* ---- What the file's name says ---- */

static bool
is_in_system_folder(const char *path)
{
	return strncmp(path, DICT_DIR "/", strlen(DICT_DIR "/")) == 0;
}

/* By Debian's name for the list, Hunspell's, or Tanglet's "gamedata/fr/words"; or NULL. */
static const struct language *
language_of_path(const char *path, bool is_hunspell)
{
	const struct text stem = file_stem(text_of(path));
	const char *tanglet = strstr(path, "tanglet/gamedata/");

	if (tanglet != NULL)
		return language_of_code(text_first(text_of(tanglet + strlen("tanglet/gamedata/")),
		    strcspn(tanglet + strlen("tanglet/gamedata/"), "/_")));
	if (is_hunspell && language_of_hunspell(stem) != NULL)
		return language_of_hunspell(stem);
	return language_of_list(stem);
}

static const struct language *
language_by_name(const struct word_file *words)
{
	const bool is_hunspell = words->file.is_hunspell;
	const struct language *named = language_of_path(words->file.path, is_hunspell);

	return named != NULL ? named : language_of_path(words->real_path, is_hunspell);
}

/* Debian's lists have none, so "swedish.txt" is somebody's own. */
static bool
has_extension(const char *path)
{
	const struct text stem = file_stem(text_of(path));

	return stem.at[stem.length] != '\0';
}

/* Set its path and options first. Call list_file_close() whether or not it succeeds. */
static bool
open_words(const struct builder *builder, struct word_file *words)
{
	struct list_file *file = &words->file;

	if (realpath(file->path, words->real_path) == NULL)
		words->real_path[0] = '\0';
	words->is_system_list =
	    is_in_system_folder(file->path) || is_in_system_folder(words->real_path);
	const struct language *named = language_by_name(words);
	if (named != NULL && named->debian_is_latin1 && !has_extension(file->path))
		file->usual_encoding = DECODE_LATIN1;
	if (!list_file_open(file, LIST_WORDS, builder->inputs, builder->error))
		return false;
	/* Some of Debian's lists have a few phrases, which are no sign of another form. */
	if (words->is_system_list && named != NULL && file->options.format == FORMAT_ANY &&
	    file->options.column == NULL)
		file->options.format = FORMAT_LINES;
	return true;
}

/* `named` is the language that the list's name says, or NULL. */
static bool
choose_folding(struct builder *builder, const struct language *named)
{
	const struct source *source = builder->source;
	struct folding *folding = &builder->dict->folding;

	builder->language_assumed = source->language_assumed && named == NULL;
	if (source->language_assumed && named != NULL)
		folding->language = named;
	if (source->fold == NULL)
		return true;
	return fold_pairs_load(folding, source->fold, builder->inputs, builder->error);
}

/* ---- The words to leave out ---- */

static bool
name_file(const char *path, struct error *error)
{
	error_prefix(error, "%s", quote_name(path).text);
	return false;
}

static void
add_to_set(struct word_set *set, const struct wordlist *list)
{
	for (size_t i = 0; i < list->count; i++) {
		struct text word = text_of(list->words[i]);
		if (text_drop_end(&word, "*"))
			word_set_add_prefix(set, word);
		else
			word_set_add(set, word);
	}
}

static bool
block_file(struct builder *builder, const char *path, bool is_exact, struct word_set *set)
{
	struct wordlist list = { builder->dict->folding, LIST_BLOCKED, .is_exact = is_exact };
	struct list_file file = { .path = path };
	bool ok = list_file_open(&file, LIST_BLOCKED, builder->inputs, builder->error);

	if (ok)
		ok = list_file_collect(&file, &list, builder->error);
	if (ok && !wordlist_end_file(&list, false, builder->error))
		ok = name_file(path, builder->error);
	if (ok)
		ok = wordlist_finish(&list, builder->error);
	if (ok) {
		note_list(builder, "block list of", path, &list);
		add_to_set(set, &list);
	}
	list_file_close(&file);
	wordlist_free(&list);
	return ok;
}

static void
block_labelled(struct builder *builder, enum label label)
{
	struct labelled words = labelled_words(label, builder->dict->folding);
	char bytes[WORD_BYTES_MAX];
	struct word word;

	while (labelled_next(&words, &word))
		word_set_add(&builder->blocked, word_spell(&word, bytes));
}

static bool
block_named(struct builder *builder, const char *name)
{
	enum label label;

	if (name[0] != '@')
		return block_file(builder, name, false, &builder->blocked);
	if (!label_find(text_of(name), &label, builder->error))
		return false;
	block_labelled(builder, label);
	return true;
}

static bool
read_blocked(struct builder *builder)
{
	const struct source *source = builder->source;

	if (source->package != NULL)
		block_labelled(builder, LABEL_OFFENSIVE);
	if (source->is_scowl)
		block_labelled(builder, LABEL_ABBREVIATION);
	for (size_t i = 0; i < source->block.count; i++)
		if (!block_named(builder, source->block.each[i]))
			return false;
	if (source->block_exact != NULL &&
	    !block_file(builder, source->block_exact, true, &builder->blocked_spellings))
		return false;
	if (!word_set_finish(&builder->blocked) || !word_set_finish(&builder->blocked_spellings))
		return FAIL_NO_MEMORY(builder->error);
	return true;
}

/* ---- The words ---- */

/* Capitals mark names only in a spelling list. In any other they may mark anything, or nothing. */
static bool
choose_names(
    const struct builder *builder, bool is_spelling_list, const struct wordlist *list, bool *skips)
{
	const size_t names = wordlist_count_names(list);
	const bool is_mixed =
	    list->file.lower_case > 0 && names > 0 && !list->folding.language->german;

	if (builder->source->names != NAMES_BY_LIST) {
		*skips = builder->source->names == NAMES_SKIP;
		return true;
	}
	*skips = is_mixed && is_spelling_list;
	if (!is_mixed || *skips || list->file.entries < LONG_LIST_LEAST)
		return true;
	const size_t first = *(const size_t *)(const void *)list->names.bytes;
	return FAIL(builder->error, ERROR_DICT,
	    "%zu of its %zu entries begin with a capital, such as %s; add names=skip if those are proper names, or names=keep if they are words",
	    names, list->file.entries, quote(text_of(list->store.words.bytes + first)).text);
}

/* In a short English list, a few loanwords such as café are already more than that share. */
static bool
looks_foreign(const struct file_counts *counts)
{
	return counts->foreign * 100 > counts->entries * FOREIGN_PERCENT_MAX &&
	    counts->foreign > MIN(counts->entries / 10, LOANWORDS_MAX);
}

/* Refuses a file that has come out so that it was probably not meant to be read like this. */
static bool
check_words(const struct builder *builder, const struct list_file *file, struct wordlist *list)
{
	const struct file_counts *counts = &list->file;

	if (builder->language_assumed && looks_foreign(counts))
		return FAIL(builder->error, ERROR_DICT,
		    "%zu%% of its entries have letters outside A to Z, which each language folds in its own way; add lang= with its two-letter code, such as lang=es or lang=en",
		    counts->foreign * 100 / counts->entries);
	if (2 * counts->garbled > counts->entries && counts->kept > 0 && !file->is_hunspell &&
	    file->options.format == FORMAT_ANY && file->options.column == NULL)
		return FAIL(builder->error, ERROR_DICT,
		    "%zu of its %zu entries are not all letters, such as %s; add format= or column= to read it so and skip them",
		    counts->garbled, counts->entries, buffer_string(&list->first_skipped));
	return true;
}

static bool
end_file(const struct builder *builder, bool is_spelling_list, struct wordlist *list)
{
	bool skips_names;

	if (!choose_names(builder, is_spelling_list, list, &skips_names))
		return false;
	return wordlist_end_file(list, skips_names, builder->error);
}

static bool
collect_words(const struct builder *builder, struct word_file *words, struct wordlist *list)
{
	struct list_file *file = &words->file;

	if (!list_file_collect(file, list, builder->error))
		return false;
	if (!check_words(builder, file, list))
		return name_file(file->path, builder->error);
	if (!end_file(builder, words->is_system_list || file->is_hunspell, list))
		return name_file(file->path, builder->error);
	return true;
}

/* Its counts could not be compared with those of the first file. */
static bool
merge_file(const struct builder *builder, const char *path, struct wordlist *list)
{
	struct word_file words = { .file = { path, { .counts = LIST_NO_COUNTS },
		                       .stems_only = builder->source->stems_only } };

	buffer_printf(&list->format, "; and from %s: ", quote_name(path).text);
	bool ok = open_words(builder, &words);
	if (ok)
		ok = collect_words(builder, &words, list);
	list_file_close(&words.file);
	return ok;
}

/* The plain list that has the compounds which this file leaves out; or NULL. */
static const struct plain_list *
list_of_compounds(const struct builder *builder, const struct list_file *file)
{
	const struct text affixes = buffer_text(&file->affixes);
	const bool makes_compounds =
	    !file->stems_only && text_find(affixes, TEXT("\nCOMPOUND")) < affixes.length;
	const enum compounds asked = builder->source->compounds;

	if (asked == COMPOUNDS_NO || !file->is_hunspell ||
	    (asked != COMPOUNDS_YES && !makes_compounds))
		return NULL;
	for (size_t i = 0; i < COUNT_OF(plain_lists); i++)
		if (language_is(builder->dict->folding.language, plain_lists[i].language))
			return &plain_lists[i];
	return NULL;
}

static bool
begin_list(struct builder *builder, const struct language *named, struct wordlist *list)
{
	if (!choose_folding(builder, named) || !read_blocked(builder))
		return false;
	list->folding = builder->dict->folding;
	if (builder->source->block_exact != NULL)
		list->blocked_spellings = &builder->blocked_spellings;
	return true;
}

static bool
read_opened(struct builder *builder, struct word_file *words, struct wordlist *list)
{
	if (!begin_list(builder, language_by_name(words), list))
		return false;
	const struct plain_list *plain = list_of_compounds(builder, &words->file);
	if (plain != NULL && !inputs_exist(builder->inputs, plain->path))
		return FAIL(builder->error, ERROR_DICT,
		    "%s lacks everyday compounds, and there is no %s to give them; install %s, or add compounds=no",
		    quote_name(words->file.path).text, plain->path, plain->package);
	if (!collect_words(builder, words, list))
		return false;
	return plain == NULL || merge_file(builder, plain->path, list);
}

static bool
read_file(struct builder *builder, struct wordlist *list)
{
	const struct source *source = builder->source;
	struct word_file words = { .file = { source->path, source->options,
		                       .stems_only = source->stems_only } };

	/* counts= and order= are about the file of ranks=, where there is one. */
	if (source->ranks.count > 0) {
		words.file.options.counts = LIST_NO_COUNTS;
		words.file.options.order = NULL;
	}
	bool ok = open_words(builder, &words);
	if (ok)
		ok = read_opened(builder, &words, list);
	list_file_close(&words.file);
	return ok;
}

static bool
read_scowl(struct builder *builder, struct wordlist *list)
{
	if (!begin_list(builder, NULL, list))
		return false;
	if (!scowl_collect(builder->source->path, builder->inputs, list, builder->error))
		return false;
	return end_file(builder, true, list);
}

static bool
read_words(struct builder *builder, struct wordlist *list)
{
	const struct source *source = builder->source;

	if (source->package != NULL && !inputs_exist(builder->inputs, source->path))
		return FAIL(builder->error, ERROR_DICT,
		    "there is no %s for the list %s; install %s, or name a file of words",
		    source->path, source->name, source->package);
	if (!(source->is_scowl ? read_scowl : read_file)(builder, list))
		return false;
	for (size_t i = 0; i < source->also.count; i++)
		if (!merge_file(builder, source->also.each[i], list))
			return false;
	if (!wordlist_finish(list, builder->error))
		return false;
	if (source->package != NULL || source->block.count > 0)
		wordlist_subtract(list, &builder->blocked);
	if (list->count == 0)
		return FAIL(builder->error, ERROR_DICT, "%s: block= blocks every word of the list",
		    quote_name(source->path).text);
	note_list(builder, "dictionary", source->path, list);
	return true;
}

/* ---- The dictionary ---- */

static bool
set_digest(struct dict *dict, const struct wordlist *list)
{
	XXH3_state_t *state = XXH3_createState();
	char chunk[8 * WORD_BYTES_MAX], *end = chunk;

	if (state == NULL)
		return false;
	XXH3_128bits_reset(state);
	for (size_t i = 0; i < list->count; i++) {
		end = stpcpy(end, list->words[i]);
		*end++ = '\n';
		if (end + WORD_BYTES_MAX >= chunk + sizeof(chunk) || i + 1 == list->count) {
			XXH3_128bits_update(state, chunk, (size_t)(end - chunk));
			end = chunk;
		}
	}
	const XXH128_hash_t hash = XXH3_128bits_digest(state);
	XXH3_freeState(state);
	snprintf(dict->digest, sizeof(dict->digest), "%016" PRIx64 "%016" PRIx64, hash.high64,
	    hash.low64);
	return true;
}

static bool
build_words(struct dict *dict, const struct wordlist *list, struct error *error)
{
	uint32_t *nodes = reallocarray(NULL, list->count + 1, sizeof(*nodes));
	struct work work = { 0 };

	work_begin_unlimited(&work);
	const bool ok = (nodes != NULL || FAIL_NO_MEMORY(&work.error)) &&
	    trie_build(&dict->trie, list->words, list->count, nodes, &work) &&
	    spellings_build(dict, list, nodes, &work.error);
	free(nodes);
	if (ok)
		return true;
	*error = work.error;
	error_prefix(error, "%s", dict->name);
	return false;
}

/* WordNet's folder is no part of what is built, as it is searched where it lies. */
static bool
build_from(const struct builder *builder, const struct wordlist *list)
{
	struct dict *dict = builder->dict;
	const struct side_files sides = { dict, builder->inputs, builder->notes, builder->error };
	const char *definitions = builder->source->definitions;

	dict->skipped = wordlist_skipped(list);
	if (!set_digest(dict, list))
		return FAIL_NO_MEMORY(builder->error);
	if (!build_words(dict, list, builder->error))
		return false;
	if (!ranking_build(&sides, builder->source, list))
		return false;
	if (definitions != NULL && file_is_folder(definitions))
		return true;
	return definitions_build(&sides, definitions, list);
}

bool
build_dict(struct dict *dict, const struct source *source, struct inputs *inputs,
    struct buffer *notes, struct error *error)
{
	struct builder builder = { dict, source, inputs, notes, .error = error };
	struct wordlist list = { .use = LIST_WORDS };

	*dict = source_dict(source);
	bool ok =
	    source->path == NULL ? choose_folding(&builder, NULL) : read_words(&builder, &list);
	if (ok)
		ok = build_from(&builder, &list);
	wordlist_free(&list);
	word_set_free(&builder.blocked);
	word_set_free(&builder.blocked_spellings);
	return ok;
}
