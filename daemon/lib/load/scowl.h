/*
 * Reads SCOWL, which is a folder of English lists such as american-words.35. It has a file for each
 * spelling, kind of entry and level. The lower the level, the commoner its words.
 */
#ifndef LOAD_SCOWL_H
#define LOAD_SCOWL_H

#include "load/list_file.h"

enum {
	SCOWL_COMMON_LEVEL = 40, /* the last level of the common words */
	SCOWL_WORDS_LEVEL = 80,  /* the last level that an @ list takes */
};

/* Adds the words of the list's dialect, up to SCOWL_WORDS_LEVEL. */
bool scowl_collect(
    const char *folder, struct inputs *inputs, struct wordlist *list, struct error *error);

/* Sets `levels[node]` for each word of the dictionary that SCOWL has at a level up to `last`. */
bool scowl_find_levels(
    const struct side_files *files, const char *folder, uint8_t last, uint8_t *levels);

#endif
