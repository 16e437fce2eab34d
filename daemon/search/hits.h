/*
 * Hits are what every engine yields: the numbers of the words that are on the board, each once,
 * grouped by length. In most games a length gives the score, so a group can be counted whole.
 */
#ifndef SEARCH_HITS_H
#define SEARCH_HITS_H

#include "dict/lexicon.h"
#include "search/search.h"

/* The best of a word's paths. */
struct best_path {
	uint64_t worth;     /* of its tiles */
	struct cells cells; /* if the engine was asked for them, and had room */
};

struct hits {
	word_number_t *numbers;
	struct best_path *paths;    /* one for each number; NULL if neither field is needed */
	uint32_t shortest, longest; /* the lengths that have a group, which may be empty */
	uint32_t *ends;             /* the group of length n is from ends[n - 1] up to ends[n] */
	bool has_worth;             /* the paths have: always where they differ, and else perhaps */
};

struct hit_group {
	const word_number_t *numbers;
	const struct best_path *paths;
	uint32_t count, length;
	bool has_worth;
};

/* For an engine that finds words in no order. */
struct hit_list {
	struct hit {
		uint32_t node, length;
	} * each;
	struct best_path *paths;
	size_t count;
	bool keeps_worth;
	size_t cells_most; /* so many hits keep their paths' cells, and no later one does */
};

/* Each copies the path's cells, if the list keeps them. */
bool hit_list_add(struct hit_list *list, struct hit hit, struct best_path path, struct work *work);
bool hit_list_set_path(
    struct hit_list *list, size_t index, struct best_path path, struct work *work);

/* Whether the next hit's path is of any use. */
static inline bool
hit_list_needs_path(const struct hit_list *list)
{
	return list->keeps_worth || list->count < list->cells_most;
}

/*
 * An engine ends with one of these. Each turns the nodes of the part's trie into numbers, and
 * leaves out the lengths that do not count. The last is for nodes that are grouped by length
 * already, as `ends` is, and keeps their memory.
 */
bool hits_from_list(struct hits *hits, const struct hit_list *list, const struct lexicon_part *part,
    const struct search *search);
bool hits_from_nodes(struct hits *hits, const uint32_t *nodes, size_t count,
    const struct lexicon_part *part, const struct search *search);
void hits_from_groups(struct hits *hits, uint32_t *nodes, uint32_t *ends, uint32_t longest,
    const struct lexicon_part *part, const struct search *search);

static inline struct hit_group
hits_group(const struct hits *hits, uint32_t length)
{
	const uint32_t from = hits->ends[length - 1];

	return (struct hit_group){ hits->numbers + from,
		hits->paths != NULL ? hits->paths + from : NULL, hits->ends[length] - from, length,
		hits->paths != NULL && hits->has_worth };
}

/* Whether hit_score() needs the word's letters. */
static inline bool
hit_score_needs_letters(const struct scoring *scoring, struct hit_group group)
{
	return scoring->basis == SCORE_BY_LETTERS && !group.has_worth;
}

static inline uint64_t
hit_score(
    const struct scoring *scoring, struct hit_group group, uint32_t index, const struct word *word)
{
	return group.has_worth ? score_word(scoring, group.length, NULL, group.paths[index].worth)
	                       : score_word(scoring, group.length, word->letters, 0);
}

static inline struct cells
hit_cells(struct hit_group group, uint32_t index)
{
	return group.paths != NULL ? group.paths[index].cells : (struct cells){ NULL, 0 };
}

static inline uint32_t
hits_count(const struct hits *hits)
{
	return hits->longest < hits->shortest
	    ? 0
	    : hits->ends[hits->longest] - hits->ends[hits->shortest - 1];
}

#endif
