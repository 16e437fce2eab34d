/* Reads a word list from its file: unpacks it, decodes it, and collects its entries. */
#ifndef DICT_LOAD_LIST_FILE_H
#define DICT_LOAD_LIST_FILE_H

#include "dict/load/wordlist.h"

/* Call wordlist_free() whether or not these succeed. The second is given the file's contents. */
bool list_file_load(struct wordlist *list, const struct source *source, struct error *error);
bool list_file_parse(
    struct wordlist *list, const struct source *source, struct text bytes, struct error *error);

#endif
