/* A side file says more of a dictionary's words: how common they are, or what they mean. */
#ifndef DICT_LOAD_DETAILS_SIDE_FILE_H
#define DICT_LOAD_DETAILS_SIDE_FILE_H

#include "dict/dict.h"
#include "dict/load/list_file.h"

/* A dictionary whose trie is built, and what reading its side files takes. */
struct side_files {
	struct dict *dict;
	struct inputs *inputs;
	struct buffer *notes;
	struct error *error;
};

/* Collects its entries, but does not finish the list. Free that whether or not it succeeds. */
bool side_file_read(const struct side_files *files, struct list_file file, enum list_use use,
    struct wordlist *list);

/* Notes what it gave, as "ranks", and how it was read. It fails if that was for no word. */
bool side_file_note(const struct side_files *files, const char *gave, const char *path,
    struct text format, size_t words);

#endif
