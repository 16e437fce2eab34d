/* Builds a dictionary from the files that its source names. */
#ifndef DICT_LOAD_BUILD_H
#define DICT_LOAD_BUILD_H

#include "dict/dict.h"
#include "dict/load/inputs.h"
#include "dict/load/source.h"

/* It appends a line for the log on each file. Call dict_free() whether or not it succeeds. */
bool build_dict(struct dict *dict, const struct source *source, struct inputs *inputs,
    struct buffer *notes, struct error *error);

#endif
