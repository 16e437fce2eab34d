#include "search/hits.h"

#include <sys/param.h>

enum { HIT_EFFORT = 1 };

bool
hit_list_set_path(struct hit_list *list, size_t index, struct best_path path, struct work *work)
{
	if (index >= list->cells_most)
		path.cells = (struct cells){ NULL, 0 };
	else if (!cells_keep(&path.cells, work))
		return false;
	list->paths[index] = path;
	return true;
}

bool
hit_list_add(struct hit_list *list, struct hit hit, struct best_path path, struct work *work)
{
	list->each = work_extend(work, list->each, list->count, sizeof(hit));
	if (list->each == NULL)
		return false;
	if (hit_list_needs_path(list)) {
		list->paths = work_extend(work, list->paths, list->count, sizeof(path));
		if (list->paths == NULL || !hit_list_set_path(list, list->count, path, work))
			return false;
	} else {
		list->paths = NULL;
	}
	list->each[list->count++] = hit;
	return true;
}

void
hits_from_groups(struct hits *hits, uint32_t *nodes, uint32_t *ends, uint32_t longest,
    const struct lexicon_part *part, const struct search *search)
{
	*hits = (struct hits){ nodes, NULL, search->shortest, MIN(longest, search->longest), ends,
		false };
	/* The dictionary's own nodes are their numbers already. */
	if (part->offsets == NULL || hits->longest < hits->shortest)
		return;
	for (uint32_t i = ends[hits->shortest - 1], end = ends[hits->longest]; i < end; i++)
		nodes[i] = part_number(part, nodes[i]);
}

/* The first half of a counting sort: by length, where its group begins. */
static uint32_t *
find_starts(const struct hit_list *list, uint32_t *longest, struct work *work)
{
	*longest = 0;
	for (size_t i = 0; i < list->count; i++)
		*longest = MAX(*longest, list->each[i].length);
	uint32_t *starts = WORK_ZEROED(work, uint32_t, *longest + 2);
	if (starts == NULL)
		return NULL;
	for (size_t i = 0; i < list->count; i++)
		starts[list->each[i].length + 1]++;
	for (uint32_t length = 1; length <= *longest; length++)
		starts[length] += starts[length - 1];
	return starts;
}

bool
hits_from_list(struct hits *hits, const struct hit_list *list, const struct lexicon_part *part,
    const struct search *search)
{
	uint32_t longest, *next = find_starts(list, &longest, search->work);
	uint32_t *nodes = WORK_NEW(search->work, uint32_t, list->count);
	struct best_path *paths =
	    list->paths != NULL ? WORK_NEW(search->work, struct best_path, list->count) : NULL;

	if (next == NULL || nodes == NULL || (list->paths != NULL && paths == NULL))
		return false;
	/* This moves each group's start to its end. */
	for (size_t i = 0; i < list->count; i++) {
		const uint32_t at = next[list->each[i].length]++;
		nodes[at] = list->each[i].node;
		if (paths != NULL)
			paths[at] = list->paths[i];
		if (!work_spend(search->work, HIT_EFFORT))
			return false;
	}
	hits_from_groups(hits, nodes, next, longest, part, search);
	hits->paths = paths;
	hits->has_worth = list->keeps_worth;
	return true;
}

bool
hits_from_nodes(struct hits *hits, const uint32_t *nodes, size_t count,
    const struct lexicon_part *part, const struct search *search)
{
	const struct hit_list list = { WORK_NEW(search->work, struct hit, count), .count = count };

	if (list.each == NULL)
		return false;
	for (size_t i = 0; i < count; i++) {
		list.each[i] = (struct hit){ nodes[i], trie_length(part->trie, nodes[i]) };
		if (!work_spend(search->work, HIT_EFFORT))
			return false;
	}
	return hits_from_list(hits, &list, part, search);
}
