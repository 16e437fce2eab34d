/* Word lists in JSON: strings, records that have a word, or the keys of an object. */
#ifndef DICT_LOAD_FORMATS_JSON_H
#define DICT_LOAD_FORMATS_JSON_H

#include "dict/load/formats/clues.h"
#include "proto/files/json.h"

/* `column` is the option: a key, a place in a list from 1, or NULL. */
bool json_read_words(struct wordlist *list, json_t *root, const char *column, struct error *error);

#endif
