/* Ranks a dictionary's words: by the files of ranks=, or else by its own list's counts. */
#ifndef DICT_LOAD_DETAILS_RANKING_H
#define DICT_LOAD_DETAILS_RANKING_H

#include "dict/load/details/side_file.h"

bool ranking_build(
    const struct side_files *files, const struct source *source, const struct wordlist *own);

#endif
