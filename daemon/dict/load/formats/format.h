/* Decides the form of a word list that is not Hunspell's, and reads it. word-lists.md has the rule.
 */
#ifndef DICT_LOAD_FORMATS_FORMAT_H
#define DICT_LOAD_FORMATS_FORMAT_H

#include "dict/load/wordlist.h"

/* Gives each entry of the UTF-8 text to wordlist_add(), and describes it in list->format. */
bool format_read(
    struct wordlist *list, struct text text, const struct source *source, struct error *error);

#endif
