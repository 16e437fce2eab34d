/* Texts that have names, such as presets and sets of dice. A name's case does not matter. */
#ifndef BASE_NAMED_H
#define BASE_NAMED_H

#include "base/arena.h"
#include "proto/error.h"
#include "proto/util/buffer.h"

struct named {
	const char *name, *text;
};

struct named_list {
	const struct named *each;
	size_t count;
};

/* NULL if there is none of that name. */
const struct named *named_find(struct named_list list, struct text name);

/* Appends copies of the two to a list whose memory is all in the arena. */
bool named_add(struct named_list *list, struct text name, struct text text, struct arena *arena);

/* Appends the names of both, and `other` unless it is NULL, as "a, b or c". */
void named_write(
    struct buffer *out, struct named_list first, struct named_list second, const char *other);

/* Fails, with the error of a key whose value is none of those. */
bool named_refuse(const char *key, struct text value, struct named_list first,
    struct named_list second, const char *other, struct error *error);

#endif
