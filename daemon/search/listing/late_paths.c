/* It searches again, in a trie of just those words. */
#include "search/listing/late_paths.h"

#include "dict/sort.h"

static bool
build_trie(struct trie *trie, const struct found *words, size_t count, struct work *work)
{
	const char **strings = WORK_NEW(work, const char *, count);

	for (size_t i = 0; strings != NULL && i < count; i++) {
		const struct text word = words[i].word;
		char *copy = WORK_NEW(work, char, word.length + 1);
		if (copy == NULL || !work_spend(work, word.length))
			return false;
		*(char *)mempcpy(copy, word.at, word.length) = '\0';
		strings[i] = copy;
	}
	return strings != NULL && sort_words_within(work, strings, count) &&
	    trie_build(trie, strings, count, NULL, work);
}

static bool
search_again(const struct engine *engine, const struct search *search, const struct dict *dict,
    struct found *words, size_t count)
{
	const struct lexicon lexicon = { .dict = dict };
	const struct lexicon_part part = { &lexicon, .trie = &dict->trie };
	struct engine_input input = { search, &part, count, .must_finish = true };
	uint32_t *index_of_node = WORK_NEW(search->work, uint32_t, dict->trie.size);
	struct hits hits;
	struct word word;

	if (index_of_node == NULL || !graph_compile(&input.graph, search, &dict->trie) ||
	    engine->run(&input, &hits) != OUTCOME_DONE)
		return false;
	for (uint32_t i = 0; i < count; i++) {
		if (!work_spend(search->work, SPELLING_EFFORT + words[i].length))
			return false;
		word_read(&word, words[i].word);
		index_of_node[trie_find(&dict->trie, &word)] = i;
	}
	for (uint32_t length = hits.shortest; length <= hits.longest; length++) {
		const struct hit_group group = hits_group(&hits, length);
		for (uint32_t i = 0; i < group.count; i++)
			words[index_of_node[group.numbers[i]]].path = hit_cells(group, i);
	}
	return true;
}

bool
late_paths_find(
    const struct engine *engine, const struct search *search, struct found *words, size_t count)
{
	struct dict dict = { .name = "" };
	const bool ok = build_trie(&dict.trie, words, count, search->work) &&
	    search_again(engine, search, &dict, words, count);

	dict_free(&dict);
	return ok;
}
