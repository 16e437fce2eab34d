/* The lists of words that are built in, such as @rude. In most languages they are empty. */
#ifndef DICT_LABELS_LABELS_H
#define DICT_LABELS_LABELS_H

#include "dict/fold.h"
#include "dict/labels/tables.h"

enum label {
	LABEL_NONE,
	LABEL_OFFENSIVE,    /* slurs and obscenities */
	LABEL_RUDE,         /* those, and words that are coarse in only one of their senses */
	LABEL_EVERYDAY,     /* commoner than SCOWL says */
	LABEL_OBSCURE,      /* less common than SCOWL says */
	LABEL_ABBREVIATION, /* which SCOWL has among its words */
	LABEL_NO_NOUN,      /* such as AT, which WordNet knows as a coin of Laos */
};

/* That of "@offensive" or "@rude"; else LABEL_NONE. */
enum label label_named(struct text name);

/* The same, for a name that begins with @ and so must be one of them. */
bool label_find(struct text name, enum label *label, struct error *error);

/* A place among the words of a label. */
struct labelled {
	struct folding folding;
	const struct stems *row, *next_table;
	struct text stem, stems_left, endings_left;
};

struct labelled labelled_words(enum label label, struct folding folding);

/* Takes the next word, folded. A word may come twice. */
bool labelled_next(struct labelled *words, struct word *word);

bool label_has(enum label label, struct folding folding, const struct word *word);

/* No label has more words than this. Going through them counts as that in work_spend(). */
enum { LABELLED_MAX = 4000, LABEL_EFFORT = 60000 };

#endif
