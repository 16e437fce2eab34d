/* A word's path, as people follow it: a row and a column, and then arrows. */
#ifndef CLIENT_OUTPUT_PATH_H
#define CLIENT_OUTPUT_PATH_H

#include "proto/bounds.h"
#include "proto/util/buffer.h"

struct path {
	uint16_t cells[WORD_LETTERS_MAX];
	size_t steps;
};

/* Each is -1, 0 or 1. */
struct step {
	int down, right;
};

struct path_style {
	size_t columns;
	bool is_line; /* so one direction says it all */
};

/* From a list such as "0,1,2". */
struct path path_of(struct text cells);

/* From the cell at that index to the next. */
struct step path_step(const struct path *path, size_t index, size_t columns);
const char *step_arrow(struct step step);
const char *step_compass(struct step step);

/* From a board in its canonical form, and the fields of the reply to RULES. */
struct path_style path_style_of(struct text board, struct text rules);

/* Appends "2,3 → ↘ ←"; or for a line, "2,3 ↘ SE". Rows and columns count from 1. */
void path_describe(struct buffer *out, struct text cells, struct path_style style);

#endif
