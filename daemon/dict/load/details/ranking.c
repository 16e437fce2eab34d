/* Words are ranked commonest first, in ties; and a word keeps the first rank that it gets. */
#include "dict/load/details/ranking.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "proto/files/file.h"
#include "proto/util/quote.h"

#define SCOWL_FILES "*-words.[0-9]*"

struct ranker {
	const struct side_files *files;
	struct list_options options; /* of the files of ranks= */
	uint32_t *by_node;
	uint32_t ranked;
	size_t met;    /* entries that are words of the list, whether or not they had a rank */
	uint32_t rank; /* of the tie that is being filled */
};

struct counted {
	double commonness;
	uint32_t node;
};

static void
begin_tie(struct ranker *ranker)
{
	ranker->rank = ranker->ranked + 1;
}

static void
give_rank(struct ranker *ranker, uint32_t node)
{
	if (node == TRIE_ROOT)
		return;
	ranker->met++;
	if (ranker->by_node[node] != 0)
		return;
	ranker->by_node[node] = ranker->rank;
	ranker->ranked++;
}

static void
rank_alike(struct ranker *ranker, const struct wordlist *list)
{
	const char *word;

	for (struct wordlist_cursor at = { 0 }; wordlist_next_word(list, &at, &word);)
		give_rank(ranker, trie_find_text(&ranker->files->dict->trie, text_of(word)));
}

static int
compare_counted(const void *a, const void *b)
{
	const double first = ((const struct counted *)a)->commonness,
	             second = ((const struct counted *)b)->commonness;

	return (first < second) - (first > second);
}

static bool
rank_by_counts(struct ranker *ranker, const struct wordlist *list)
{
	struct detail detail;
	size_t count = 0;

	if (list->counted == 0)
		return true;
	struct counted *each = reallocarray(NULL, list->counted, sizeof(*each));
	if (each == NULL)
		return FAIL_NO_MEMORY(ranker->files->error);
	for (struct wordlist_cursor at = { 0 }; wordlist_next_detail(list, &at, &detail);)
		if (detail.kind == DETAIL_COUNT) {
			memcpy(&each[count].commonness, detail.text.at, sizeof(double));
			each[count++].node =
			    trie_find_text(&ranker->files->dict->trie, text_of(detail.word));
		}
	qsort(each, count, sizeof(*each), compare_counted);
	for (size_t i = 0; i < count; i++) {
		if (i == 0 || each[i].commonness != each[i - 1].commonness)
			begin_tie(ranker);
		give_rank(ranker, each[i].node);
	}
	free(each);
	return true;
}

static bool
rank_by_file(struct ranker *ranker, const char *path)
{
	struct wordlist list;
	bool ok = side_file_read(ranker->files,
	    (struct list_file){ path, .options = ranker->options }, LIST_RANKS, &list);

	if (ok && list.entries == 0)
		ok = FAIL(ranker->files->error, ERROR_DICT,
		    "%s: it is empty; put a word on each line, with its count if it has one",
		    quote_name(path).text);
	ok = ok && rank_by_counts(ranker, &list);
	if (ok) {
		begin_tie(ranker);
		ranker->met = 0;
		rank_alike(ranker, &list);
		buffer_add_string(&list.format, list.counted > 0 ? "" : ", which all tie");
		ok = side_file_note(
		    ranker->files, "ranks", path, buffer_text(&list.format), ranker->met);
	}
	wordlist_free(&list);
	return ok;
}

/* Ranks the words of that level, and finds the next one; UINT64_MAX after the last. */
static bool
rank_level(struct ranker *ranker, const char *folder, struct text names, uint64_t *level)
{
	uint64_t next = UINT64_MAX, own;
	struct text name;
	bool ok = true;

	begin_tie(ranker);
	while (ok && names.length > 0 && text_split(&names, '\0', &name)) {
		const char *digits = strstr(name.at, "-words.") + strlen("-words.");
		char path[PATH_MAX];
		struct wordlist list;
		if (!text_number(text_of(digits), 0, UINT32_MAX, &own))
			continue;
		next = own > *level && own < next ? own : next;
		if (own != *level)
			continue;
		snprintf(path, sizeof(path), "%s/%s", folder, name.at);
		ok = side_file_read(ranker->files,
		    (struct list_file){
		        path, { .format = FORMAT_LINES }, .usual_encoding = DECODE_LATIN1 },
		    LIST_RANKS, &list);
		if (ok)
			rank_alike(ranker, &list);
		wordlist_free(&list);
	}
	*level = next;
	return ok;
}

static bool
rank_by_scowl(struct ranker *ranker, const char *folder)
{
	const struct side_files *files = ranker->files;
	const uint32_t before = ranker->ranked;
	struct buffer names = { 0 };
	bool ok = inputs_list(files->inputs, folder, SCOWL_FILES, &names, files->error) &&
	    (names.end > 0 ||
	        FAIL(files->error, ERROR_DICT,
	            "%s: the folder has no files such as english-words.35; name SCOWL's, or a file",
	            quote_name(folder).text));

	for (uint64_t level = 0; ok && level != UINT64_MAX;)
		ok = rank_level(ranker, folder, buffer_text(&names), &level);
	if (ok)
		ok = side_file_note(
		    files, "ranks", folder, TEXT("SCOWL's levels"), ranker->ranked - before);
	buffer_free(&names);
	return ok;
}

/* The system's list need not be English, and SCOWL is then of no use to it. */
static bool
rank_by_default(struct ranker *ranker, const char *folder)
{
	const struct side_files *files = ranker->files;

	if (files->dict->folding.language != language_default() ||
	    !inputs_exist(files->inputs, folder))
		return true;
	return rank_by_scowl(ranker, folder);
}

static bool
rank_all(struct ranker *ranker, const struct source *source, const struct wordlist *own)
{
	if (source->default_ranks != NULL)
		return rank_by_default(ranker, source->default_ranks);
	for (size_t i = 0; i < source->rank_count; i++)
		if (!(file_is_folder(source->ranks[i]) ? rank_by_scowl : rank_by_file)(
		        ranker, source->ranks[i]))
			return false;
	return source->rank_count > 0 || rank_by_counts(ranker, own);
}

bool
ranking_build(
    const struct side_files *files, const struct source *source, const struct wordlist *own)
{
	struct dict *dict = files->dict;

	if (source->default_ranks == NULL && source->rank_count == 0 && own->counted == 0)
		return true;
	struct ranker ranker = { files,
		{ .counts = source->options.counts, .order = source->options.order },
		.by_node = calloc(dict->trie.size, sizeof(uint32_t)) };
	const bool ok = (ranker.by_node != NULL || FAIL_NO_MEMORY(files->error)) &&
	    rank_all(&ranker, source, own) &&
	    (ranker.ranked == 0 ||
	        ranks_build(&dict->ranks, ranker.by_node, dict->trie.size, ranker.ranked) ||
	        FAIL_NO_MEMORY(files->error));
	free(ranker.by_node);
	return ok;
}
