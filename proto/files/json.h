/* Reads JSON, a value of it on each line, or a list of quoted words as a program has one. */
#ifndef PROTO_FILES_JSON_H
#define PROTO_FILES_JSON_H

#include <jansson.h>

#include "proto/files/decode.h"

/*
 * Whether the text is of that kind. If so, it gives the value, with several in a list; or NULL, and
 * what is wrong with it.
 */
bool json_file_read(struct lines lines, json_t **value, struct error *error);

#endif
