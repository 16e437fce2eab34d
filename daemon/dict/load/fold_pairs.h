/* Reads the pairs of a list's fold= option, which may be in a file. */
#ifndef DICT_LOAD_FOLD_PAIRS_H
#define DICT_LOAD_FOLD_PAIRS_H

#include "dict/fold.h"
#include "dict/load/inputs.h"

/* Adds them to the folding, which then has a table to free(). */
bool fold_pairs_load(
    struct folding *folding, const char *option, struct inputs *inputs, struct error *error);

/* The same, given a pair on each line: "Ё:Е", "Ё Е" or "Ъ:". */
bool fold_pairs_parse(struct folding *folding, struct text lines, struct error *error);

#endif
