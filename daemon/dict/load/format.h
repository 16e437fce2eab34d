/* Tells the format of a word list (lines, a table, JSON) from its content, and reads it. */
#ifndef DICT_LOAD_FORMAT_H
#define DICT_LOAD_FORMAT_H

#include "dict/load/wordlist.h"

/* Gives each entry of the UTF-8 text to wordlist_add(), and describes it in list->format. */
bool format_read(struct wordlist *list, struct text text, struct error *error);

#endif
