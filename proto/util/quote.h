/* Makes other people's bytes safe to show in a reply, a log or a terminal. */
#ifndef PROTO_UTIL_QUOTE_H
#define PROTO_UTIL_QUOTE_H

#include "proto/util/text.h"

/* Returned by value, so that `quote(x).text` can be an argument of printf. */
struct quoted {
	char text[320];
};

/* In double quotes, escaped, and shortened to a few dozen bytes. */
struct quoted quote(struct text text);

/* The same, with room for most of a request. */
struct quoted quote_long(struct text text);

/* Escaped, but bare and with room for a long path. */
struct quoted quote_name(const char *name);

/* Escaped and bare, for text that is not a C string. */
struct quoted quote_bare(struct text text);

/* Whether all of it shows when printed: it has no space, control or invisible character. */
bool quote_is_visible(struct text text);

/* The offset of the first control character (a tab is none) or bad UTF-8; else the length. */
size_t quote_first_unsafe(struct text text);

#endif
