/* The command `draw`: prints a board, and the path of a word on it. */
#include <sys/param.h>

#include "client/print/print.h"
#include "client/request.h"

/* ---- A board on a page, with a path on it ---- */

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
draw_square(struct page *page, const struct frame *frame, size_t cell, const char *colour)
{
	const struct point centre = frame_centre(frame, cell);
	const double side = 0.9 * frame->cell;

	buffer_printf(page->out,
	    "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" rx=\"%.2f\" fill=\"%s\" "
	    "stroke=\"#555\" stroke-width=\"%.3f\"/>\n",
	    centre.x - side / 2, centre.y - side / 2, side, side, 0.12 * side, colour,
	    0.015 * side);
}

/* Draws a small text. The offset is from the middle of the cell, and is measured in cells. */
static void
draw_note(struct page *page, const struct frame *frame, size_t cell, struct point offset,
    text_style style, struct text text)
{
	const struct point centre = frame_centre(frame, cell);

	if (text.length > 0)
		page_text(page,
		    (struct point){
		        centre.x + offset.x * frame->cell, centre.y + offset.y * frame->cell },
		    frame->cell * MIN(0.16, 0.5 / page_text_width(text)), style, text);
}

static void
draw_tile_text(struct page *page, const struct frame *frame, size_t cell, struct parts parts)
{
	page_text(page, frame_centre(frame, cell),
	    frame->cell * MIN(0.5, 0.7 / (page_text_width(parts.faces) + 0.01)), TEXT_BOLD,
	    parts.faces);
	draw_note(page, frame, cell, (struct point){ 0.38, -0.32 }, TEXT_ENDS | TEXT_BOLD,
	    parts.multipliers);
	draw_note(page, frame, cell, (struct point){ 0.38, 0.32 }, TEXT_ENDS, parts.value);
}

static void
draw_path_line(
    struct page *page, const struct frame *frame, const struct tiles *tiles, struct text path)
{
	struct text rest = path;
	size_t cell;

	if (!tiles_next_cell(tiles, &rest, &cell))
		return;
	const struct point start = frame_centre(frame, cell);
	buffer_printf(page->out,
	    "<g opacity=\"0.55\">\n<circle cx=\"%.2f\" cy=\"%.2f\" r=\"%.2f\" fill=\"" PATH_COLOUR
	    "\"/>\n"
	    "<polyline fill=\"none\" stroke=\"" PATH_COLOUR "\" stroke-width=\"%.2f\" "
	    "stroke-linecap=\"round\" stroke-linejoin=\"round\" points=\"",
	    start.x, start.y, 0.33 * frame->cell, 0.18 * frame->cell);
	while (tiles_next_cell(tiles, &path, &cell))
		buffer_printf(page->out, "%.2f,%.2f ", frame_centre(frame, cell).x,
		    frame_centre(frame, cell).y);
	buffer_printf(page->out, "\"/>\n</g>\n");
}

/* Numbers the cell with each step of the path that is on it. */
static void
draw_steps(struct page *page, const struct frame *frame, const struct tiles *tiles,
    struct text path, size_t cell)
{
	struct buffer steps = { 0 };
	size_t on;

	for (size_t step = 1; tiles_next_cell(tiles, &path, &on); step++)
		if (on == cell)
			buffer_printf(&steps, "%s%zu", buffer_length(&steps) > 0 ? "," : "", step);
	draw_note(
	    page, frame, cell, (struct point){ -0.38, -0.32 }, TEXT_BEGINS, buffer_text(&steps));
	buffer_free(&steps);
}

void
draw_tiles(
    struct page *page, const struct frame *frame, const struct tiles *tiles, struct text path)
{
	for (size_t cell = 0; cell < tiles->count; cell++)
		if (!text_equal(tiles->each[cell], TEXT(".")))
			draw_square(page, frame, cell,
			    tile_colour(parts_of(tiles->each[cell]).multipliers));
	draw_path_line(page, frame, tiles, path);
	for (size_t cell = 0; cell < tiles->count; cell++)
		if (!text_equal(tiles->each[cell], TEXT("."))) {
			draw_tile_text(page, frame, cell, parts_of(tiles->each[cell]));
			draw_steps(page, frame, tiles, path, cell);
		}
}

/* ---- The command ---- */

#define CELL_MOST 34.0

static void
add_page(struct book *book, const char *title, struct text board, const struct reply *reply)
{
	const struct text word = reply_field(reply->fields, FIELD_WORD);
	struct tiles tiles = tiles_of(board);
	struct page page = { .book = book };
	struct listing listing = { .each = NULL };

	if (word.length > 0)
		listing_add_wide(&listing, 0, "%.*s", TEXT_ARGS(word));
	page_begin(&page, &(struct heading){ .title = title });
	const struct frame frame = page_place_grid(&page, &tiles, CELL_MOST, &listing);
	draw_tiles(&page, &frame, &tiles, reply_field(reply->fields, FIELD_PATH));
	page_end(&page, &listing);
	tiles_free(&tiles);
}

static void
print_drawing(const struct client *client, struct text board, const struct reply *reply)
{
	const struct text path = reply_field(reply->fields, FIELD_PATH);
	struct row row;

	if (client->title != NULL)
		output_printf("%s\n\n", client->title);
	if (!output_is_terminal())
		for (struct text data = reply->data; reply_next_row(&data, &row);)
			output_printf("%.*s\n", TEXT_ARGS(row.line));
	else if (path.length > 0)
		draw_path(board, path);
	else
		draw_board(board);
}

void
run_draw(struct client *client)
{
	struct book book = book_begin(client);
	struct connection connection;
	struct board board;

	board_take(&board, client, 1);
	if (client->count > 1)
		fail("usage", "draw takes a board and one word; see bogglec draw --help");
	connection_open(&connection, &client->daemon);
	board_send(&board, &connection);
	buffer_printf(&connection.out, "DRAW%s%s -- ", buffer_string(&client->options),
	    client->json || client_option(client, OPTION_PATHS).length > 0 ? "" : " paths=yes");
	if (client->count > 0)
		word_add_to_request(&connection.out, text_of(client->arguments[0]));
	const struct reply reply = connection_send(&connection);
	require_ok(&reply);
	if (client->json)
		json_print_reply(VERB_DRAW, &reply);
	else if (book.is_wanted)
		add_page(&book, client->title, buffer_text(&board.text), &reply);
	else
		print_drawing(client, buffer_text(&board.text), &reply);
	book_end(&book);
	const struct text reason = reply_field(reply.fields, FIELD_REASON);
	if (reason.length > 0 && client->count > 0) {
		complain("%s has no path to draw: %.*s", quote(text_of(client->arguments[0])).text,
		    TEXT_ARGS(reason));
		client_raise_status(client, STATUS_NO);
	}
	connection_close(&connection);
	board_free(&board);
}
