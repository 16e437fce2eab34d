#include "load/load.h"

#include <sys/param.h>

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

#include "dict/dict.h"
#include "dict/labels.h"
#include "load/cache.h"
#include "load/details.h"
#include "load/list_file.h"
#include "load/scowl.h"
#include "load/source.h"
#include "proto/error.h"
#include "proto/files/file.h"
#include "proto/system.h"

enum {
	/* A list with more entries outside A to Z than both of these needs lang=. */
	FOREIGN_PERCENT_MAX = 2,
	LOANWORDS_MAX = 4,
	/* A list of this many entries, some with capitals and some without, needs names=. */
	LONG_LIST_MIN = 10000,
};

/* These languages' Hunspell dictionaries leave out the compounds that their plain lists have. */
static const struct plain_list {
	const char *language, *path, *package;
} plain_lists[] = {
	{ "da", DICT_DIR "/danish", "wdanish" },
	{ "de", DICT_DIR "/ngerman", "wngerman" },
	{ "nl", DICT_DIR "/dutch", "wdutch" },
	{ "sv", DICT_DIR "/swedish", "wswedish" },
};

/* A dictionary that is being built from the files that its source names. */
struct builder {
	struct dict *dict;
	const struct source *source;
	struct inputs *inputs;
	struct buffer *notes;
	struct error *error;
	bool language_assumed; /* neither lang= nor the file's name gave it */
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

/*
 * The language that a path shows: by Debian's name for a list, by Hunspell's, or by Tanglet's
 * "gamedata/fr/words". Else NULL.
 */
static const struct language *
language_of_path(const char *path, bool is_hunspell)
{
	static const char tanglet_folder[] = "tanglet/gamedata/";
	const char *tanglet = strstr(path, tanglet_folder);
	const struct text stem = file_stem(text_of(path));

	if (tanglet != NULL) {
		const char *code = tanglet + strlen(tanglet_folder);
		return language_of_code((struct text){ code, strcspn(code, "/_") });
	}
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

/* Debian's lists have no extension, so "swedish.txt" is not one of them. */
static bool
has_extension(const char *path)
{
	const struct text stem = file_stem(text_of(path));

	return stem.at[stem.length] != '\0';
}

/* Opens a file whose path and options are set. Call list_file_close() even if it fails. */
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
	/* Some of Debian's lists have a few phrases, which must not be taken for columns. */
	if (words->is_system_list && named != NULL && file->options.format == FORMAT_ANY &&
	    file->options.column == NULL)
		file->options.format = FORMAT_LINES;
	return true;
}

/* Sets the language and the pairs of fold=. `named` is the language by the file's name, or NULL. */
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
	bool ok = list_file_read(&file, LIST_BLOCKED, builder->inputs, &list, builder->error);

	if (ok && !wordlist_end_file(&list, false, builder->error))
		ok = list_file_blame(&file, builder->error);
	if (ok)
		ok = wordlist_finish(&list, builder->error);
	if (ok) {
		note_list(builder, "block list of", path, &list);
		add_to_set(set, &list);
	}
	wordlist_free(&list);
	return ok;
}

static void
block_labelled(struct builder *builder, enum label label)
{
	struct labelled words = labelled_words(label, builder->dict->folding);
	char bytes[WORD_BYTES_MAX];
	struct word word;

	while (label_next(&words, &word))
		word_set_add(&builder->blocked, word_to_utf8(&word, bytes));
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
	if (source->block_exact != NULL) {
		if (!block_file(builder, source->block_exact, true, &builder->blocked_spellings))
			return false;
	}
	if (!word_set_finish(&builder->blocked))
		return FAIL_NO_MEMORY(builder->error);
	if (!word_set_finish(&builder->blocked_spellings))
		return FAIL_NO_MEMORY(builder->error);
	return true;
}

/* ---- The words ---- */

