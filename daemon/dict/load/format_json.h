/* Word lists in JSON: a list of words, or of records, perhaps in an object; or an object's keys. */
#ifndef DICT_LOAD_FORMAT_JSON_H
#define DICT_LOAD_FORMAT_JSON_H

#include "dict/load/format_clues.h"

/* The lines above the JSON count towards the line number in an error. */
bool format_read_json(
    struct wordlist *list, struct text text, size_t lines_above, struct error *error);

#endif
