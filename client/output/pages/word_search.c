#include "client/output/pages/word_search.h"

#include <sys/param.h>

#include "client/output/output.h"
#include "client/output/pages/svg.h"
#include "client/output/path.h"

#define CELL_MOST 15.0
#define WORD_SIZE_MOST 5.5
#define WORD_SIZE_SMALL 3.0 /* below which the list may have twice its room */
#define LIST_HEIGHT 50.0
#define LINE_SPACING 1.45
#define GAP 7.0
#define FOOT_HEIGHT 5.0

/* Where a word lies. */
struct line {
	size_t first, steps;
	struct step step;
};

/* How the list of words is set. */
struct columns {
	double size, width;
	size_t count, rows;
};

/* A word of one letter counts as going east. */
static struct line
line_of(const struct tiles *tiles, struct text cells)
{
	const struct path path = path_of(cells);

	if (path.steps < 2)
		return (struct line){ path.cells[0], 0, { .right = 1 } };
	return (struct line){ path.cells[0], path.steps - 1, path_step(&path, 0, tiles->columns) };
}

void
word_search_print(const struct word_search *puzzle)
{
	struct tiles tiles = tiles_of(puzzle->board);

	if (puzzle->title != NULL)
		output_printf("%s\n\n", puzzle->title);
	for (size_t cell = 0; cell < tiles.count; cell++)
		output_printf("%.*s%c", TEXT_ARGS(tiles.each[cell]),
		    (cell + 1) % tiles.columns == 0 ? '\n' : ' ');
	output_printf("\n");
	for (const struct hidden_word *word = puzzle->words; word < puzzle->words + puzzle->count;
	     word++) {
		const struct line line = line_of(&tiles, word->path);
		buffer_add(output(), word->written);
		if (puzzle->with_key)
			output_printf(" %zu,%zu %s", line.first / tiles.columns + 1,
			    line.first % tiles.columns + 1, step_compass(line.step));
		output_printf("\n");
	}
	tiles_free(&tiles);
}

static double
height_of(struct columns columns)
{
	return (double)columns.rows * columns.size * LINE_SPACING;
}

/* The largest type in which they leave the grid enough of the page. */
static struct columns
choose_columns(const struct word_search *puzzle)
{
	struct columns columns = { .size = WORD_SIZE_MOST };
	double widest = 1;

	for (size_t i = 0; i < puzzle->count; i++)
		widest = MAX(widest, svg_width(puzzle->words[i].written) + 1);
	for (;;) {
		const size_t fitting = (size_t)(PAGE_WIDTH / (widest * columns.size));
		columns.rows = fitting > 0 ? howmany(puzzle->count, fitting) : 0;
		if (fitting > 0 &&
		    height_of(columns) <=
		        (columns.size > WORD_SIZE_SMALL ? LIST_HEIGHT : 2 * LIST_HEIGHT))
			break;
		columns.size *= 0.96;
	}
	columns.count = howmany(puzzle->count, MAX(columns.rows, 1));
	columns.width = widest * columns.size;
	return columns;
}

static void
draw_ring(const struct frame *frame, struct line line)
{
	static const int angles[3][3] = { { 225, 270, 315 }, { 180, 0, 0 }, { 135, 90, 45 } };
	const struct point start = svg_centre(frame, line.first);
	const double radius = 0.4 * frame->cell, diagonal = 1.41421356;
	const double length = (double)line.steps * frame->cell *
	    (line.step.down != 0 && line.step.right != 0 ? diagonal : 1);

	output_printf(
	    "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" rx=\"%.2f\" fill=\"none\" "
	    "stroke=\"#c62828\" stroke-width=\"%.3f\" transform=\"rotate(%d %.2f %.2f)\"/>\n",
	    start.x - radius, start.y - radius, length + 2 * radius, 2 * radius, radius,
	    0.04 * frame->cell, angles[line.step.down + 1][line.step.right + 1], start.x, start.y);
}

static void
draw_grid(const struct word_search *puzzle, const struct tiles *tiles, const struct frame *frame)
{
	output_printf(
	    "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" fill=\"none\" stroke=\"black\" stroke-width=\"0.4\"/>\n",
	    frame->corner.x, frame->corner.y, frame->cell * (double)tiles->columns,
	    frame->cell * (double)tiles->rows);
	for (size_t i = 0; i < puzzle->count && puzzle->with_key; i++)
		draw_ring(frame, line_of(tiles, puzzle->words[i].path));
	for (size_t cell = 0; cell < tiles->count; cell++)
		if (!text_equal(tiles->each[cell], TEXT(".")))
			svg_text(svg_centre(frame, cell),
			    frame->cell * MIN(0.58, 0.9 / (svg_width(tiles->each[cell]) + 0.01)),
			    "", tiles->each[cell]);
}

static void
draw_list(const struct word_search *puzzle, struct columns columns, double top)
{
	const double left = (PAGE_WIDTH - columns.width * (double)columns.count + columns.size) / 2;

	for (size_t i = 0; i < puzzle->count; i++) {
		const size_t column = i / columns.rows, row = i % columns.rows;
		svg_text((struct point){ left + (double)column * columns.width,
		             top + ((double)row + 0.5) * columns.size * LINE_SPACING },
		    columns.size, "text-anchor=\"start\"", puzzle->words[i].written);
	}
}

/* The seed is at the foot, so that the key of a printed page can be made later. */
void
word_search_print_svg(const struct word_search *puzzle)
{
	struct tiles tiles = tiles_of(puzzle->board);
	const struct columns columns = choose_columns(puzzle);
	const double top = svg_begin(puzzle->title);
	const struct frame frame = svg_frame(
	    &tiles, top, PAGE_HEIGHT - top - GAP - height_of(columns) - FOOT_HEIGHT, CELL_MOST);
	struct buffer foot = { 0 };

	draw_grid(puzzle, &tiles, &frame);
	draw_list(puzzle, columns, top + frame.cell * (double)tiles.rows + GAP);
	buffer_printf(&foot, "seed=%.*s", TEXT_ARGS(puzzle->seed));
	svg_text((struct point){ PAGE_WIDTH / 2, PAGE_HEIGHT - FOOT_HEIGHT / 2 }, 2.4,
	    "fill=\"#888\"", buffer_text(&foot));
	svg_end();
	buffer_free(&foot);
	tiles_free(&tiles);
}
