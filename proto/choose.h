/* Reads a value that must be one of a few keywords, with the same error everywhere. */
#ifndef PROTO_CHOOSE_H
#define PROTO_CHOOSE_H

#include "proto/error.h"
#include "proto/util/text.h"

/* The index of an option's value among its keywords; or -1, and an error that lists them. */
int choose(const char *key, struct text value, const char *const *keywords, size_t count,
    struct error *error);

#endif
