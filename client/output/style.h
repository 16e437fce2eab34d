/* How text looks on a terminal. */
#ifndef CLIENT_OUTPUT_STYLE_H
#define CLIENT_OUTPUT_STYLE_H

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

/* Items that run on over lines of the terminal, each of which has the same indent. */
struct wrap {
	size_t indent, column, width;
};

/* The first line has been written up to the indent. */
static inline struct wrap
wrap_begin(size_t indent)
{
	return (struct wrap){ indent, indent, output_width() };
}

/* A space goes before it. */
static inline void
wrap_add(struct wrap *wrap, struct text item)
{
	const size_t needed = 1 + text_width(item);

	if (wrap->column > wrap->indent && wrap->column + needed >= wrap->width) {
		output_printf("\n%*s", (int)wrap->indent, "");
		wrap->column = wrap->indent;
	}
	output_printf(" %.*s", TEXT_ARGS(item));
	wrap->column += needed;
}

#endif
