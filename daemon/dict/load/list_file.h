/* Reads a word list from its file: unpacks it, decodes it, and collects its entries. */
#ifndef DICT_LOAD_LIST_FILE_H
#define DICT_LOAD_LIST_FILE_H

#include "dict/load/inputs.h"
#include "dict/load/wordlist.h"

/* A file that is read, but not yet understood. */
struct list_file {
	struct buffer bytes, affixes;
	bool gzipped, is_hunspell, has_affixes;
};

/* Each error names the file. Call list_file_close() whether or not it succeeds. */
bool list_file_open(struct list_file *file, const struct source *source, struct inputs *inputs,
    struct error *error);

/* Adds the file's entries to the list, and closes the file. */
bool list_file_collect(struct list_file *file, const struct source *source, struct wordlist *list,
    struct error *error);

/* The same; and then it finishes the list, and checks it. */
bool list_file_read(struct list_file *file, const struct source *source, struct wordlist *list,
    struct error *error);
void list_file_close(struct list_file *file);

#endif
