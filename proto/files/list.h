/*
 * The one reader of lists: dictionaries and their side files, word searches and players' words. It
 * takes a reading only when no other fits. Otherwise it names the line, the cause, and the option
 * that settles it. docs/word-lists.md has the rules.
 */
#ifndef PROTO_FILES_LIST_H
#define PROTO_FILES_LIST_H

#include "proto/files/list_reader.h"

/* The text is what decode_file() made. An error does not name the file. */
bool list_read(const struct list_reader *reader, struct text text, struct error *error);

#endif
