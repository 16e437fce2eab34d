#include "dict/dict.h"

#include <sys/param.h>

#include <stdlib.h>

#include "proto/error.h"

/* ---- Ranks ---- */

/*
 * Gives each different rank a level, and each node the level of its rank. Level 0 means no rank. It
 * fails if there are too many levels, or no memory.
 */
static bool
fill_levels(struct rank_block *block, const uint32_t *by_node, uint32_t nodes)
{
	uint8_t *level_of_rank = calloc(MAX(block->ranked, block->rude) + 1, 1);
	uint8_t *levels = (uint8_t *)block->by_node;
	uint32_t count = 1, node;

	if (level_of_rank == NULL)
		return false;
	block->of_level[0] = block->ranked + 1;
	for (node = 0; node < nodes; node++) {
		const uint32_t rank = by_node[node];
		if (rank != 0 && level_of_rank[rank] == 0) {
			if (count == RANK_LEVELS)
				break;
			block->of_level[count] = rank;
			level_of_rank[rank] = (uint8_t)count++;
		}
		levels[node] = level_of_rank[rank];
	}
	free(level_of_rank);
	return node == nodes;
}

bool
ranks_build(
    struct ranks *ranks, const uint32_t *by_node, uint32_t nodes, uint32_t ranked, uint32_t rude)
{
	size_t bytes = sizeof(struct rank_block) + nodes * sizeof(uint32_t);
	struct rank_block *block = calloc(1, bytes), *smaller;

	if (block == NULL)
		return false;
	block->ranked = ranked;
	block->rude = rude;
	if (fill_levels(block, by_node, nodes)) {
		bytes = sizeof(struct rank_block) + nodes;
		smaller = realloc(block, bytes);
		if (smaller != NULL)
			block = smaller;
	} else {
		for (uint32_t node = 0; node < nodes; node++)
			block->by_node[node] = by_node[node] != 0 ? by_node[node] : ranked + 1;
	}
	*ranks = (struct ranks){ block, .bytes = bytes };
	return ranks_check(ranks, nodes);
}

bool
ranks_check(struct ranks *ranks, uint32_t nodes)
{
	ranks->has_levels = ranks->bytes == sizeof(struct rank_block) + nodes;
	return ranks->block == NULL || ranks->has_levels ||
	    ranks->bytes == sizeof(struct rank_block) + nodes * sizeof(uint32_t);
}

/* ---- Word texts ---- */

/* The texts themselves, which follow the index. */
static const char *
bytes_of(const struct text_block *block)
{
	return (const char *)&block->index[block->count];
}

static bool
are_safe_to_send(struct text bytes, const char *forbidden)
{
	struct text text, line;

	while (bytes.length > 0 && text_split(&bytes, '\0', &text)) {
		if (strpbrk(text.at, forbidden) != NULL)
			return false;
		while (text_split(&text, '\n', &line))
			if (line.length == 0 || quote_first_unsafe(line) < line.length)
				return false;
	}
	return true;
}

bool
word_texts_check(const struct word_texts *texts, const char *forbidden)
{
	const struct text_block *block = texts->block;

	if (block == NULL)
		return true;
	if (texts->bytes <= sizeof(*block) ||
	    texts->bytes <= sizeof(*block) + block->count * sizeof(struct word_text))
		return false;
	const struct text all = { bytes_of(block),
		(size_t)((const char *)block + texts->bytes - bytes_of(block)) };
	for (uint32_t i = 0; i < block->count; i++) {
		const uint32_t offset = block->index[i].offset;
		if (offset >= all.length || (offset > 0 && all.at[offset - 1] != '\0'))
			return false;
	}
	return all.at[all.length - 1] == '\0' && are_safe_to_send(all, forbidden);
}

struct text_cursor
word_texts_of(const struct word_texts *texts, uint32_t node)
{
	const struct text_block *block = texts->block;

	if (block == NULL || block->count == 0)
		return (struct text_cursor){ .next = NULL };
	/* A binary search for the node's first text. */
	const struct word_text *at = block->index;
	for (uint32_t count = block->count; count > 1; count -= count / 2)
		at += at[count / 2 - 1].node < node ? count / 2 : 0;
	return (struct text_cursor){ at, block->index + block->count, bytes_of(block), node };
}

bool
word_texts_next(struct text_cursor *cursor, struct text *text)
{
	if (cursor->next == cursor->end || cursor->next->node != cursor->node)
		return false;
	*text = text_of(cursor->bytes + cursor->next++->offset);
	return true;
}

/* ---- The dictionary ---- */

void
dict_free(struct dict *dict)
{
	trie_free(&dict->trie);
	free(dict->folding.table);
	free(dict->ranks.block);
	free(dict->spellings.block);
	free(dict->definitions.block);
	wordnet_free(dict->wordnet);
	*dict = (struct dict){ .name = dict->name };
}
