#include "dict/load/build.h"

#include <sys/param.h>

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

#include "dict/load/details/definitions.h"
#include "dict/load/details/ranking.h"
#include "dict/load/details/spellings.h"
#include "dict/load/fold_pairs.h"
#include "dict/load/list_file.h"
#include "proto/files/file.h"
#include "proto/util/quote.h"

#define SYSTEM_LISTS "/usr/share/dict/"

enum { FOREIGN_PERCENT_MAX = 2, LOANWORDS_MAX = 4, LONG_LIST_LEAST = 10000 };

struct builder {
	struct dict *dict;
	const struct source *source;
	struct inputs *inputs;
	struct buffer *notes;
	struct error *error;
	struct list_file file;
	char real_path[PATH_MAX]; /* /usr/share/dict/words is a link to some language's list */
	bool is_system_list, language_assumed;
	struct word_set blocked, blocked_spellings;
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
	return strncmp(path, SYSTEM_LISTS, strlen(SYSTEM_LISTS)) == 0;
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
language_by_name(const struct builder *builder)
{
	const bool is_hunspell = builder->file.is_hunspell;
	const struct language *named = language_of_path(builder->source->path, is_hunspell);

	return named != NULL ? named : language_of_path(builder->real_path, is_hunspell);
}

/* Debian's lists have none, so "swedish.txt" is somebody's own. */
static bool
has_extension(const char *path)
{
	const struct text stem = file_stem(text_of(path));

	return stem.at[stem.length] != '\0';
}

static bool
open_list(struct builder *builder)
{
	const struct source *source = builder->source;
	struct list_file *file = &builder->file;

	*file =
	    (struct list_file){ source->path, source->options, .stems_only = source->stems_only };
	if (realpath(source->path, builder->real_path) == NULL)
		builder->real_path[0] = '\0';
	builder->is_system_list =
	    is_in_system_folder(source->path) || is_in_system_folder(builder->real_path);
	const struct language *named = language_by_name(builder);
	if (named != NULL && named->debian_is_latin1 && !has_extension(source->path))
		file->usual_encoding = DECODE_LATIN1;
	/* counts= and order= are about the file of ranks=, where there is one. */
	if (source->rank_count > 0) {
		file->options.counts = LIST_NO_COUNTS;
		file->options.order = NULL;
	}
	if (!list_file_open(file, LIST_WORDS, builder->inputs, builder->error))
		return false;
	/* Some of Debian's lists have a few phrases, which are no sign of another form. */
	if (builder->is_system_list && named != NULL && file->options.format == FORMAT_ANY &&
	    file->options.column == NULL)
		file->options.format = FORMAT_LINES;
	return true;
}

static bool
choose_folding(struct builder *builder)
{
	const struct source *source = builder->source;
	struct folding *folding = &builder->dict->folding;
	const struct language *named =
	    source->language_assumed && source->path != NULL ? language_by_name(builder) : NULL;

	builder->language_assumed = source->language_assumed && named == NULL;
	if (named != NULL)
		folding->language = named;
	if (source->fold == NULL)
		return true;
	return fold_pairs_load(folding, source->fold, builder->inputs, builder->error);
}

/* ---- The words ---- */

static bool
name_file(const char *path, struct error *error)
{
	error_prefix(error, "%s", quote_name(path).text);
	return false;
}

static bool
fill_word_set(struct word_set *set, const struct wordlist *list, struct error *error)
{
	for (size_t i = 0; i < list->count; i++) {
		struct text word = text_of(list->words[i]);
		if (text_drop_end(&word, "*"))
			word_set_add_prefix(set, word);
		else
			word_set_add(set, word);
	}
	return word_set_finish(set) || FAIL_NO_MEMORY(error);
}

static bool
read_block_list(struct builder *builder, const char *path, bool is_exact, struct word_set *set)
{
	struct wordlist list = { builder->dict->folding, LIST_BLOCKED, .is_exact = is_exact };
	struct list_file file = { .path = path };

	if (path == NULL)
		return true;
	bool ok = list_file_open(&file, LIST_BLOCKED, builder->inputs, builder->error);
	if (ok)
		ok = list_file_collect(&file, &list, builder->error);
	if (ok && !wordlist_finish(&list, false, builder->error))
		ok = name_file(path, builder->error);
	if (ok) {
		note_list(builder, "block list of", path, &list);
		ok = fill_word_set(set, &list, builder->error);
	}
	list_file_close(&file);
	wordlist_free(&list);
	return ok;
}

/* Capitals mark names only in a spelling list. In any other they may mark anything, or nothing. */
static bool
choose_names(const struct builder *builder, const struct wordlist *list, bool *skips)
{
	const bool is_mixed =
	    list->lower_case > 0 && list->capitalised.count > 0 && !list->folding.language->german;

	if (builder->source->names != NAMES_BY_LIST) {
		*skips = builder->source->names == NAMES_SKIP;
		return true;
	}
	*skips = is_mixed && (builder->is_system_list || builder->file.is_hunspell);
	if (is_mixed && !*skips && list->entries >= LONG_LIST_LEAST)
		return FAIL(builder->error, ERROR_DICT,
		    "%zu of its %zu entries begin with a capital, such as %s; add names=skip if those are proper names, or names=keep if they are words",
		    list->capitalised.count, list->entries,
		    quote(text_of(list->capitalised.words.bytes + 1)).text);
	return true;
}

/* In a short English list, a few loanwords such as café are already more than that share. */
static bool
looks_foreign(const struct wordlist *list)
{
	return list->foreign * 100 > list->entries * FOREIGN_PERCENT_MAX &&
	    list->foreign > MIN(list->entries / 10, LOANWORDS_MAX);
}

/* Refuses a list that has come out so that it was probably not meant to be read like this. */
static bool
check_words(const struct builder *builder, struct wordlist *list)
{
	const size_t no_words = list->garbled;
	const struct list_file *file = &builder->file;

	if (builder->language_assumed && looks_foreign(list))
		return FAIL(builder->error, ERROR_DICT,
		    "%zu%% of its entries have letters outside A to Z, which each language folds in its own way; add lang= with its two-letter code, such as lang=es or lang=en",
		    list->foreign * 100 / list->entries);
	if (2 * no_words > list->entries && no_words < list->entries && !file->is_hunspell &&
	    file->options.format == FORMAT_ANY && file->options.column == NULL)
		return FAIL(builder->error, ERROR_DICT,
		    "%zu of its %zu entries are not all letters, such as %s; add format= or column= to read it so and skip them",
		    no_words, list->entries, buffer_string(&list->first_skipped));
	return true;
}

static bool
read_words(struct builder *builder, struct wordlist *list)
{
	const struct source *source = builder->source;
	bool skips_names;

	if (!open_list(builder) || !choose_folding(builder))
		return false;
	if (!read_block_list(builder, source->block, false, &builder->blocked))
		return false;
	if (!read_block_list(builder, source->block_exact, true, &builder->blocked_spellings))
		return false;
	list->folding = builder->dict->folding;
	list->blocked_spellings = source->block_exact != NULL ? &builder->blocked_spellings : NULL;
	if (!list_file_collect(&builder->file, list, builder->error))
		return false;
	if (!check_words(builder, list) || !choose_names(builder, list, &skips_names))
		return name_file(source->path, builder->error);
	if (!wordlist_finish(list, skips_names, builder->error))
		return name_file(source->path, builder->error);
	if (source->block != NULL)
		wordlist_subtract(list, &builder->blocked);
	if (list->count == 0)
		return FAIL(builder->error, ERROR_DICT, "%s: it blocks every word of the list",
		    quote_name(source->block).text);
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

bool
build_dict(struct dict *dict, const struct source *source, struct inputs *inputs,
    struct buffer *notes, struct error *error)
{
	struct builder builder = { dict, source, inputs, notes, .error = error };
	struct wordlist list = { .use = LIST_WORDS };
	const struct side_files sides = { dict, inputs, notes, error };

	*dict = source_dict(source);
	bool ok = source->path == NULL ? choose_folding(&builder) : read_words(&builder, &list);
	dict->skipped = wordlist_skipped(&list);
	ok = ok && (set_digest(dict, &list) || FAIL_NO_MEMORY(error)) &&
	    build_words(dict, &list, error) && ranking_build(&sides, source, &list) &&
	    definitions_build(&sides, source->definitions, &list);
	list_file_close(&builder.file);
	wordlist_free(&list);
	word_set_free(&builder.blocked);
	word_set_free(&builder.blocked_spellings);
	return ok;
}
