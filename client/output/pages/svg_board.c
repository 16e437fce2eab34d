#include "client/output/pages/svg_board.h"

#include <sys/param.h>

#include "client/output/output.h"
#include "client/output/pages/svg.h"

#define CELL_MOST 34.0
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
colour_of(struct text multipliers)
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

/* A small text, at so many cells from the middle of one. */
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
draw_texts(const struct frame *frame, size_t cell, struct parts parts)
{
	svg_text(svg_centre(frame, cell),
	    frame->cell * MIN(0.5, 0.76 / (svg_width(parts.faces) + 0.01)), "font-weight=\"bold\"",
	    parts.faces);
	draw_note(frame, cell, (struct point){ 0.38, -0.32 },
	    "text-anchor=\"end\" font-weight=\"bold\"", parts.multipliers);
	draw_note(frame, cell, (struct point){ 0.38, 0.32 }, "text-anchor=\"end\"", parts.value);
}

static void
draw_line(const struct frame *frame, const struct tiles *tiles, struct text path)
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

/* A cell that the path comes back to has all of its steps. */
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
	    svg_frame(&tiles, top, PAGE_HEIGHT - top - CAPTION_HEIGHT, CELL_MOST);

	for (size_t cell = 0; cell < tiles.count; cell++)
		if (!text_equal(tiles.each[cell], TEXT(".")))
			draw_square(
			    &frame, cell, colour_of(parts_of(tiles.each[cell]).multipliers));
	draw_line(&frame, &tiles, path);
	for (size_t cell = 0; cell < tiles.count; cell++)
		if (!text_equal(tiles.each[cell], TEXT("."))) {
			draw_texts(&frame, cell, parts_of(tiles.each[cell]));
			draw_steps(&frame, &tiles, path, cell);
		}
	if (word.length > 0)
		svg_text((struct point){ PAGE_WIDTH / 2,
		             top + frame.cell * (double)tiles.rows + CAPTION_HEIGHT / 2 },
		    MIN(8, PAGE_WIDTH / (svg_width(word) + 1)), "", word);
	svg_end();
	tiles_free(&tiles);
}
