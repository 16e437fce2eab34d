/* A side file says more of a dictionary's words: how common they are, or what they mean. */
#ifndef DICT_LOAD_DETAILS_SIDE_FILE_H
#define DICT_LOAD_DETAILS_SIDE_FILE_H

#include "dict/dict.h"
#include "dict/load/inputs.h"
#include "dict/load/wordlist.h"

/* A dictionary whose trie is built, and what reading its side files takes. */
struct side_files {
	struct dict *dict;
	struct inputs *inputs;
	struct buffer *notes;
	struct error *error;
};

/* Collects its entries, but does not finish the list. Free that whether or not it succeeds. */
bool side_file_read(
    const struct side_files *files, const char *path, enum list_role role, struct wordlist *list);

/* Notes what it gave, as "ranks", and how it was read. A file that gave nothing is warned of. */
void side_file_note(const struct side_files *files, const char *gave, const char *path,
    struct text format, size_t words);

#endif
