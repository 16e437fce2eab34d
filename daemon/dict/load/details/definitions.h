/* Gives a dictionary's words their senses: from definitions=, or else from its own list. */
#ifndef DICT_LOAD_DETAILS_DEFINITIONS_H
#define DICT_LOAD_DETAILS_DEFINITIONS_H

#include "dict/load/details/side_file.h"

/* The path may be NULL. */
bool definitions_build(
    const struct side_files *files, const char *path, const struct wordlist *own);

#endif
