/* The ways in which a line may part its entry from a count or a definition. */
#ifndef DICT_LOAD_FORMATS_SPLITS_H
#define DICT_LOAD_FORMATS_SPLITS_H

#include "proto/util/text.h"

struct line_parts {
	struct text entry, count, notes;
};

struct split {
	const char *name; /* for the log */
	/* It fails if the line has no such parts. */
	bool (*apply)(struct text line, struct line_parts *parts);
};

/* Those with something to part by, likeliest first; then the last resort, a mere space. */
enum { SPLIT_WORD_COUNT, SPLIT_COUNT_WORD, SPLIT_SEPARATOR, SPLIT_CAPITALS, SPLIT_SPACE, SPLITS };
extern const struct split splits[SPLITS];

/* What a line holds before any "# comment". */
struct text split_off_comment(struct text line);

#endif
