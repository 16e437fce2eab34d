/* Tiles and paths, and how they are drawn on a terminal. Boards are in their canonical form. */
#ifndef CLIENT_TERMINAL_H
#define CLIENT_TERMINAL_H

#include <jansson.h>

#include "proto/bounds.h"
#include "proto/buffer.h"
#include "proto/picture.h"

/* ---- Tiles ---- */

struct tiles {
	struct text *each; /* without their brackets; QU is Qu. They point into the board's text. */
	size_t count, rows, columns;
};

struct tiles tiles_of(struct text board);
void tiles_free(struct tiles *tiles);

/* A tile as words have it: with QU for Qu. */
struct text tiles_letters(const struct tiles *tiles, size_t cell);

/* The rows, as lists of strings, in JSON. */
json_t *tiles_to_json(const struct tiles *tiles);

/* Takes the next cell of a path such as "0,1,2". */
bool tiles_next_cell(const struct tiles *tiles, struct text *path, size_t *cell);

/* ---- Paths, as people follow them: a row and a column, and then arrows ---- */

struct path {
	uint16_t cells[WORD_LETTERS_MAX];
	size_t steps;
};

/* Each is -1, 0 or 1. */
struct step {
	int down, right;
};

/* All eight, clockwise from east. */
extern const struct step compass_steps[8];

static inline bool
step_is_diagonal(struct step step)
{
	return step.down != 0 && step.right != 0;
}

struct path_style {
	size_t columns;
	bool is_line; /* words run straight, so one direction describes a path */
};

/* From a list such as "0,1,2". */
struct path path_of(struct text cells);

/* From the cell at that index to the next. */
struct step path_step(const struct path *path, size_t index, size_t columns);
const char *step_arrow(struct step step);
const char *step_compass(struct step step); /* such as "SE" */

/* The directions are as the reply to RULES has them: "all", or such as "E,SE". */
bool step_is_among(struct step step, struct text directions);

/* From a board in its canonical form, and the fields of the reply to RULES. */
struct path_style path_style_of(struct text board, struct text rules);

/* Appends "2,3 → ↘ ←"; or for a line, "2,3 ↘ SE". Rows and columns count from 1. */
void path_describe(struct buffer *out, struct text cells, struct path_style style);

/* ---- Drawing ---- */

void draw_board(struct text board);

/* Numbers the cells of a path, such as "0,1,2". */
void draw_path(struct text board, struct text cells);

/* Each marked cell has the style and the note of its mark. The others have the style `unmarked`. */
void draw_marked(struct text board, const struct mark *marks, size_t count, const char *unmarked);

/* Appends a word in capitals; but if it has accents, its spellings, as in COTE/CÔTÉ. */
void add_spelt_word(struct buffer *out, struct text word, struct text spellings);

#endif
