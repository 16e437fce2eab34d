#include "dict/load/build.h"

#include <inttypes.h>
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

enum { FOREIGN_PERCENT_MAX = 2 };

struct builder {
	struct dict *dict;
	const struct source *source;
	struct inputs *inputs;
	struct buffer *notes;
	struct error *error;
	bool language_assumed;
	struct word_set blocked, blocked_spellings;
};

static void
note_list(
    const struct builder *builder, const char *role, const char *path, const struct wordlist *list)
{
	buffer_printf(builder->notes, "%s %s (lang=%s) from %s: ", role, builder->source->name,
	    list->folding.language->name, quote_name(path).text);
	account_describe(list, builder->notes);
	buffer_add_byte(builder->notes, '\n');
	account_note_warnings(list, path, builder->notes);
}

static bool
choose_folding(struct builder *builder, bool is_hunspell)
{
	const struct source *source = builder->source;
	struct folding *folding = &builder->dict->folding;
	const struct language *named = is_hunspell && source->language_assumed
	    ? language_of_hunspell(file_stem(text_of(source->path)))
	    : NULL;

	builder->language_assumed = source->language_assumed && named == NULL;
	folding->language = named != NULL ? named : folding->language;
	return source->fold == NULL ||
	    fold_pairs_load(folding, source->fold, builder->inputs, builder->error);
}

static bool
read_block_list(
    struct builder *builder, const char *path, enum list_role role, struct word_set *set)
{
	const struct source source = { .path = path, .names = NAMES_KEEP };
	struct wordlist list = { builder->dict->folding, .role = role };
	struct list_file file;

	if (path == NULL)
		return true;
	bool ok = list_file_open(&file, &source, builder->inputs, builder->error) &&
	    list_file_read(&file, &source, &list, builder->error);
	if (ok)
		note_list(builder, "block list of", path, &list);
	for (size_t i = 0; ok && i < list.count; i++) {
		const struct text word = text_of(list.words[i]);
		if (word.at[word.length - 1] == '*')
			word_set_add_prefix(set, text_first(word, word.length - 1));
		else
			word_set_add(set, word);
	}
	ok = ok && (word_set_finish(set) || FAIL_NO_MEMORY(builder->error));
	list_file_close(&file);
	wordlist_free(&list);
	return ok;
}

static bool
read_words(struct builder *builder, struct list_file *file, struct wordlist *list)
{
	const struct source *source = builder->source;

	if (!choose_folding(builder, file->is_hunspell) ||
	    !read_block_list(builder, source->block, ROLE_BLOCK, &builder->blocked) ||
	    !read_block_list(
	        builder, source->block_exact, ROLE_BLOCK_EXACT, &builder->blocked_spellings))
		return false;
	list->folding = builder->dict->folding;
	list->blocked_spellings = source->block_exact != NULL ? &builder->blocked_spellings : NULL;
	if (!list_file_read(file, source, list, builder->error))
		return false;
	if (source->block != NULL)
		wordlist_subtract(list, &builder->blocked);
	if (list->count == 0)
		return FAIL(builder->error, ERROR_DICT, "%s: it blocks every word of the list",
		    quote_name(source->block).text);
	if (builder->language_assumed && list->foreign * 100 > list->entries * FOREIGN_PERCENT_MAX)
		account_warn(list,
		    "%zu%% of the entries have letters outside A to Z, but it was read as English; "
		    "name its language by its two-letter code, as in --dict FILE,lang=xx",
		    list->foreign * 100 / list->entries);
	note_list(builder, "dictionary", source->path, list);
	return true;
}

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
	struct list_file file = { .gzipped = false };
	struct wordlist list = { .role = ROLE_WORDS };
	const struct side_files sides = { dict, inputs, notes, error };

	*dict = source_dict(source);
	bool ok = source->path == NULL
	    ? choose_folding(&builder, false)
	    : list_file_open(&file, source, inputs, error) && read_words(&builder, &file, &list);
	dict->skipped = wordlist_skipped(&list);
	ok = ok && (set_digest(dict, &list) || FAIL_NO_MEMORY(error)) &&
	    build_words(dict, &list, error) && ranking_build(&sides, source, &list) &&
	    definitions_build(&sides, source->definitions, &list);
	list_file_close(&file);
	wordlist_free(&list);
	word_set_free(&builder.blocked);
	word_set_free(&builder.blocked_spellings);
	return ok;
}
