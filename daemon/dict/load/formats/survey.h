/* Tries each way of parting lines on all of a file, to see which one fits. */
#ifndef DICT_LOAD_FORMATS_SURVEY_H
#define DICT_LOAD_FORMATS_SURVEY_H

#include "dict/load/formats/clues.h"
#include "dict/load/formats/splits.h"

/* How to read a file that has an entry on each line. */
struct line_form {
	bool has_bullets;          /* or numbers, before most lines */
	const struct split *split; /* NULL if a line is an entry and nothing else */
};

/* How many lines a reading must fit: most, unless the user has said that the file is of its kind.
 */
enum evidence { EVIDENCE_MOST_LINES, EVIDENCE_ANY_LINE };

/* Whether too few lines have anything to part them by. It is far quicker than the surveys. */
bool survey_is_bare(struct text text);

/* The delimiter that ends the first cell of that many lines, or NUL. */
char survey_delimiter(const struct wordlist *list, struct lines lines, enum evidence evidence);

/* Never SPLIT_SPACE, which survey_looks_defined() decides. */
struct line_form survey_lines(
    const struct wordlist *list, struct lines lines, enum evidence evidence);

/* Whether most lines are a word, a space and a definition. */
bool survey_looks_defined(const struct wordlist *list, struct lines lines, struct line_form form);

/* Whether what the split leaves out looks like more words, and not like notes on the first. */
bool survey_drops_words(const struct wordlist *list, struct lines lines, struct line_form form);

/* Takes the next line, without its bullet; or with none, says that it is a heading. */
bool survey_next_line(
    struct lines *lines, struct line_form form, struct text *line, bool *is_heading);

/* Whether the notes only spell the word again, as in Tanglet's "CAFE café". */
bool survey_is_respelt(const struct wordlist *list, const struct line_parts *parts);

#endif
