/* Rewrites a list, set, tuple or dictionary of Python or JavaScript as JSON. */
#ifndef PROTO_FILES_LITERAL_H
#define PROTO_FILES_LITERAL_H

#include "proto/util/buffer.h"

/* Takes one, up to its closing bracket. What it writes is still for a JSON parser to judge. */
bool literal_to_json(struct text *rest, struct buffer *out);

#endif
