/* The check of a trie from the cache passes all that are built, and no damaged one that is not a
 * trie. */
#include "load/cache.h"
#include "tests/property/property.h"

/* Its words, spelt from their nodes, are found at those nodes; and every leaf is one. */
static void
check_is_trie(struct example *example, const struct trie *trie)
{
	uint32_t words = 0;
	struct word word;

	for (uint32_t node = TRIE_ROOT + 1; node < trie->size; node++) {
		const uint32_t children = trie->nodes[node].children;
		CHECK(example, (children & (NODE_WORD | NODE_SYMBOLS)) != 0);
		if ((children & NODE_WORD) == 0)
			continue;
		trie_spell(trie, node, &word);
		CHECK(example,
		    trie_find(trie, &word) == node && trie_length(trie, node) == word.length);
		words++;
	}
	CHECK(example, words == trie->words);
}

static uint32_t *
draw_number(struct example *example, struct trie *trie)
{
	const uint32_t node = draw(example, 0, trie->size - 1);

	if (one_in(example, 3))
		return &trie->parents[node];
	return one_in(example, 4) ? &trie->nodes[node].first : &trie->nodes[node].children;
}

void
check_cached_tries(struct example *example)
{
	size_t wide = 0, passed = 0, refused = 0;

	for (int i = 0; i < 200; i++) {
		example_draw(
		    example, &(struct variety){ 3, 6, 3, i % 2 ? 26 : 200, 7, 100, false, false });
		struct trie *trie = &example->dict.trie;
		if (trie->words == 0)
			continue;
		wide += !alphabet_is_narrow(&trie->alphabet);
		CHECK(example, trie_check(trie) && trie->words == example->count);
		for (int j = 0; j < 100; j++) {
			uint32_t *number = draw_number(example, trie);
			const uint32_t before = *number;
			*number ^= bit32(draw(example, 0, 31)) |
			    (one_in(example, 2) ? bit32(draw(example, 0, 31)) : 0);
			const bool passes = trie_check(trie);
			if (passes)
				check_is_trie(example, trie);
			passed += passes;
			refused += !passes;
			*number = before;
		}
	}
	CHECK(example, wide > 20 && passed > 20 && refused > 10000);
}
