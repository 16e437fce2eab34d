/*
 * Printable pages in SVG, of a board or of a word search; and a word search as plain text. All
 * lengths are in millimetres.
 */
#include "client/print/print.h"

#include <sys/param.h>

#include <utf8proc.h>

#include "client/terminal.h"

/* ---- The parts of any page ---- */

/* What fits both A4 and Letter, with a margin of 12 mm. */
#define PAGE_WIDTH 186.0
#define PAGE_HEIGHT 255.0

struct point {
	double x, y;
};

/* Where a board's cells lie on the page. */
struct frame {
	struct point corner;
	double cell;
	size_t columns;
};

#define TITLE_SIZE 9.0
#define EDGE 1.0 /* so that no line is cut in half */

/* Escapes text for XML. A character that XML does not allow becomes U+FFFD. */
static void
add_escaped(struct text text)
{
	while (text.length > 0) {
		const int32_t rune = text_rune(&text);
		if (rune == '&')
			output_printf("&amp;");
		else if (rune == '<')
			output_printf("&lt;");
		else if (rune == '>')
			output_printf("&gt;");
		else if (rune < ' ' || rune == 0xFFFE || rune == 0xFFFF)
			buffer_add_rune(output(), 0xFFFD);
		else
			buffer_add_rune(output(), (uint32_t)rune);
	}
}

/* The point is the middle of the text's height. `attributes` are not escaped. */
static void
svg_text(struct point at, double size, const char *attributes, struct text text)
{
	/* Not every viewer knows dominant-baseline; capitals are about 0.72 of the size. */
	output_printf("<text x=\"%.2f\" y=\"%.2f\" font-size=\"%.2f\"%s%s>", at.x,
	    at.y + 0.36 * size, size, attributes[0] != '\0' ? " " : "", attributes);
	add_escaped(text);
	output_printf("</text>\n");
}

/* A generous guess at the width of the text, in type of size 1. */
static double
svg_width(struct text text)
{
	double width = 0;

	while (text.length > 0) {
		const int32_t rune = text_rune(&text);
		const int columns = utf8proc_charwidth(rune);
		if (columns != 1)
			width += columns * 0.55;
		else if (rune == 'W' || rune == 'M' || rune == 'w' || rune == 'm' || rune >= 0x2000)
			width += 1.1;
		else
			width += utf8proc_isupper(rune) ? 0.8 : rune < 0x80 ? 0.64 : 0.75;
	}
	return width;
}

/* Begins a page, and returns the height at which the rest may begin. The title may be NULL. */
static double
svg_begin(const char *title)
{
	output_printf(
	    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
	    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%gmm\" height=\"%gmm\" viewBox=\"0 0 %g %g\" "
	    "font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n"
	    "<rect width=\"%g\" height=\"%g\" fill=\"white\"/>\n",
	    PAGE_WIDTH, PAGE_HEIGHT, PAGE_WIDTH, PAGE_HEIGHT, PAGE_WIDTH, PAGE_HEIGHT);
	if (title == NULL)
		return EDGE;
	const double size = MIN(TITLE_SIZE, PAGE_WIDTH / (1.1 * svg_width(text_of(title)) + 1));
	svg_text((struct point){ PAGE_WIDTH / 2, 0.7 * TITLE_SIZE }, size, "font-weight=\"bold\"",
	    text_of(title));
	return 1.8 * TITLE_SIZE;
}

static void
svg_end(void)
{
	output_printf("</svg>\n");
}

/* Centres the board across the page, within that height, with cells no larger than `cell_most`. */
static struct frame
svg_frame(const struct tiles *tiles, double top, double height, double cell_most)
{
	const double columns = (double)tiles->columns;
	const double cell = MIN(cell_most,
	    MIN((PAGE_WIDTH - 2 * EDGE) / columns, (height - EDGE) / (double)MAX(tiles->rows, 1)));

	return (struct frame){ { (PAGE_WIDTH - cell * columns) / 2, top }, cell, tiles->columns };
}

static struct point
svg_centre(const struct frame *frame, size_t cell)
{
	const size_t row = cell / frame->columns, column = cell % frame->columns;

	return (struct point){ frame->corner.x + ((double)column + 0.5) * frame->cell,
		frame->corner.y + ((double)row + 0.5) * frame->cell };
}

/* ---- A board, with a path on it ---- */

#define BOARD_CELL_MOST 34.0
#define CAPTION_HEIGHT 18.0
#define PATH_COLOUR "#f2a30f"

/* A tile, taken apart: its faces, its value, and its multipliers. */
struct parts {
	struct text faces, value, multipliers;
};

static struct parts
parts_of(struct text tile)
{
	struct parts parts = { TEXT(""), TEXT(""), TEXT("") };
	struct text next = TEXT(""), rest;

	text_split(&tile, ':', &parts.faces);
	parts.faces = text_equal(parts.faces, TEXT("QU")) ? TEXT("Qu") : parts.faces;
	rest = tile;
	if (text_split(&rest, ':', &next) && text_is_digits(next)) {
		parts.value = next;
		tile = rest;
	}
	parts.multipliers = tile.at != NULL ? tile : TEXT("");
	return parts;
}

