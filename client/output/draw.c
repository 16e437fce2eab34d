#include "client/output/draw.h"

#include <sys/param.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/output/path.h"
#include "client/output/style.h"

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

void
draw_heat(struct text board, const struct reply *cells)
{
	/* Black on pale yellow, through orange, to red. */
	static const char *const shades[] = { "\033[38;5;16;48;5;230m", "\033[38;5;16;48;5;222m",
		"\033[38;5;16;48;5;214m", "\033[38;5;16;48;5;208m", "\033[38;5;16;48;5;196m" };
	struct mark *marks = require_memory(calloc(cells->data.length / 4 + 1, sizeof(*marks))),
	            *next = marks;
	uint64_t most = 1, cell;
	struct row row;

	for (struct text data = cells->data; reply_next_row(&data, &row);)
		most = MAX(most, reply_number(row.fields, FIELD_USES));
	for (struct text data = cells->data;
	     reply_next_row(&data, &row) && text_number(row.head, 0, SIZE_MAX, &cell); next++) {
		const uint64_t uses = reply_number(row.fields, FIELD_USES);
		*next = (struct mark){ cell,
			uses == 0 ? DIM : shades[(uses - 1) / ((most - 1) / COUNT_OF(shades) + 1)],
			"" };
		snprintf(next->note, sizeof(next->note), "%" PRIu64, uses);
	}
	draw_marked(board, marks, (size_t)(next - marks), BOLD);
	free(marks);
}
