/* The lists of words that are built in, such as @rude. In most languages they are empty. */
#ifndef DICT_LABELS_H
#define DICT_LABELS_H

#include "dict/fold.h"

enum label {
	LABEL_NONE,
	LABEL_OFFENSIVE,    /* slurs and obscenities */
	LABEL_RUDE,         /* those, and words that are coarse in only one of their senses */
	LABEL_EVERYDAY,     /* commoner than SCOWL says */
	LABEL_OBSCURE,      /* less common than SCOWL says */
	LABEL_ABBREVIATION, /* which SCOWL has among its words */
	LABEL_NO_NOUN,      /* such as AT, which WordNet knows as a coin of Laos */
	LABEL_ANIMAL,       /* such as WHALE, which to WordNet is first a very large person */
};

/* Returns the label that "@offensive" or "@rude" names, and LABEL_NONE for any other name. */
enum label label_named(struct text name);

/* The same, but any other name is an error. */
bool label_find(struct text name, enum label *label, struct error *error);

/* A cursor over the words of a label. labelled_words() makes one. */
struct labelled {
	struct folding folding;
	const struct stems *row, *next_table;
	struct text stem, stems_left, endings_left;
};

struct labelled labelled_words(enum label label, struct folding folding);

/* Takes the next word, folded. A word may come twice. */
bool label_next(struct labelled *words, struct word *word);

bool label_has(enum label label, struct folding folding, const struct word *word);

enum {
	LABELLED_MAX = 4000,  /* no label has more words */
	LABEL_EFFORT = 60000, /* for work_spend(): going through all the words of a label */
};

#endif
