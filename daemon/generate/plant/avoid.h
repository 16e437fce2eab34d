/* The words that must not be traceable on a new board, however short they are. */
#ifndef GENERATE_PLANT_AVOID_H
#define GENERATE_PLANT_AVOID_H

#include "dict/labels/labels.h"
#include "generate/evaluator.h"
#include "search/selection.h"

enum { AVOIDED_LISTS = 2 }; /* a dictionary, and a built-in list */

/* All zero is none. */
struct avoided {
	struct text asked; /* the value of avoid=, for a message */
	struct avoided_list {
		struct lexicon words;
		struct selection wanted; /* all but those that are spared */
	} lists[AVOIDED_LISTS];
	size_t count;
	bool spares_given; /* a word of with= is used even if it holds one, as CLASS does */
};

/* Adds a built-in list, which lasts as long as the request. */
bool avoided_add_labelled(
    struct avoided *avoided, enum label label, struct folding folding, struct work *work);

/* A place among the parts of a word. All zero is the start. */
struct word_part {
	uint32_t from;
	struct word word;
};

/* Finds the next part of the word that is to be avoided. The part has no letters after the last. */
bool avoided_next_inside(const struct avoided *avoided, const struct word *word,
    struct word_part *part, struct work *work);

/* Stops avoiding those words. Call it once. */
bool avoided_spare(
    struct avoided *avoided, const struct word *words, size_t count, struct work *work);

/* For both, the evaluator's rules must count words of any length. */
bool avoided_count(const struct avoided *avoided, struct evaluator evaluator, struct board *board,
    uint64_t *count);

/* By cell, how many of one list's words pass through it; or NULL. It lasts until the next board. */
const uint32_t *avoided_blame(
    const struct avoided *avoided, struct evaluator evaluator, struct board *board);

#endif
