#include "search/listing/given_words.h"

#include "dict/sort.h"
#include "search/engine_table.h"

enum { WORD_EFFORT = 4 };

bool
given_words_add(struct given_words *given, struct text word, struct work *work)
{
	char *copy = work_spend(work, word.length) ? WORK_NEW(work, char, word.length + 1) : NULL;

	if (copy == NULL)
		return false;
	*(char *)mempcpy(copy, word.at, word.length) = '\0';
	given->strings = work_extend(work, (void *)given->strings, given->count, sizeof(copy));
	if (given->strings == NULL)
		return false;
	given->strings[given->count++] = copy;
	return true;
}

bool
given_words_build(struct given_words *given, struct work *work)
{
	size_t kept = 0;

	if (!sort_words_within(work, given->strings, given->count))
		return false;
	for (size_t i = 0; i < given->count; i++) {
		if (!work_spend(work, WORD_EFFORT))
			return false;
		if (kept == 0 || strcmp(given->strings[kept - 1], given->strings[i]) != 0)
			given->strings[kept++] = given->strings[i];
	}
	return trie_build(&given->dict.trie, given->strings, kept, NULL, work);
}

bool
given_words_search(
    struct given_words *given, const struct search *search, const struct engine *engine)
{
	static const struct best_path plain = { 0 };
	const struct trie *trie = &given->dict.trie;
	const struct lexicon lexicon = { .dict = &given->dict };
	const struct lexicon_part part = { &lexicon, .trie = trie };
	struct engine_input input = { search, &part, engine != NULL ? given->count : 0,
		.must_finish = engine != NULL };
	struct hits hits;

	if (!given_words_build(given, search->work) ||
	    (given->paths = WORK_ZEROED(search->work, const struct best_path *, trie->size)) ==
	        NULL ||
	    !graph_compile(&input.graph, search, trie) ||
	    (engine != NULL ? engine->run(&input, &hits) != OUTCOME_DONE
	                    : engines_run(&input, &hits) == NULL))
		return false;
	for (uint32_t length = hits.shortest; length <= hits.longest; length++) {
		const struct hit_group group = hits_group(&hits, length);
		for (uint32_t i = 0; i < group.count; i++)
			given->paths[group.numbers[i]] =
			    group.paths != NULL ? &group.paths[i] : &plain;
	}
	return true;
}

const struct best_path *
given_words_find(const struct given_words *given, struct text word)
{
	return given->paths[trie_find_text(&given->dict.trie, word)];
}

void
given_words_free(struct given_words *given)
{
	dict_free(&given->dict);
}
