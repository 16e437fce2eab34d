/*
 * Reads the glosses of WordNet's database; see wndb(5WN). A word gets its own senses, and then
 * those of each lemma that it is an inflection of.
 */
#ifndef DICT_LOAD_DETAILS_WORDNET_H
#define DICT_LOAD_DETAILS_WORDNET_H

#include "dict/load/details/side_file.h"
#include "dict/load/details/texts_builder.h"

enum { WORDNET_PARTS = 4 }; /* of speech */

/* The files of one part of speech. */
struct wordnet_part {
	struct text index, data, exceptions;
};

bool wordnet_read(struct texts_builder *texts, const struct side_files *files, const char *folder);

/* Its second half. What it cannot understand, it passes over. */
void wordnet_parse(
    struct texts_builder *texts, const struct dict *dict, const struct wordnet_part *parts);

#endif
