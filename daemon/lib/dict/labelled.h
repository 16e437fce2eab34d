/* The tables behind the built-in lists of labels.h: each language's words, as stems and endings. */
#ifndef DICT_LABELLED_H
#define DICT_LABELLED_H

#include <stddef.h>

/* Each stem takes each ending. Both have spaces between them, and the ending "-" is none. */
struct stems {
	const char *endings, *stems;
};

/* Each table ends with a row of NULL. */
extern const struct stems english_offensive[], english_rude[];
extern const struct stems english_everyday[], english_obscure[];
extern const struct stems english_abbreviations[], english_no_nouns[], english_animals[];
extern const struct stems french_offensive[], french_rude[];
extern const struct stems german_offensive[], german_rude[];
extern const struct stems spanish_offensive[], spanish_rude[];

#endif
