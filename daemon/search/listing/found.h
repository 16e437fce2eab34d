/* A found word is a hit that has been spelt and scored. */
#ifndef SEARCH_FOUND_H
#define SEARCH_FOUND_H

#include "search/hits.h"

/* So many bytes after a word may be read, which lets a short one be copied without a branch. */
enum { FOUND_SLACK = 16 };

struct found {
	word_number_t number;
	uint32_t length; /* in letters */
	struct text word;
	uint64_t points;
	struct cells path; /* if paths were asked for */
	uint32_t rank;     /* if they are to be sorted by that */
	uint32_t head; /* if they are to be sorted by the alphabet; 0 for all, if it is unknown */
};

/* Makes a word of each hit of the group, in the order of the alphabet unless any will do. */
bool found_from_group(struct found *words, struct hit_group group, const struct lexicon_part *part,
    const struct search *search, bool any_order);

/* Gives the word a copy of that text. */
bool found_keep_text(struct found *found, struct text text, struct work *work);

/* Sorts words of one trie by the alphabet. */
bool found_sort_by_alphabet(struct found *words, size_t count, struct work *work);

/* Sorts them by their keys; those with equal keys keep their order. */
bool found_sort_by_keys(struct found *words, size_t count, const uint32_t *keys, struct work *work);

#endif
