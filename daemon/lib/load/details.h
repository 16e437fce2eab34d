/* Builds what is known of a dictionary's words: spellings, ranks and definitions. */
#ifndef LOAD_DETAILS_H
#define LOAD_DETAILS_H

#include "dict/dict.h"
#include "load/list_file.h"
#include "load/wordlist.h"
#include "proto/buffer.h"
#include "proto/error.h"

/*
 * Keeps the spellings that do not follow from the folded words. The dictionary's trie must be built
 * from the list, and `nodes` has the node of each of the list's words.
 */
bool spellings_build(
    struct dict *dict, const struct wordlist *list, const uint32_t *nodes, struct error *error);

/* Ranks the words: by the files of ranks=, or else by the counts in the dictionary's own list. */
bool ranks_load(
    const struct side_files *files, const struct source *source, const struct wordlist *own);

/* Gives the words their definitions: from that file, or for NULL from the dictionary's own list. */
bool definitions_build(
    const struct side_files *files, const char *path, const struct wordlist *own);

/* ---- Building a struct word_texts ---- */

/* Collects texts for words, in any order, and makes them safe to send. All zero is empty. */
struct texts_builder {
	struct buffer bytes, owners;
	size_t start; /* of the text that is being written */
};

/* Appends to the current text. Each run of spaces, breaks and control characters is one space. */
void texts_write(struct texts_builder *builder, struct text text);

/* Ends a text, and returns its offset; or NO_TEXT, if it was blank. */
#define NO_TEXT SIZE_MAX
size_t texts_end(struct texts_builder *builder);

/* Gives a text to a word. A word's texts keep this order, without repeats. */
void texts_give(struct texts_builder *builder, uint32_t node, size_t offset);

/* Makes the block, and counts the words that have a text. It frees the builder even if it fails. */
bool texts_finish(
    struct texts_builder *builder, struct word_texts *texts, size_t *words, struct error *error);

#endif
