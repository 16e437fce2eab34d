/*
 * What English words mean, from WordNet's files (see wndb(5WN)). They are read when they are first
 * needed, and then searched as they are. Threads may share one.
 */
#ifndef DICT_DETAILS_WORDNET_H
#define DICT_DETAILS_WORDNET_H

#include "base/work.h"

struct wordnet;

/* It reads nothing. It gives NULL if there is no memory. */
struct wordnet *wordnet_new(const char *folder);
void wordnet_free(struct wordnet *wordnet);

/* Reads the files, unless that has been done. */
bool wordnet_read(struct wordnet *wordnet, struct error *error);

/* Appends a line for each sense of a folded word, with the one that players mean first. */
bool wordnet_define(
    struct wordnet *wordnet, struct text word, struct buffer *out, struct work *work);

#endif
