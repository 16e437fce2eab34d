/* Words are ranked commonest first, in ties; and a word keeps the first rank that it gets. */
#include "dict/load/details/ranking.h"

#include <stdlib.h>

#include "dict/labels/labels.h"
#include "dict/load/details/scowl.h"
#include "proto/files/file.h"
#include "proto/util/quote.h"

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

	for (size_t at = 0; word_store_next_word(&list->store, &at, &word);)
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
	for (size_t at = 0; word_store_next_detail(&list->store, &at, &detail);)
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

	if (ok && list.file.entries == 0)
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

/* A tie for each level. For an @ list, whose own words are SCOWL's, that also says what is common.
 */
static bool
rank_by_scowl(struct ranker *ranker, const char *folder, const struct source *source)
{
	struct dict *dict = ranker->files->dict;
	uint8_t *levels = calloc(dict->trie.size, 1);
	bool is_used[UINT8_MAX + 1] = { false };

	if (levels == NULL)
		return FAIL_NO_MEMORY(ranker->files->error);
	const bool is_own = folder == source->path;
	const bool ok = scowl_find_levels(
	    ranker->files, folder, is_own ? SCOWL_WORDS_LEVEL : UINT8_MAX, levels);
	for (uint32_t node = 0; node < dict->trie.size; node++)
		is_used[levels[node]] = true;
	ranker->met = 0;
	for (uint32_t level = 1; level <= UINT8_MAX; level++) {
		begin_tie(ranker);
		for (uint32_t node = 0; is_used[level] && node < dict->trie.size; node++)
			if (levels[node] == level)
				give_rank(ranker, node);
		if (is_own && source->common == 0 && level == SCOWL_COMMON_LEVEL)
			dict->common = ranker->ranked;
	}
	free(levels);
	return ok &&
	    side_file_note(ranker->files, "ranks", folder, TEXT("SCOWL's levels"), ranker->met);
}

static bool
rank_all(struct ranker *ranker, const struct source *source, const struct wordlist *own)
{
	for (size_t i = 0; i < source->ranks.count; i++) {
		const char *path = source->ranks.each[i];
		if (!(file_is_folder(path) ? rank_by_scowl(ranker, path, source)
		                           : rank_by_file(ranker, path)))
			return false;
	}
	if (source->ranks.count > 0)
		return true;
	return source->is_scowl ? rank_by_scowl(ranker, source->path, source)
	                        : rank_by_counts(ranker, own);
}

/* It comes first, as a word keeps the first rank that it gets. Returns that rank, or 0. */
static uint32_t
rank_rude_last(const struct dict *dict, uint32_t *by_node)
{
	struct labelled words = labelled_words(LABEL_RUDE, dict->folding);
	uint32_t nodes[LABELLED_MAX], count = 0;
	struct word word;

	while (count < LABELLED_MAX && labelled_next(&words, &word)) {
		const uint32_t node = trie_find(&dict->trie, &word);
		if (node != TRIE_ROOT && by_node[node] == 0) {
			by_node[node] = 1;
			nodes[count++] = node;
		}
	}
	const uint32_t rank = count > 0 ? dict->trie.words - count + 1 : 0;
	for (uint32_t i = 0; i < count; i++)
		by_node[nodes[i]] = rank;
	return rank;
}

/* In a list with no ranks of its own, all but the rude words tie for first. */
static void
rank_the_rest_first(struct ranker *ranker, uint32_t rude_rank)
{
	const uint32_t nodes = ranker->files->dict->trie.size;
	uint32_t *by_node = ranker->by_node;

	for (uint32_t node = 0; node < nodes; node++)
		by_node[node] += by_node[node] == 0;
	ranker->ranked = rude_rank - 1;
}

bool
ranking_build(
    const struct side_files *files, const struct source *source, const struct wordlist *own)
{
	struct dict *dict = files->dict;
	struct ranker ranker = { files,
		{ .counts = source->options.counts, .order = source->options.order },
		.by_node = calloc(dict->trie.size, sizeof(uint32_t)) };

	if (ranker.by_node == NULL)
		return FAIL_NO_MEMORY(files->error);
	const uint32_t rude = rank_rude_last(dict, ranker.by_node);
	bool ok = rank_all(&ranker, source, own);
	if (ok && ranker.ranked == 0 && rude > 0)
		rank_the_rest_first(&ranker, rude);
	if (ok && ranker.ranked + rude > 0 &&
	    !ranks_build(&dict->ranks, ranker.by_node, dict->trie.size, ranker.ranked, rude))
		ok = FAIL_NO_MEMORY(files->error);
	free(ranker.by_node);
	return ok;
}
