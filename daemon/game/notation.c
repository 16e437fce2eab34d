/* The second step in reading a board: which written tiles make a cell, and which cells a row. */
#include "game/notation.h"

#include <inttypes.h>

#include "game/notation_scan.h"
#include "proto/util/quote.h"

struct span {
	size_t from, to; /* of written tiles */
};

struct layout {
	const struct scan *scan;
	struct notation_options notation;
	struct work *work;
	bool joins_qu; /* in a run of letters, every QU is one tile */
	const struct tile **tiles;
	size_t cells, rows, columns;
};

struct plain_shape {
	size_t rows, columns;
};

/* Of the tokens that stand for one cell each. */
struct token_counts {
	size_t tokens, singles;
};

static struct span
token_at(const struct scan *scan, size_t from)
{
	struct span span = { from, from + 1 };

	while (span.to < scan->count && !scan->tiles[span.to].begins_token)
		span.to++;
	return span;
}

static struct span
row_at(const struct scan *scan, size_t from)
{
	struct span span = { from, from + 1 };

	while (span.to < scan->count && !scan->tiles[span.to].begins_row)
		span.to++;
	return span;
}

static struct text
source_of(const struct scan *scan, struct span span)
{
	const struct text first = scan->tiles[span.from].source,
	                  last = scan->tiles[span.to - 1].source;

	return (struct text){ first.at, (size_t)(last.at - first.at) + last.length };
}

static bool
is_one_token(const struct scan *scan, struct span span)
{
	return token_at(scan, span.from).to >= span.to;
}

static void
count_tokens(const struct scan *scan, struct span span, struct token_counts *counts)
{
	for (struct span token; span.from < span.to; span.from = token.to) {
		token = token_at(scan, span.from);
		counts->tokens++;
		counts->singles += token.to - token.from == 1 ||
		    (token.to - token.from == 2 && notation_ends_qu(scan, token.from + 1));
	}
}

static bool
is_mostly_single(struct token_counts counts)
{
	return counts.singles * 2 > counts.tokens;
}

static void
add_written(struct layout *layout, const struct written_tile *written)
{
	layout->tiles[layout->cells++] = written->is_letter
	    ? tile_of_bare_letter(written->tile, layout->notation)
	    : written->tile;
}

/* In a run every letter is a tile, but for QU. */
static void
add_run(struct layout *layout, struct span span)
{
	const struct scan *scan = layout->scan;

	for (size_t i = span.from; i < span.to; i++) {
		const bool written_qu = scan->capitals_but_qu && scan->tiles[i].source.at[0] == 'u';
		if (notation_ends_qu(scan, i) && (layout->joins_qu || written_qu))
			layout->tiles[layout->cells - 1] = &tile_qu;
		else
			add_written(layout, &scan->tiles[i]);
	}
}

static bool
add_joined(struct layout *layout, struct span token)
{
	const struct text source = source_of(layout->scan, token);
	letter_t letters[2 * TILE_LETTERS_MAX];
	uint32_t count = 0;

	for (size_t i = token.from; i < token.to; i++) {
		const struct written_tile *written = &layout->scan->tiles[i];
		if (!written->is_letter)
			return WORK_FAIL(layout->work, ERROR_BOARD,
			    "%s is not one tile; part all of the cells with spaces, or none",
			    quote(source).text);
		memcpy(letters + count, written->tile->face.letters,
		    sizeof(written->tile->face.letters));
		count += written->tile->face.length;
		if (count > TILE_LETTERS_MAX)
			return tile_refuse_long(source, layout->work);
	}
	layout->tiles[layout->cells] = tile_of_letters(letters, count, layout->work);
	return layout->tiles[layout->cells++] != NULL;
}

/* Where spaces or commas part the cells, every token is a tile. */
static bool
add_tokens(struct layout *layout, struct span span)
{
	for (struct span token; span.from < span.to; span.from = token.to) {
		token = token_at(layout->scan, span.from);
		if (token.to - token.from == 1)
			add_written(layout, &layout->scan->tiles[token.from]);
		else if (!add_joined(layout, token))
			return false;
	}
	return true;
}

static bool
add_cells(struct layout *layout, struct span span)
{
	if (!is_one_token(layout->scan, span))
		return add_tokens(layout, span);
	add_run(layout, span);
	return true;
}

static const char *
plural(size_t count)
{
	return count == 1 ? "" : "s";
}

static bool
lay_rows(struct layout *layout, struct span (*next_row)(const struct scan *, size_t))
{
	const struct scan *scan = layout->scan;

	for (struct span row = { 0, 0 }; row.to < scan->count; layout->rows++) {
		const size_t before = layout->cells;
		row = next_row(scan, row.to);
		if (!add_cells(layout, row))
			return false;
		const size_t width = layout->cells - before;
		if (layout->rows > 0 && width != layout->columns)
			return WORK_FAIL(layout->work, ERROR_BOARD,
			    "row %zu has %zu cell%s, but row 1 has %zu", layout->rows + 1, width,
			    plural(width), layout->columns);
		layout->columns = width;
	}
	if (scan->rows == 0 || (scan->rows == layout->rows && scan->columns == layout->columns))
		return true;
	return WORK_FAIL(layout->work, ERROR_BOARD,
	    "the size says %" PRIu64 "x%" PRIu64 ", but the rows make %zux%zu; change one",
	    scan->rows, scan->columns, layout->rows, layout->columns);
}

static size_t
side_of_square(size_t cells)
{
	size_t side = 1;

	while (side * side < cells)
		side++;
	return side;
}

