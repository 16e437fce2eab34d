/* Reads a word list from its file: unpacks it, decodes it, and collects its entries. */
#ifndef DICT_LOAD_LIST_FILE_H
#define DICT_LOAD_LIST_FILE_H

#include "dict/load/inputs.h"
#include "dict/load/wordlist.h"
#include "proto/files/decode.h"

/* The caller sets the first four fields, and clears the rest. */
struct list_file {
	const char *path;
	struct list_options options;
	const char *usual_encoding; /* of files of its kind, where they are not UTF-8; or NULL */
	bool stems_only;            /* of a Hunspell dictionary */

	struct buffer text, affixes;
	const char *encoding;              /* that the text had */
	char set[ENCODING_NAME_BYTES_MAX]; /* the encoding that the .aff names */
	bool gzipped, is_hunspell;
};

/*
 * Reads and decodes it. Each error names the file. Call list_file_close() whether or not it
 * succeeds.
 */
bool list_file_open(
    struct list_file *file, enum list_use use, struct inputs *inputs, struct error *error);

/* Adds the file's entries to the list, and closes the file. */
bool list_file_collect(struct list_file *file, struct wordlist *list, struct error *error);
void list_file_close(struct list_file *file);

#endif
