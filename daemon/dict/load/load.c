#include "dict/load/load.h"

#include "base/log.h"
#include "dict/load/build.h"
#include "dict/load/cache/cache.h"
#include "proto/files/file.h"
#include "proto/util/quote.h"

static void
log_notes(struct text notes)
{
	struct text note;

	while (text_line(&notes, &note))
		log_info("%.*s", TEXT_ARGS(note));
}

/* That of definitions= must be sound at once. The system's costs nothing until it is used. */
static bool
add_wordnet(struct dict *dict, const struct source *source, struct error *error)
{
	const bool is_unasked = source->definitions == NULL && source->package != NULL &&
	    language_is(dict->folding.language, "en");
	const char *folder = is_unasked ? WORDNET_DIR : source->definitions;

	if (folder == NULL || !file_is_folder(folder))
		return true;
	dict->wordnet = wordnet_new(folder);
	if (dict->wordnet == NULL)
		return FAIL_NO_MEMORY(error);
	if (!is_unasked && !wordnet_read(dict->wordnet, error)) {
		error_prefix(
		    error, "definitions= must be a file, or the whole of WordNet's folder");
		return false;
	}
	log_info("definitions of %s from %s: WordNet", dict->name, quote_name(folder).text);
	return true;
}

bool
load_dict(struct dict *dict, const struct source *source, struct load_settings settings,
    struct error *error)
{
	const char *cache = settings.cache;
	struct inputs inputs = { .recording = cache != NULL && source->path != NULL,
		.only_regular = settings.only_regular };
	struct buffer notes = { 0 };
	const bool cached = inputs.recording && cache_fetch(cache, source, dict, &notes);
	const bool ok = cached || build_dict(dict, source, &inputs, &notes, error);

	log_notes(buffer_text(&notes));
	if (cached)
		log_info("dictionary %s came from the cache", source->name);
	else if (ok && inputs.recording && !inputs.unrepeatable && !inputs.records.failed &&
	    !notes.failed)
		cache_store(cache, source, dict, buffer_text(&inputs.records), buffer_text(&notes));
	buffer_free(&inputs.records);
	buffer_free(&notes);
	return ok && add_wordnet(dict, source, error);
}
