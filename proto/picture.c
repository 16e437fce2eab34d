/* Draws a board as rows of aligned text. */
#include "proto/picture.h"

#include <sys/param.h>

#include <stdio.h>

struct text
picture_take_tile(struct text *board)
{
	const struct text start = *board;
	struct text tile = TEXT("");

	if (!text_skip(board, TEXT("["))) {
		text_rune(board);
		return text_first(start, start.length - board->length);
	}
	text_split(board, ']', &tile);
	return text_equal(tile, TEXT("QU")) ? TEXT("Qu") : tile;
}

/* Under reuse=yes a cell may have more steps than there is room for; a + stands for the rest. */
static void
add_step(struct mark *mark, size_t step)
{
	const size_t used = strlen(mark->note), room = sizeof(mark->note) - used;

	if (room >= sizeof(",255+"))
		snprintf(mark->note + used, room, "%s%zu", used > 0 ? "," : "", step);
	else if (mark->note[used - 1] != '+')
		memcpy(mark->note + used, "+", sizeof("+"));
}

size_t
picture_mark_path(struct mark *marks, const uint16_t *path, size_t steps, const char *style)
{
	size_t count = 0;

	for (size_t step = 0; step < steps; step++) {
		size_t at = 0;
		while (at < count && marks[at].cell < path[step])
			at++;
		if (at == count || marks[at].cell != path[step]) {
			memmove(&marks[at + 1], &marks[at], (count - at) * sizeof(*marks));
			count++;
			marks[at] = (struct mark){ path[step], style, "" };
		}
		add_step(&marks[at], step + 1);
	}
	return count;
}

size_t
picture_measure(struct picture *picture)
{
	size_t columns = 0, cells = 0;

	picture->tile_width = 1;
	for (struct text rest = picture->board; rest.length > 0;) {
		if (text_skip(&rest, TEXT("/"))) {
			columns = columns == 0 ? cells : columns;
			continue;
		}
		const size_t width = text_width(picture_take_tile(&rest));
		picture->tile_width = MAX(picture->tile_width, width);
		cells++;
	}
	for (size_t i = 0; i < picture->mark_count; i++)
		picture->note_width =
		    MAX(picture->note_width, text_width(text_of(picture->marks[i].note)));
	/* A cell has a space on each side, and another before any note. */
	const size_t spaces = picture->note_width > 0 ? 3 : 2;
	return strlen(picture->margin) +
	    columns * (picture->tile_width + picture->note_width + spaces);
}

static void
write_cell(struct picture *picture, struct buffer *out)
{
	const bool is_marked =
	    picture->mark_count > 0 && picture->marks->cell == picture->next_cell;
	const struct text tile = picture_take_tile(&picture->board);
	const struct text note = text_of(is_marked ? picture->marks->note : "");
	const size_t padding =
	    picture->tile_width - text_width(tile) + picture->note_width - text_width(note);

	if (picture->style != NULL)
		buffer_add_string(out, is_marked ? picture->marks->style : picture->style);
	/* All of the padding is after the note, so that it is nearest to its own tile. */
	buffer_printf(out, " %.*s%s%.*s%*s ", TEXT_ARGS(tile), picture->note_width > 0 ? " " : "",
	    TEXT_ARGS(note), (int)padding, "");
	if (picture->style != NULL)
		buffer_add_string(out, picture->plain);
	if (is_marked) {
		picture->marks++;
		picture->mark_count--;
	}
	picture->next_cell++;
}

bool
picture_write_row(struct picture *picture, struct buffer *out)
{
	if (picture->board.length == 0)
		return false;
	buffer_add_string(out, picture->margin);
	while (picture->board.length > 0 && !text_skip(&picture->board, TEXT("/")))
		write_cell(picture, out);
	while (!out->failed && buffer_length(out) > 0 && out->bytes[out->end - 1] == ' ')
		out->end--;
	buffer_add_byte(out, '\n');
	return true;
}
