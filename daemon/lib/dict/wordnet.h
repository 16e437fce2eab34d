/* What English words mean, and which words are forms of which. */
#ifndef DICT_WORDNET_H
#define DICT_WORDNET_H

#include "base/work.h"
#include "dict/fold.h"

/* ---- Inflections ---- */

enum part_of_speech { NOUN, VERB, ADJECTIVE, ADVERB, PARTS_OF_SPEECH };

/*
 * A lemma is a word as a dictionary lists it. A guess undoes one regular inflection: CITIES may be
 * a form of CITY, or of CITIE. Begin with all zero.
 */
struct lemma_guess {
	size_t next_rule;
	enum part_of_speech part;
	struct text text;   /* the lemma */
	struct text ending; /* what the word has in place of the lemma's ending */
	char bytes[WORD_BYTES_MAX];
};

/* Makes the next guess for a folded word. It knows only endings, so the lemma may be no word. */
bool inflection_next_lemma(struct text word, struct lemma_guess *guess);

/* ---- Definitions ---- */

/*
 * What English words mean, from WordNet's files (see wndb(5WN)). They are read when they are first
 * needed, and then searched as they are. Threads may share one.
 */

struct wordnet;

/* Only remembers the folder, and reads nothing yet. It returns NULL if there is no memory. */
struct wordnet *wordnet_new(const char *folder);
void wordnet_free(struct wordnet *wordnet);

/* Reads the files, unless that has been done. */
bool wordnet_read(struct wordnet *wordnet, struct error *error);

/* Appends a line for each sense of a folded word, with the one that players mean first. */
bool wordnet_define(struct wordnet *wordnet, struct text word, bool with_coarse, struct buffer *out,
    struct work *work);

#endif
