/* How text looks on a terminal. */
#ifndef CLIENT_OUTPUT_STYLE_H
#define CLIENT_OUTPUT_STYLE_H

#include <utf8proc.h>

#include "client/output/output.h"

#define BOLD "\033[1m"
#define DIM "\033[2m"
#define MARKED "\033[1;7m"
#define PLAIN "\033[0m"

/* One of those; or nothing, where colour is not wanted. */
static inline const char *
style(const char *escape)
{
	return output_has_colour() ? escape : "";
}

/* The columns that it takes. */
static inline size_t
style_width(struct text text)
{
	size_t width = 0;

	while (text.length > 0)
		width += (size_t)utf8proc_charwidth(text_rune(&text));
	return width;
}

#endif
