/* The regular inflections of English, undone: CITIES may be a form of CITY, or of CITIE. */
#ifndef DICT_DETAILS_INFLECTIONS_H
#define DICT_DETAILS_INFLECTIONS_H

#include "dict/word.h"

enum part_of_speech { NOUN, VERB, ADJECTIVE, ADVERB, PARTS_OF_SPEECH };

/* A lemma is a word as a dictionary lists it. All zero is before the first of a word's. */
struct lemma_guess {
	size_t next_rule;
	enum part_of_speech part;
	struct text text,
	    ending; /* the lemma, and the ending that the word has in place of its own */
	char bytes[WORD_BYTES_MAX];
};

/* Makes the next guess for a folded word. It knows only endings, so the lemma may be no word. */
bool inflection_next_lemma(struct text word, struct lemma_guess *guess);

#endif
