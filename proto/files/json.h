/* JSON as people have it: one value, a value on each line, or a literal of Python or JavaScript. */
#ifndef PROTO_FILES_JSON_H
#define PROTO_FILES_JSON_H

#include <jansson.h>

#include "proto/error.h"
#include "proto/util/text.h"

/*
 * Whether the text is of that kind. If so, it gives the value, with several in a list; or NULL, and
 * what is wrong with it.
 */
bool json_file_read(struct text text, json_t **value, struct error *error);

#endif
