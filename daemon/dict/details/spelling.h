/*
 * A spelling is a word as its list has it. A plain one follows from the folded word, as its small
 * letters or as its capitals, and so need not be stored.
 */
#ifndef DICT_DETAILS_SPELLING_H
#define DICT_DETAILS_SPELLING_H

#include "dict/fold.h"

/* Also the bits of a set. */
enum spelling_case { SPELT_OTHERWISE = 0, SPELT_SMALL = 1, SPELT_CAPITAL = 2 };

/* The plain spelling in that case, in a buffer of WORD_BYTES_MAX. */
struct text spelling_plain(
    struct folding folding, const struct word *word, enum spelling_case wanted, char *buffer);

/* Which plain spelling of the word the text is. One with no case counts as small. */
enum spelling_case spelling_case_of(
    struct folding folding, const struct word *word, struct text text);

#endif
