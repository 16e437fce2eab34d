#include "client/output/draw_strands.h"

#include <stdio.h>

#include "client/output/draw.h"
#include "client/output/path.h"
#include "client/output/style.h"

enum { CELLS_MAX = 64 };

#define BLACK_ON(colour) "\033[38;5;16;48;5;" #colour "m"

/* The spangram is yellow, as in the game. */
static const char *
colour_of(size_t strand)
{
	static const char *const colours[] = { BLACK_ON(117), BLACK_ON(114), BLACK_ON(218),
		BLACK_ON(141), BLACK_ON(209), BLACK_ON(252), BLACK_ON(37), BLACK_ON(180),
		BLACK_ON(69), BLACK_ON(194) };

	return strand == 0 ? BLACK_ON(220) : colours[(strand - 1) % COUNT_OF(colours)];
}

/* Each tile points to the next. Without colour, it has its strand's number too. */
static void
draw_filling(struct text board, struct text paths)
{
	const size_t columns = path_style_of(board, TEXT("")).columns;
	struct mark marks[CELLS_MAX] = { { 0 } };
	struct text cells;
	size_t count = 0;

	for (size_t strand = 0; text_split(&paths, '/', &cells); strand++) {
		const struct path path = path_of(cells);
		for (size_t i = 0; i < path.steps && path.cells[i] < CELLS_MAX; i++) {
			struct mark *mark = &marks[path.cells[i]];
			*mark = (struct mark){ path.cells[i], colour_of(strand), "" };
			snprintf(mark->note, sizeof(mark->note), "%.0d%s",
			    output_has_colour() ? 0 : (int)strand + 1,
			    i + 1 < path.steps ? step_arrow(path_step(&path, i, columns)) : "·");
		}
	}
	for (size_t cell = 0; cell < CELLS_MAX; cell++)
		if (marks[cell].style != NULL)
			marks[count++] = marks[cell];
	draw_marked(board, marks, count, DIM);
}

static void
draw_key(struct text board, struct row filling)
{
	const struct path_style path_style = path_style_of(board, TEXT(""));
	struct text paths = reply_field(filling.fields, FIELD_PATHS), word, cells;

	for (size_t strand = 0;
	     text_split(&filling.head, ',', &word) && text_split(&paths, '/', &cells); strand++) {
		output_printf("%3zu %s %.*s %s ", strand + 1, style(colour_of(strand)),
		    TEXT_ARGS(word), style(PLAIN));
		path_describe(output(), cells, path_style);
		output_printf("%s\n", strand == 0 ? "  (the spangram)" : "");
	}
}

void
draw_strands(struct text board, const struct reply *fillings)
{
	struct text data = fillings->data, word;
	struct row row;

	if (!reply_next_row(&data, &row))
		return;
	draw_filling(board, reply_field(row.fields, FIELD_PATHS));
	draw_key(board, row);
	output_printf("%s", data.length > 0 ? "\nLess likely:\n" : "");
	while (reply_next_row(&data, &row)) {
		struct wrap wrap = wrap_begin(1);
		output_printf(" ");
		while (text_split(&row.head, ',', &word))
			wrap_add(&wrap, word);
		output_printf("\n");
	}
}
