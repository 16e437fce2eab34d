/* The words of avoid=: their lists, and where they lie within other words. */
#ifndef MAKE_AVOIDED_H
#define MAKE_AVOIDED_H

#include "dict/labels.h"
#include "search/selection.h"

enum { AVOIDED_LISTS = 2 }; /* a dictionary, and a built-in list */

/* The words that no path on a new board may spell, however short they are. All zero is none. */
struct avoided {
	struct text asked; /* the value of avoid=, for a message */
	struct avoided_list {
		struct lexicon words;
		struct selection wanted; /* all but those that are spared */
	} lists[AVOIDED_LISTS];
	size_t count;
	bool spares_given; /* a word of with= may contain an avoided word, as CLASS does */
};

/* Adds a built-in list, which lasts as long as the request. */
bool avoided_add_labelled(
    struct avoided *avoided, enum label label, struct folding folding, struct work *work);

/* A run of letters within a word, and the index where it starts. */
struct word_part {
	uint32_t from;
	struct word word;
};

/*
 * Advances `part`, which starts as all zero, to the next avoided word within `word`. When there are
 * no more, its length is 0.
 */
bool avoided_next_inside(const struct avoided *avoided, const struct word *word,
    struct word_part *part, struct work *work);

/* Stops avoiding these words. It may be called only once. */
bool avoided_spare(
    struct avoided *avoided, const struct word *words, size_t count, struct work *work);

#endif