static const char *
tile_colour(struct text multipliers)
{
	if (multipliers.length == 0)
		return "#fbf8f0";
	return text_has(multipliers, 'W') ? "#fbd9d9" : "#d6e9fb";
}

static void
draw_square(const struct frame *frame, size_t cell, const char *colour)
{
	const struct point centre = svg_centre(frame, cell);
	const double side = 0.9 * frame->cell;

	output_printf(
	    "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" rx=\"%.2f\" fill=\"%s\" "
	    "stroke=\"#555\" stroke-width=\"%.3f\"/>\n",
	    centre.x - side / 2, centre.y - side / 2, side, side, 0.12 * side, colour,
	    0.015 * side);
}

/* Draws a small text. The offset is from the middle of the cell, and is measured in cells. */
static void
draw_note(const struct frame *frame, size_t cell, struct point offset, const char *attributes,
    struct text text)
{
	const struct point centre = svg_centre(frame, cell);

	if (text.length > 0)
		svg_text((struct point){ centre.x + offset.x * frame->cell,
		             centre.y + offset.y * frame->cell },
		    frame->cell * MIN(0.16, 0.5 / svg_width(text)), attributes, text);
}

static void
draw_tile_text(const struct frame *frame, size_t cell, struct parts parts)
{
	svg_text(svg_centre(frame, cell),
	    frame->cell * MIN(0.5, 0.76 / (svg_width(parts.faces) + 0.01)), "font-weight=\"bold\"",
	    parts.faces);
	draw_note(frame, cell, (struct point){ 0.38, -0.32 },
	    "text-anchor=\"end\" font-weight=\"bold\"", parts.multipliers);
	draw_note(frame, cell, (struct point){ 0.38, 0.32 }, "text-anchor=\"end\"", parts.value);
}

static void
draw_path_line(const struct frame *frame, const struct tiles *tiles, struct text path)
{
	struct text rest = path;
	size_t cell;

	if (!tiles_next_cell(tiles, &rest, &cell))
		return;
	const struct point start = svg_centre(frame, cell);
	output_printf(
	    "<g opacity=\"0.55\">\n<circle cx=\"%.2f\" cy=\"%.2f\" r=\"%.2f\" fill=\"" PATH_COLOUR
	    "\"/>\n"
	    "<polyline fill=\"none\" stroke=\"" PATH_COLOUR "\" stroke-width=\"%.2f\" "
	    "stroke-linecap=\"round\" stroke-linejoin=\"round\" points=\"",
	    start.x, start.y, 0.33 * frame->cell, 0.18 * frame->cell);
	while (tiles_next_cell(tiles, &path, &cell))
		output_printf("%.2f,%.2f ", svg_centre(frame, cell).x, svg_centre(frame, cell).y);
	output_printf("\"/>\n</g>\n");
}

/* Numbers the cell with each step of the path that is on it. */
static void
draw_steps(const struct frame *frame, const struct tiles *tiles, struct text path, size_t cell)
{
	struct buffer steps = { 0 };
	size_t on;

	for (size_t step = 1; tiles_next_cell(tiles, &path, &on); step++)
		if (on == cell)
			buffer_printf(&steps, "%s%zu", buffer_length(&steps) > 0 ? "," : "", step);
	draw_note(frame, cell, (struct point){ -0.38, -0.32 }, "text-anchor=\"start\"",
	    buffer_text(&steps));
	buffer_free(&steps);
}

void
svg_board_print(struct text board, struct text path, struct text word, const char *title)
{
	struct tiles tiles = tiles_of(board);
	const double top = svg_begin(title);
	const struct frame frame =
	    svg_frame(&tiles, top, PAGE_HEIGHT - top - CAPTION_HEIGHT, BOARD_CELL_MOST);

	for (size_t cell = 0; cell < tiles.count; cell++)
		if (!text_equal(tiles.each[cell], TEXT(".")))
			draw_square(
			    &frame, cell, tile_colour(parts_of(tiles.each[cell]).multipliers));
	draw_path_line(&frame, &tiles, path);
	for (size_t cell = 0; cell < tiles.count; cell++)
		if (!text_equal(tiles.each[cell], TEXT("."))) {
			draw_tile_text(&frame, cell, parts_of(tiles.each[cell]));
			draw_steps(&frame, &tiles, path, cell);
		}
	if (word.length > 0)
		svg_text((struct point){ PAGE_WIDTH / 2,
		             top + frame.cell * (double)tiles.rows + CAPTION_HEIGHT / 2 },
		    MIN(8, PAGE_WIDTH / (svg_width(word) + 1)), "", word);
	svg_end();
	tiles_free(&tiles);
}

/* ---- A word search ---- */

#define WORD_SEARCH_CELL_MOST 15.0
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

/* Lays out the list of words in the largest type that leaves enough of the page for the grid. */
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

/* Draws a ring around a word, for the key. */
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
	const struct frame frame = svg_frame(&tiles, top,
	    PAGE_HEIGHT - top - GAP - height_of(columns) - FOOT_HEIGHT, WORD_SEARCH_CELL_MOST);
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
