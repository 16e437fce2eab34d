/*
 * An image is one file of the cache: a dictionary, what it was made from, and checksums. Whatever
 * is read from one is checked in full, because the searches trust a dictionary.
 */
#ifndef LOAD_IMAGE_H
#define LOAD_IMAGE_H

#include "dict/dict.h"

/* Runs two functions, perhaps at the same time, and says whether both succeeded. */
typedef bool run_both_function(bool (*first)(void *), bool (*second)(void *), void *context);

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
	struct text key;    /* what decides its contents, besides files: the program, the options */
	struct text inputs; /* the records of its files; see inputs.h */
	struct text notes;  /* for the log */
};

/*
 * Sets the IMAGE_PARTS texts that make up the file, in order. The first is built in `head`, and the
 * others point into the dictionary. It fails if there is no memory.
 */
bool image_write(struct text *parts, struct buffer *head, const struct image_labels *labels,
    const struct dict *dict);

/*
 * Reads an image into a dictionary that has its name and options already. It fails unless the image
 * is sound, has that key, and its input files are unchanged. It copies all that it needs, so the
 * file may change afterwards.
 */
bool image_read(
    int fd, struct text key, run_both_function *run_both, struct dict *dict, struct buffer *notes);

/*
 * Whether trie_build() could have made the trie's nodes and parents from its letters. It also sets
 * what an image does not store: the letters' codes, and the count of words.
 */
bool trie_check(struct trie *trie);

#endif
