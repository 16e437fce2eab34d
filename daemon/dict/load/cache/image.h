/* An image is one file of the cache: a dictionary, and what it was made from, under checksums. */
#ifndef DICT_LOAD_CACHE_IMAGE_H
#define DICT_LOAD_CACHE_IMAGE_H

#include "dict/dict.h"

enum image_part {
	PART_FIELDS,
	PART_NODES,
	PART_PARENTS,
	PART_RANKS,
	PART_SPELLINGS,
	PART_DEFINITIONS,
	IMAGE_PARTS
};

/* What an image holds besides its dictionary. */
struct image_labels {
	struct text key; /* all that went into it but files: the program, and the list's options */
	struct text inputs; /* the records of those files */
	struct text notes;  /* for the log */
};

/* The file is the parts, in order. The first is in `head`, and the rest are the dictionary's own.
 */
bool image_write(struct text *parts, struct buffer *head, const struct image_labels *labels,
    const struct dict *dict);

/*
 * It fails unless the image is sound and has that key, and its files are unchanged. It sets all but
 * the dictionary's name and options, and keeps nothing of the file itself, which may then change.
 */
bool image_read(int fd, struct text key, struct dict *dict, struct buffer *notes);

#endif
