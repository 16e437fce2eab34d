/* Reads one file of a word list: unpacks it, decodes it, and collects its entries. */
#ifndef LOAD_LIST_FILE_H
#define LOAD_LIST_FILE_H

#include "dict/dict.h"
#include "load/source.h"
#include "load/wordlist.h"
#include "proto/files/file.h"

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

/* Reads and decodes the file. An error names it. Call list_file_close() even if it fails. */
bool list_file_open(
    struct list_file *file, enum list_use use, struct inputs *inputs, struct error *error);

/* Adds the file's entries to the list, and closes the file. */
bool list_file_collect(struct list_file *file, struct wordlist *list, struct error *error);
void list_file_close(struct list_file *file);

/* Opens, collects and closes a file. */
bool list_file_read(struct list_file *file, enum list_use use, struct inputs *inputs,
    struct wordlist *list, struct error *error);

/* Puts the file's name before the error's message, and returns false. */
bool list_file_blame(const struct list_file *file, struct error *error);

/* ---- Side files ---- */

/*
 * A side file says more about a dictionary's words: how common they are, or what they mean. This is
 * what it takes to read one, for a dictionary whose trie is built.
 */
struct side_files {
	struct dict *dict;
	struct inputs *inputs;
	struct buffer *notes;
	struct error *error;
};

/* Collects a file's entries in a new list, but does not sort it. Free the list even if it fails. */
bool side_file_read(const struct side_files *files, struct list_file file, enum list_use use,
    struct wordlist *list);

/*
 * Adds a note on what a file gave, such as "ranks", and how it was read. It fails if the file was
 * of use for no word.
 */
bool side_file_note(const struct side_files *files, const char *gave, const char *path,
    struct text format, size_t words);

#endif
