#include "dict/dict.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

#include "base/log.h"
#include "dict/load/list_file.h"
#include "proto/util/quote.h"

enum { FOREIGN_PERCENT_MAX = 2 };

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

static void
log_list(const char *role, const struct source *source, const struct wordlist *list)
{
	struct buffer account = { 0 };

	wordlist_describe(list, &account);
	log_info("%s %s (lang=%s) from %s: %s", role, source->name, source->folding.language->name,
	    quote_name(source->path).text, buffer_string(&account));
	buffer_free(&account);
	if (source->language_assumed && list->foreign * 100 > list->entries * FOREIGN_PERCENT_MAX)
		log_warning(
		    "%s: %zu%% of the entries have letters outside A to Z, but it was read as "
		    "English; name its language, as in --dict FILE,lang=fr",
		    quote_name(source->path).text, list->foreign * 100 / list->entries);
}

static bool
leave_out_blocked(struct wordlist *list, const struct source *source, struct error *error)
{
	const struct source block = { .name = source->name,
		.path = source->block,
		.folding = source->folding,
		.names = NAMES_KEEP };
	struct wordlist blocked;
	bool ok = list_file_load(&blocked, &block, error);

	if (ok) {
		log_list("block list of", &block, &blocked);
		wordlist_subtract(list, &blocked);
		ok = list->count > 0 ||
		    FAIL(error, ERROR_DICT, "%s: it blocks every word of the list",
		        quote_name(block.path).text);
	}
	wordlist_free(&blocked);
	return ok;
}

static bool
read_words(struct wordlist *list, const struct source *source, struct error *error)
{
	if (!list_file_load(list, source, error) ||
	    (source->block != NULL && !leave_out_blocked(list, source, error)))
		return false;
	log_list("dictionary", source, list);
	return true;
}

static bool
build_trie(struct dict *dict, const struct wordlist *list, struct error *error)
{
	struct work work = { 0 };

	work_begin_unlimited(&work);
	if (trie_build(&dict->trie, list->words, list->count, NULL, &work))
		return true;
	*error = work.error;
	error_prefix(error, "%s", dict->name);
	return false;
}

bool
dict_load(struct dict *dict, const struct source *source, struct error *error)
{
	struct wordlist list = { 0 };

	*dict = (struct dict){ .name = source->name, .folding = source->folding };
	bool ok = source->path == NULL || read_words(&list, source, error);
	dict->skipped = wordlist_skipped(&list);
	ok = ok && (set_digest(dict, &list) || FAIL_NO_MEMORY(error));
	ok = ok && build_trie(dict, &list, error);
	wordlist_free(&list);
	return ok;
}

void
dict_free(struct dict *dict)
{
	trie_free(&dict->trie);
}
