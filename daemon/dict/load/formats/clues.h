/* The clues by which a list's form is told: what a cell looks like, and what a header calls it. */
#ifndef DICT_LOAD_FORMATS_CLUES_H
#define DICT_LOAD_FORMATS_CLUES_H

#include "dict/load/wordlist.h"

/* The lines of a file that are neither blank nor comments, without padding. */
struct lines {
	struct text rest;
	size_t number; /* of the one last taken */
};

bool lines_next(struct lines *lines, struct text *line);

bool clue_is_number(struct text text);

/* A few words, or one with a hyphen or an apostrophe: an entry, though it is no word. */
bool clue_is_phrase(const struct wordlist *list, struct text text);

/* A letter, or a part of speech: letters that stand beside a word, and are not meant as one. */
bool clue_is_tag(struct text text);

/* How surely a header or a JSON key names the words: a lemma is one only if no other is named. */
enum naming { NAMES_NO_WORDS, NAMES_LEMMAS, NAMES_WORDS };
enum naming clue_names_words(struct text name);

/* Whether it names what stands beside the words, such as a definition or a count. */
bool clue_names_notes(struct text name);

/* Whether it names definitions; counts, or another measure of how common; or other numbers. */
bool clue_names_definitions(struct text name);
bool clue_names_counts(struct text name);
bool clue_names_other_numbers(struct text name);

/* How many different texts there are. It sorts them. */
size_t clue_count_distinct(struct text *texts, size_t count);

#endif
