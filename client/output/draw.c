#include "client/output/draw.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/output/style.h"
#include "client/output/tiles.h"

struct cell {
	struct text tile; /* without its brackets */
	char note[24];
	const char *style;
};

struct picture {
	struct cell *cells;
	size_t count, columns;
};

static struct picture
picture_of(struct text board)
{
	struct tiles tiles = tiles_of(board);
	const struct picture picture = { require_memory(
		                             calloc(tiles.count + 1, sizeof(struct cell))),
		tiles.count, tiles.columns };

	for (size_t i = 0; i < tiles.count; i++)
		picture.cells[i].tile = tiles.each[i];
	tiles_free(&tiles);
	return picture;
}

static void
print_cell(const struct cell *cell, size_t tile_width, size_t note_width)
{
	output_printf("%s %.*s%*s", style(cell->style != NULL ? cell->style : BOLD),
	    TEXT_ARGS(cell->tile), (int)(tile_width - style_width(cell->tile)), "");
	if (note_width > 0)
		output_printf(" %-*s", (int)note_width, cell->note);
	output_printf(" %s", style(PLAIN));
}

/* Frees the picture, too. */
static void
print_picture(struct picture *picture)
{
	size_t tile_width = 1, note_width = 0;

	for (size_t i = 0; i < picture->count; i++) {
		const size_t width = style_width(picture->cells[i].tile),
		             note = strlen(picture->cells[i].note);
		tile_width = width > tile_width ? width : tile_width;
		note_width = note > note_width ? note : note_width;
	}
	const size_t width =
	    1 + picture->columns * (tile_width + 2 + note_width + (note_width > 0));
	const bool fits = width <= output_width() || !output_is_terminal();
	if (!fits)
		output_printf("(the board needs %zu columns to be drawn)\n", width);
	for (size_t i = 0; i < picture->count && fits; i++) {
		output_printf("%s", i % picture->columns == 0 ? " " : "");
		print_cell(&picture->cells[i], tile_width, note_width);
		output_printf("%s", (i + 1) % picture->columns == 0 ? "\n" : "");
	}
	output_printf("\n");
	free(picture->cells);
}

void
draw_board(struct text board)
{
	struct picture picture = picture_of(board);

	print_picture(&picture);
}

void
draw_path(struct text board, struct text path)
{
	struct picture picture = picture_of(board);
	struct text item;
	uint64_t index;

	for (size_t i = 0; i < picture.count; i++)
		picture.cells[i].style = DIM;
	for (size_t step = 1; text_split(&path, ',', &item); step++)
		if (text_number(item, 0, SIZE_MAX, &index) && index < picture.count) {
			struct cell *cell = &picture.cells[index];
			const size_t used = strlen(cell->note);
			snprintf(cell->note + used, sizeof(cell->note) - used, "%s%zu",
			    used > 0 ? "," : "", step);
			cell->style = MARKED;
		}
	print_picture(&picture);
}

void
draw_heat(struct text board, const struct reply *cells)
{
	/* Black on pale yellow, through orange, to red. */
	static const char *const shades[] = { "\033[38;5;16;48;5;230m", "\033[38;5;16;48;5;222m",
		"\033[38;5;16;48;5;214m", "\033[38;5;16;48;5;208m", "\033[38;5;16;48;5;196m" };
	struct picture picture = picture_of(board);
	uint64_t most = 1, index;
	struct row row;

	for (struct text data = cells->data; reply_next_row(&data, &row);)
		most = reply_number(row.fields, FIELD_USES) > most
		    ? reply_number(row.fields, FIELD_USES)
		    : most;
	for (struct text data = cells->data; reply_next_row(&data, &row);)
		if (text_number(row.head, 0, SIZE_MAX, &index) && index < picture.count) {
			const uint64_t uses = reply_number(row.fields, FIELD_USES);
			struct cell *cell = &picture.cells[index];
			snprintf(cell->note, sizeof(cell->note), "%" PRIu64, uses);
			cell->style = uses == 0
			    ? DIM
			    : shades[(uses - 1) / ((most - 1) / COUNT_OF(shades) + 1)];
		}
	print_picture(&picture);
}
