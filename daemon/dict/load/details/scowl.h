/*
 * SCOWL is a folder of English lists, such as american-words.35: a file for each spelling, kind of
 * entry and level. The lower the level, the commoner its words.
 */
#ifndef DICT_LOAD_DETAILS_SCOWL_H
#define DICT_LOAD_DETAILS_SCOWL_H

#include "dict/load/details/side_file.h"

enum { SCOWL_COMMON_LEVEL = 40, SCOWL_WORDS_LEVEL = 80 };

/* Adds the words of the list's dialect, up to SCOWL_WORDS_LEVEL. */
bool scowl_collect(
    const char *folder, struct inputs *inputs, struct wordlist *list, struct error *error);

/* Sets the level of each of the dictionary's words that has one up to `last`, by its node. */
bool scowl_find_levels(
    const struct side_files *files, const char *folder, uint8_t last, uint8_t *levels);

#endif
