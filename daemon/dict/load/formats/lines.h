/* Word lists that have an entry on each line, or any number of them. */
#ifndef DICT_LOAD_FORMATS_LINES_H
#define DICT_LOAD_FORMATS_LINES_H

#include "dict/load/formats/survey.h"

/* If the form was guessed, it warns of the words that it may have lost. */
void lines_read(struct wordlist *list, struct lines lines, struct line_form form, bool was_guessed);

/* Every entry between those separators. */
void lines_read_words(struct wordlist *list, struct lines lines, struct text separators);

#endif
