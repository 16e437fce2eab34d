/* Tiles and paths, and how they are drawn on a terminal. */
#include "client/terminal.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "client/output.h"

/* ---- Tiles ---- */

struct tiles
tiles_of(struct text board)
{
	struct tiles tiles = { .each =
		                   require_memory(calloc(board.length + 1, sizeof(struct text))) };

	while (board.length > 0)
		if (!text_skip(&board, TEXT("/")))
			tiles.each[tiles.count++] = picture_take_tile(&board);
		else if (tiles.columns == 0)
			tiles.columns = tiles.count;
	tiles.columns += tiles.columns == 0;
	tiles.rows = tiles.count / tiles.columns;
	return tiles;
}

void
tiles_free(struct tiles *tiles)
{
	free(tiles->each);
}

struct text
tiles_letters(const struct tiles *tiles, size_t cell)
{
	return text_equal(tiles->each[cell], TEXT("Qu")) ? TEXT("QU") : tiles->each[cell];
}

json_t *
tiles_to_json(const struct tiles *tiles)
{
	json_t *rows = require_memory(json_array()), *row = NULL;

	for (size_t cell = 0; cell < tiles->count; cell++) {
		if (cell % tiles->columns == 0) {
			row = require_memory(json_array());
			json_array_append_new(rows, row);
		}
		json_array_append_new(row, json_of_text(tiles_letters(tiles, cell)));
	}
	return rows;
}

bool
tiles_next_cell(const struct tiles *tiles, struct text *path, size_t *cell)
{
	struct text item;
	uint64_t number;

	if (!text_split(path, ',', &item))
		return false;
	if (!text_number(item, 0, SIZE_MAX, &number) || number >= tiles->count)
		return false;
	*cell = (size_t)number;
	return true;
}

/* ---- Paths ---- */

const struct step compass_steps[8] = { { 0, 1 }, { 1, 1 }, { 1, 0 }, { 1, -1 }, { 0, -1 },
	{ -1, -1 }, { -1, 0 }, { -1, 1 } };

struct path
path_of(struct text cells)
{
	struct path path = { .steps = 0 };
	struct text item;
	uint64_t cell;

	while (path.steps < COUNT_OF(path.cells) && text_split(&cells, ',', &item) &&
	    text_number(item, 0, UINT16_MAX, &cell))
		path.cells[path.steps++] = (uint16_t)cell;
	return path;
}

/*
 * The direction of a step. A jump of more than one went the other way, and wrapped over the edge.
 */
static int
sign_between(size_t from, size_t to)
{
	const int sign = (to > from) - (to < from);

	return to > from + 1 || from > to + 1 ? -sign : sign;
}

struct step
path_step(const struct path *path, size_t index, size_t columns)
{
	const size_t from = path->cells[index], to = path->cells[index + 1];

	return (struct step){ sign_between(from / columns, to / columns),
		sign_between(from % columns, to % columns) };
}

const char *
step_arrow(struct step step)
{
	static const char *const arrows[3][3] = { { "↖", "↑", "↗" }, { "←", "", "→" },
		{ "↙", "↓", "↘" } };

	return arrows[step.down + 1][step.right + 1];
}

const char *
step_compass(struct step step)
{
	static const char *const compass[3][3] = { { "NW", "N", "NE" }, { "W", "", "E" },
		{ "SW", "S", "SE" } };

	return compass[step.down + 1][step.right + 1];
}

bool
step_is_among(struct step step, struct text directions)
{
	struct text item;

	while (text_split(&directions, ',', &item))
		if (text_is(item, "all") || text_is(item, step_compass(step)))
			return true;
	return false;
}

struct path_style
path_style_of(struct text board, struct text rules)
{
	struct tiles tiles = tiles_of(board);

	tiles_free(&tiles);
	return (struct path_style){ tiles.columns,
		text_is(reply_field(rules, FIELD_RULE_MOVES), "line") };
}

void
path_describe(struct buffer *out, struct text cells, struct path_style style)
{
	const struct path path = path_of(cells);

	buffer_printf(
	    out, "%zu,%zu", path.cells[0] / style.columns + 1, path.cells[0] % style.columns + 1);
	for (size_t i = 0; i + 1 < path.steps && (i == 0 || !style.is_line); i++)
		buffer_printf(out, " %s", step_arrow(path_step(&path, i, style.columns)));
	if (style.is_line && path.steps > 1)
		buffer_printf(out, " %s", step_compass(path_step(&path, 0, style.columns)));
}

/* ---- Drawing ---- */

void
draw_marked(struct text board, const struct mark *marks, size_t count, const char *unmarked)
{
	struct picture picture = { board, marks, count, " ", output_has_colour() ? unmarked : NULL,
		.plain = PLAIN };
	const size_t width = picture_measure(&picture);

	if (width > output_width() && output_is_terminal())
		output_printf("(the board needs %zu columns to be drawn)\n", width);
	else
		while (picture_write_row(&picture, output()))
			continue;
	output_printf("\n");
}

void
draw_board(struct text board)
{
	draw_marked(board, NULL, 0, BOLD);
}

void
draw_path(struct text board, struct text cells)
{
	const struct path path = path_of(cells);
	struct mark marks[COUNT_OF(path.cells)];

	draw_marked(board, marks, picture_mark_path(marks, path.cells, path.steps, MARKED), DIM);
}

/*
 * Appends the text in capitals. ß stays, and i becomes İ if the folded word has that, as in
 * Turkish.
 */
static void
add_capitals(struct buffer *out, struct text text, struct text word)
{
	const bool has_dotted_i = memmem(word.at, word.length, "İ", strlen("İ")) != NULL;

	while (text.length > 0) {
		int32_t rune = text_rune(&text);
		rune = rune == 'i' && has_dotted_i ? (int32_t)U'İ' : rune;
		buffer_add_rune(out, (uint32_t)(rune == U'ß' ? rune : utf8proc_toupper(rune)));
	}
}

static bool
is_among(struct text wanted, struct text list)
{
	struct text item;

	while (text_split(&list, '/', &item))
		if (text_equal(item, wanted))
			return true;
	return false;
}

void
add_spelt_word(struct buffer *out, struct text word, struct text spellings)
{
	const size_t start = buffer_length(out);
	struct text spelling;

	if (text_is_ascii(spellings)) {
		buffer_add(out, word);
		return;
	}
	while (text_split(&spellings, ',', &spelling)) {
		const size_t before = buffer_length(out), slash = before > start;
		buffer_add_string(out, slash ? "/" : "");
		add_capitals(out, spelling, word);
		require_buffer(out);
		/* Two spellings may be the same in capitals. */
		const struct text all = buffer_text(out);
		if (slash &&
		    is_among(
		        text_after(all, before + 1), text_after(text_first(all, before), start)))
			buffer_truncate(out, before);
	}
}