/*
 * Decides whether to skip the entries that begin with a capital. In a spelling checker's list they
 * are proper names. In any other they may mean anything, so for a long list the user must say.
 */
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
	if (!is_mixed || *skips || list->file.entries < LONG_LIST_MIN)
		return true;
	const size_t first = *(const size_t *)(const void *)list->names.bytes;
	return FAIL(builder->error, ERROR_DICT,
	    "%zu of its %zu entries begin with a capital, such as %s; add names=skip if those are proper names, or names=keep if they are words",
	    names, list->file.entries, quote(text_of(list->store.words.bytes + first)).text);
}

/*
 * Whether too many entries have letters outside A to Z. A share alone will not do, as a few
 * loanwords such as café are a large share of a short English list.
 */
static bool
looks_foreign(const struct file_counts *counts)
{
	return counts->foreign * 100 > counts->entries * FOREIGN_PERCENT_MAX &&
	    counts->foreign > MIN(counts->entries / 10, LOANWORDS_MAX);
}

/* Refuses a file whose entries suggest that it was read in the wrong language or format. */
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
		return list_file_blame(file, builder->error);
	if (!end_file(builder, words->is_system_list || file->is_hunspell, list))
		return list_file_blame(file, builder->error);
	return true;
}

/* Adds the words of another file. Its counts are ignored, as they are on a scale of their own. */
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

/* Sets the list's folding, and reads the words to block, which need that folding. */
static bool
begin_list(struct builder *builder, const struct language *named, struct wordlist *list)
{
	if (!choose_folding(builder, named))
		return false;
	if (!read_blocked(builder))
		return false;
	list->folding = builder->dict->folding;
	if (builder->source->block_exact != NULL)
		list->blocked_spellings = &builder->blocked_spellings;
	return true;
}

static bool
read_open_file(struct builder *builder, struct word_file *words, struct wordlist *list)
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
	if (plain == NULL)
		return true;
	return merge_file(builder, plain->path, list);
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
		ok = read_open_file(builder, &words, list);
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
read_memory(struct builder *builder, struct wordlist *list)
{
	const struct source *source = builder->source;

	if (!begin_list(builder, NULL, list))
		return false;
	for (size_t i = 0; i < source->word_count; i++)
		wordlist_add(
		    list, &(struct list_entry){ text_of(source->words[i]), .line = i + 1 }, false);
	if (wordlist_failed(list))
		return FAIL_NO_MEMORY(builder->error);
	return wordlist_end_file(list, source->names == NAMES_SKIP, builder->error);
}

static bool
read_first_source(struct builder *builder, struct wordlist *list)
{
	if (builder->source->words != NULL)
		return read_memory(builder, list);
	if (builder->source->is_scowl)
		return read_scowl(builder, list);
	return read_file(builder, list);
}

