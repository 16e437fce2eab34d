/* A Hunspell dictionary: the stems of a .dic, under the rules of its .aff. */
#ifndef DICT_LOAD_HUNSPELL_HUNSPELL_H
#define DICT_LOAD_HUNSPELL_HUNSPELL_H

#include "dict/load/wordlist.h"
#include "proto/files/decode.h"

/* Whether a file with no .aff is a .dic, below so many lines: a count, then stems with flags. */
bool hunspell_is_dic(struct text bytes, uint64_t skip);

/* Both files are as they were saved; `aff` is NULL if there is none. */
bool hunspell_read(struct wordlist *list, struct text dic, const struct text *aff,
    const struct source *source, const struct decode_hints *hints, struct error *error);

#endif
