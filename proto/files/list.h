/*
 * The one reader of lists: dictionaries and their side files, word searches and players' words. It
 * never guesses. If a file could be read in two ways, it fails, and names the line, the cause and
 * the option that settles it. docs/word-lists.md has the rules.
 */
#ifndef PROTO_FILES_LIST_H
#define PROTO_FILES_LIST_H

#include "proto/files/list_types.h"

/* Sets the option of that key: format, header, column and so on. The value is not copied. */
bool list_set_option(
    struct list_options *options, struct text key, const char *value, struct error *error);

/* The text is what decode_file() made. An error does not name the file. */
bool list_read(const struct list_reader *reader, struct text text, struct error *error);

#endif