/* Reads all of the source's words into a sorted list, without the blocked ones. */
static bool
read_words(struct builder *builder, struct wordlist *list)
{
	const struct source *source = builder->source;

	if (source->package != NULL && !inputs_exist(builder->inputs, source->path))
		return FAIL(builder->error, ERROR_DICT,
		    "there is no %s for the list %s; install %s, or name a file of words",
		    source->path, source->name, source->package);
	if (!read_first_source(builder, list))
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

/* Hashes the words, each with a newline. It fails if there is no memory. */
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
build_trie_and_spellings(struct dict *dict, const struct wordlist *list, struct error *error)
{
	uint32_t *nodes = reallocarray(NULL, list->count + 1, sizeof(*nodes));
	struct work work = { 0 };

	work_begin_unlimited(&work);
	bool ok;
	if (nodes == NULL)
		ok = FAIL_NO_MEMORY(&work.error);
	else
		ok = trie_build(&dict->trie, list->words, list->count, nodes, &work);
	if (ok)
		ok = spellings_build(dict, list, nodes, &work.error);
	free(nodes);
	if (ok)
		return true;
	*error = work.error;
	error_prefix(error, "%s", dict->name);
	return false;
}

static bool
build_from_list(const struct builder *builder, const struct wordlist *list)
{
	struct dict *dict = builder->dict;
	const struct side_files sides = { dict, builder->inputs, builder->notes, builder->error };
	const char *definitions = builder->source->definitions;

	dict->skipped = wordlist_skipped(list);
	if (!set_digest(dict, list))
		return FAIL_NO_MEMORY(builder->error);
	if (!build_trie_and_spellings(dict, list, builder->error))
		return false;
	if (!ranks_load(&sides, builder->source, list))
		return false;
	/* A folder is WordNet's, which add_wordnet() deals with. */
	if (definitions != NULL && file_is_folder(definitions))
		return true;
	return definitions_build(&sides, definitions, list);
}

/* Builds a dictionary, and appends a note on each file. Call dict_free() even if it fails. */
static bool
build_dict(struct dict *dict, const struct source *source, struct inputs *inputs,
    struct buffer *notes, struct error *error)
{
	struct builder builder = { dict, source, inputs, notes, .error = error };
	struct wordlist list = { .use = LIST_WORDS };
	bool ok;

	*dict = source_dict(source);
	if (source->path == NULL)
		ok = choose_folding(&builder, NULL);
	else
		ok = read_words(&builder, &list);
	if (ok)
		ok = build_from_list(&builder, &list);
	wordlist_free(&list);
	word_set_free(&builder.blocked);
	word_set_free(&builder.blocked_spellings);
	return ok;
}

/* ---- Loading, with the cache ---- */

/*
 * Attaches WordNet, which is never cached. A folder that definitions= names is read at once, so
 * that a mistake shows. The system's copy, the default for English @ lists, is read on first use.
 */
static bool
add_wordnet(
    struct dict *dict, const struct source *source, struct buffer *notes, struct error *error)
{
	const bool is_default = source->definitions == NULL && source->package != NULL &&
	    language_is(dict->folding.language, "en");
	const char *folder = is_default ? WORDNET_DIR : source->definitions;

	if (folder == NULL || !file_is_folder(folder))
		return true;
	dict->wordnet = wordnet_new(folder);
	if (dict->wordnet == NULL)
		return FAIL_NO_MEMORY(error);
	if (!is_default && !wordnet_read(dict->wordnet, error)) {
		error_prefix(
		    error, "definitions= must be a file, or the whole of WordNet's folder");
		return false;
	}
	buffer_printf(
	    notes, "definitions of %s from %s: WordNet\n", dict->name, quote_name(folder).text);
	return true;
}

static bool
build_and_cache(struct dict *dict, const struct source *source, struct load_settings settings,
    struct buffer *notes, struct error *error)
{
	struct inputs inputs = { .recording = settings.cache.folder != NULL && source->path != NULL,
		.only_regular = settings.only_regular };
	const bool ok = build_dict(dict, source, &inputs, notes, error);
	const bool can_be_kept = ok && inputs.recording && !inputs.unrepeatable &&
	    !inputs.records.failed && !notes->failed;

	if (can_be_kept) {
		const struct text records = buffer_text(&inputs.records);
		if (!cache_store(&settings.cache, source, dict, records, buffer_text(notes)))
			buffer_printf(notes, "dictionary %s is not kept in the cache, %s: %s\n",
			    source->name, quote_name(settings.cache.folder).text, strerror(errno));
	}
	buffer_free(&inputs.records);
	return ok;
}

bool
load_dict(struct dict *dict, const struct source *source, struct load_settings settings,
    struct error *error)
{
	const bool has_cache = settings.cache.folder != NULL && source->path != NULL;
	struct buffer notes = { 0 };
	bool ok = true;

	if (has_cache && cache_fetch(&settings.cache, source, dict, &notes))
		buffer_printf(&notes, "dictionary %s came from the cache\n", source->name);
	else
		ok = build_and_cache(dict, source, settings, &notes, error);
	if (ok)
		ok = add_wordnet(dict, source, &notes, error);
	if (settings.note != NULL)
		settings.note(buffer_text(&notes));
	buffer_free(&notes);
	return ok;
}