static bool
fill_rectangle(struct layout *layout)
{
	const struct scan *scan = layout->scan;

	if (!add_cells(layout, (struct span){ 0, scan->count }))
		return false;
	const size_t cells = layout->cells, side = side_of_square(cells);
	layout->rows = scan->rows > 0 ? scan->rows : side;
	layout->columns = scan->rows > 0 ? scan->columns : side;
	if (layout->rows > BOARD_SIDE_MAX || layout->columns > BOARD_SIDE_MAX ||
	    layout->rows * layout->columns == cells)
		return true;
	if (scan->rows > 0)
		return WORK_FAIL(layout->work, ERROR_BOARD,
		    "a %zux%zu board has %zu cells, but this has %zu", layout->rows,
		    layout->columns, layout->rows * layout->columns, cells);
	return WORK_FAIL(layout->work, ERROR_BOARD,
	    "%zu cells make no square; end each row with /, or put the size first, as in 2x3",
	    cells);
}

static bool
check_parted_rows(const struct scan *scan, struct work *work)
{
	struct token_counts counts = { 0, 0 };
	size_t number = 0, doubtful = 0;

	for (struct span row = { 0, 0 }; row.to < scan->count;) {
		row = row_at(scan, row.to);
		number++;
		if (!is_one_token(scan, row))
			count_tokens(scan, row, &counts);
		if (doubtful == 0 && counts.singles < counts.tokens)
			doubtful = number;
	}
	return counts.tokens == 0 || is_mostly_single(counts) ||
	    WORK_FAIL(work, ERROR_BOARD,
	        "row %zu has spaces or commas between groups of letters, which could be tiles or rows; "
	        "end every row with /, and put tiles of several letters in [brackets]",
	        doubtful);
}

static bool
lay_out(struct layout *layout)
{
	const struct scan *scan = layout->scan;
	struct token_counts counts = { 0, 0 };

	layout->cells = layout->rows = layout->columns = 0;
	if (scan->has_row_ends)
		return check_parted_rows(scan, layout->work) && lay_rows(layout, row_at);
	count_tokens(scan, (struct span){ 0, scan->count }, &counts);
	if (counts.tokens == 1 || is_mostly_single(counts))
		return fill_rectangle(layout);
	return lay_rows(layout, token_at);
}

/* Q and U are two tiles whenever that makes a board. If neither way does, the first is blamed. */
static bool
lay_out_either_way(struct layout *layout)
{
	const bool laid = lay_out(layout);

	if (laid && layout->rows <= BOARD_SIDE_MAX && layout->columns <= BOARD_SIDE_MAX)
		return true;
	const struct layout first = *layout;
	const struct error error = laid ? (struct error){ 0 } : layout->work->error;
	layout->joins_qu = true;
	if (lay_out(layout))
		return true;
	*layout = first;
	layout->work->error = error;
	return laid;
}

static bool
read_any(struct board *board, struct text text, struct notation_options notation, struct work *work)
{
	struct scan scan;

	if (!notation_scan(&scan, text, notation.folding, work))
		return false;
	struct layout layout = { &scan, notation, work,
		.tiles = WORK_NEW(work, const struct tile *, scan.count) };
	if (layout.tiles == NULL || !lay_out_either_way(&layout) ||
	    !board_allot(board, layout.rows, layout.columns, work))
		return false;
	board->tiles = layout.tiles;
	return true;
}

/*
 * Most boards are of a to z, all small or all capital, and need no scan: a square run of them, or
 * equal rows with a / between. For any other, `rows` is 0.
 */
static struct plain_shape
plain_shape(struct text text)
{
	const uint8_t a = text.length > 0 && ascii_is_lower(text_byte(text, 0)) ? 'a' : 'A';
	uint32_t others = 0;
	size_t rows = 0;

	for (size_t i = 0; i < text.length; i++)
		others += (uint8_t)(text_byte(text, i) - a) >= COUNT_OF(tiles_a_to_z);
	if (others == 0) {
		const size_t side = side_of_square(text.length);
		return (struct plain_shape){ side * side == text.length ? side : 0, side };
	}
	const char *slash = memchr(text.at, '/', text.length);
	const size_t columns = slash != NULL ? (size_t)(slash - text.at) : 0;
	size_t end = columns;
	for (; end < text.length && text.at[end] == '/'; end += columns + 1)
		rows++;
	const bool is_plain = others == rows && end == text.length && columns > 0 &&
	    columns <= BOARD_SIDE_MAX && rows < BOARD_SIDE_MAX;
	return (struct plain_shape){ is_plain ? rows + 1 : 0, columns };
}

static bool
read_plain(struct board *board, struct text text, struct plain_shape shape,
    struct notation_options notation, struct work *work)
{
	if (!board_allot(board, shape.rows, shape.columns, work))
		return false;
	const struct tile **tile = board->tiles;
	for (size_t i = 0; i < text.length; i++)
		if (text.at[i] != '/')
			*tile++ = tile_of_bare_letter(
			    &tiles_a_to_z[(text_byte(text, i) | 0x20) - 'a'], notation);
	return true;
}

bool
board_read(
    struct board *board, struct text text, struct notation_options notation, struct work *work)
{
	const struct plain_shape shape = plain_shape(text);

	if (!(shape.rows > 0 && folding_keeps_a_to_z(notation.folding)
	            ? read_plain(board, text, shape, notation, work)
	            : read_any(board, text, notation, work)))
		return false;
	board_survey(board);
	return true;
}

void
board_write(const struct board *board, struct buffer *out)
{
	for (uint32_t row = 0; row < board->rows; row++) {
		for (uint32_t column = 0; column < board->columns; column++)
			tile_write(board->tiles[row * board->columns + column], out);
		if (row + 1 < board->rows || board->rows == 1)
			buffer_add_byte(out, '/');
	}
}
