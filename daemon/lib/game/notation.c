/*
 * Reads and writes tiles and boards. A board is read in two steps. The scan lists the tiles as they
 * are written. The layout then decides which of those make one cell, and which cells make a row.
 * Boards of plain letters take a shorter way.
 */
#include "game/notation.h"

#include <sys/param.h>

#include <inttypes.h>
#include <utf8proc.h>

#include "proto/error.h"

/* ---- Reading a tile ---- */

enum { MULTIPLIER_MAX = 1000000000 };

/* Fails, with the error of a tile that has too many letters. */
static bool
refuse_long_tile(struct text source, struct work *work)
{
	return WORK_FAIL(work, ERROR_LIMIT,
	    "the tile %s is too long; a tile holds at most %d letters", quote(source).text,
	    TILE_LETTERS_MAX);
}

/* Reads one face, such as "TH", "RE-" or "?". `source` is the whole tile, for errors. */
static bool
read_face(struct face *face, struct text text, struct text source, struct folding folding,
    struct work *work)
{
	struct word word; /* not cleared, as it is large */

	word.letters[0] = LETTER_ANY;
	word.length = 1;
	*face = (struct face){ .last_only = text_skip(&text, TEXT("-")) };
	face->first_only = text.length > 0 && text.at[text.length - 1] == '-';
	text.length -= face->first_only;
	const enum fold_result result =
	    text_equal(text, TEXT("?")) ? FOLD_OK : fold_tile(folding, text, &word);
	if (result == FOLD_NOT_LETTERS || (face->first_only && face->last_only))
		return WORK_FAIL(work, ERROR_BOARD,
		    "%s is not a tile; write letters, as in [TH], [A|B], [RE-], [-ING] or [E:2W]",
		    quote(source).text);
	if (result == FOLD_TOO_LONG || word.length > TILE_LETTERS_MAX)
		return refuse_long_tile(source, work);
	face->length = (uint8_t)word.length;
	for (uint32_t i = 0; i < word.length; i++)
		face->letters[i] = word.letters[i];
	return true;
}

/* Reads faces with | between them, and links the others to the first. */
static bool
read_faces(struct face *face, struct text text, struct text source, struct folding folding,
    struct work *work)
{
	struct text piece;

	for (uint32_t count = 1; text_split(&text, '|', &piece); count++) {
		if (!read_face(face, piece, source, folding, work))
			return false;
		if (text.at == NULL)
			break;
		if (count == TILE_FACES_MAX)
			return WORK_FAIL(work, ERROR_LIMIT,
			    "the tile %s has too many faces; the most is %d", quote(source).text,
			    TILE_FACES_MAX);
		struct face *other = WORK_NEW(work, struct face, 1);
		if (other == NULL)
			return false;
		face->other = other;
		face = other;
	}
	return true;
}

bool
tile_read_multiplier(struct tile *tile, struct text text)
{
	uint32_t *multiplier;
	uint64_t factor;

	if (text.length < 2)
		return false;
	const struct text number = text_first(text, text.length - 1);
	const struct text kind = text_after(text, number.length);
	if (text_is(kind, "L"))
		multiplier = &tile->letter_multiplier;
	else if (text_is(kind, "W"))
		multiplier = &tile->word_multiplier;
	else
		return false;
	if (text_is(number, "D"))
		factor = 2;
	else if (text_is(number, "T"))
		factor = 3;
	else if (!text_number(number, 1, MULTIPLIER_MAX, &factor))
		return false;
	if (*multiplier != 1)
		return false;
	*multiplier = (uint32_t)factor;
	return true;
}

/* Reads what follows a colon in a tile: its value, or a multiplier. */
static bool
read_bonus(struct tile *tile, struct text text, struct text source, struct work *work)
{
	if (text_is_digits(text) && !tile->has_value) {
		tile->has_value = true;
		if (!text_number(text, 0, SCORE_MAX, &tile->value))
			return WORK_FAIL(work, ERROR_LIMIT,
			    "the tile %s is worth more than a score can be, 2^53",
			    quote(source).text);
	} else if (!tile_read_multiplier(tile, text)) {
		return WORK_FAIL(work, ERROR_BOARD,
		    "%s is not a tile; after the letters may come one value and a multiplier, "
		    "as in [E:8], [E:DL] or [E:8:3W]",
		    quote(source).text);
	}
	return true;
}

static const struct tile *
read_bracketed(struct text *rest, struct folding folding, struct work *work)
{
	const struct text start = *rest;
	struct text inside = { NULL, 0 }, piece = { NULL, 0 };

	*rest = text_after(start, 1);
	text_split(rest, ']', &inside);
	if (rest->at == NULL) {
		error_format(&work->error, ERROR_BOARD, "the bracket at %s never closes; add a ]",
		    quote(start).text);
		return NULL;
	}
	const struct text source = text_first(start, inside.length + 2);
	if (!work_spend(work, 8 * source.length))
		return NULL;
	struct tile *tile = WORK_NEW(work, struct tile, 1);
	if (tile == NULL)
		return NULL;
	*tile = tile_hole;
	text_split(&inside, ':', &piece);
	if (!read_faces(&tile->face, piece, source, folding, work))
		return NULL;
	while (text_split(&inside, ':', &piece))
		if (!read_bonus(tile, piece, source, work))
			return NULL;
	return tile;
}

const struct tile *
tile_read(struct text *rest, struct folding folding, struct work *work)
{
	const uint8_t index = (text_byte(*rest, 0) | 0x20) - 'a';
	struct word word;

	/* The usual case is A to Z. But if the next byte is not ASCII, it may begin an accent. */
	if (index < COUNT_OF(tiles_a_to_z) && (rest->length == 1 || text_byte(*rest, 1) < 0x80) &&
	    folding_keeps_a_to_z(folding)) {
		*rest = text_after(*rest, 1);
		return &tiles_a_to_z[index];
	}
	if (rest->at[0] == '[')
		return read_bracketed(rest, folding, work);
	if (text_skip(rest, TEXT("?")))
		return &tile_wildcard;
	if (text_skip(rest, TEXT(".")) || text_skip(rest, TEXT("_")))
		return &tile_hole;
	const struct text character = text_character(rest);
	const enum fold_result result = fold_tile(folding, character, &word);
	if (result == FOLD_OK && word.length <= TILE_LETTERS_MAX)
		return tile_of_letters(word.letters, word.length, work);
	if (result != FOLD_NOT_LETTERS)
		refuse_long_tile(character, work);
	else
		error_format(&work->error, ERROR_BOARD,
		    "%s is not a letter; a tile is a letter, ? for any letter, . for a hole, "
		    "or letters in [brackets]",
		    quote(character).text);
	return NULL;
}

/* ---- Writing ---- */

/* A Q needs them too, or some rules would read it as QU. */
static bool
needs_brackets(const struct tile *tile)
{
	const struct face *face = &tile->face;

	return face->length > 1 || face->other != NULL || face->first_only || face->last_only ||
	    face->letters[0] == 'Q' || rune_combines(face->letters[0]) || tile->has_value ||
	    tile->letter_multiplier > 1 || tile->word_multiplier > 1;
}

static void
write_face(const struct face *face, struct buffer *out)
{
	if (face->last_only)
		buffer_add_byte(out, '-');
	for (uint32_t i = 0; i < face->length; i++)
		buffer_add_rune(out, face_is_wild(face) ? '?' : face->letters[i]);
	if (face->first_only)
		buffer_add_byte(out, '-');
}

void
tile_write(const struct tile *tile, struct buffer *out)
{
	if (tile_is_hole(tile)) {
		buffer_add_byte(out, '.');
		return;
	}
	if (!needs_brackets(tile)) {
		write_face(&tile->face, out);
		return;
	}
	for (const struct face *face = &tile->face; face != NULL; face = face->other) {
		buffer_add_byte(out, face == &tile->face ? '[' : '|');
		write_face(face, out);
	}
	if (tile->has_value)
		buffer_printf(out, ":%" PRIu64, tile->value);
	if (tile->letter_multiplier > 1)
		buffer_printf(out, ":%" PRIu32 "L", tile->letter_multiplier);
	if (tile->word_multiplier > 1)
		buffer_printf(out, ":%" PRIu32 "W", tile->word_multiplier);
	buffer_add_byte(out, ']');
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

/* ---- Scanning: the tiles as they are written ---- */

enum { TILE_EFFORT = 16 };

/* A token is a run of written tiles with no space, comma or end of row between them. */
struct written_tile {
	const struct tile *tile;
	struct text source;
	bool is_bare_letter;
	bool begins_token, begins_row;
};

struct scan {
	struct written_tile *tiles;
	size_t count;
	bool has_row_ends;      /* the text has a / or a ; */
	bool capitals_but_qu;   /* its only small letters are the u of each "Qu" */
	uint64_t rows, columns; /* from a size before the tiles, such as 4x5; else 0 */
};

/* The state of a scan that is under way. */
struct scanner {
	struct scan *scan;
	struct work *work;
	struct written_tile next; /* what the separators so far say about the next tile */
	bool after_comma;
	size_t row; /* from 1, for errors */
};

/* Takes a number above 0 off the front of the text. One too large to hold becomes UINT64_MAX. */
static bool
take_side(struct text *rest, uint64_t *side)
{
	size_t digits = 0;

	while (digits < rest->length && ascii_is_digit(text_byte(*rest, digits)))
		digits++;
	if (!text_number(text_first(*rest, digits), 0, UINT64_MAX, side))
		*side = UINT64_MAX;
	*rest = text_after(*rest, digits);
	return digits > 0 && *side > 0;
}

static bool
take_size(struct text *rest, uint64_t *rows, uint64_t *columns)
{
	if (!take_side(rest, rows))
		return false;
	if (text_skip(rest, TEXT("x")) || text_skip(rest, TEXT("X")) || text_skip(rest, TEXT("×")))
		return take_side(rest, columns);
	return false;
}

bool
board_read_size(struct text text, uint64_t *rows, uint64_t *columns)
{
	if (!take_size(&text, rows, columns))
		return false;
	return text.length == 0;
}

/* Takes the size that may stand before the tiles. */
static bool
scan_size(struct scan *scan, struct text *rest, struct work *work)
{
	const struct text start = *rest;

	if (rest->length == 0 || !ascii_is_digit(text_byte(*rest, 0)))
		return true;
	if (!take_size(rest, &scan->rows, &scan->columns))
		return WORK_FAIL(work, ERROR_BOARD,
		    "%s begins with a digit, but not with a size such as 4x5 (rows by columns)",
		    quote(start).text);
	*rest = text_trim(*rest);
	text_skip(rest, TEXT(","));
	return true;
}

static bool
scan_separator(struct scanner *scanner, char separator)
{
	if (separator == ',' && (scanner->after_comma || scanner->next.begins_row))
		return WORK_FAIL(scanner->work, ERROR_BOARD,
		    "row %zu has nothing before one of its commas; write . for a hole",
		    scanner->row);
	scanner->after_comma |= separator == ',';
	scanner->next.begins_token = true;
	if (separator != '/' && separator != ';')
		return true;
	if (scanner->next.begins_row)
		return WORK_FAIL(scanner->work, ERROR_BOARD,
		    "row %zu is empty; remove the spare %c, or write . for each hole", scanner->row,
		    separator);
	scanner->next.begins_row = scanner->scan->has_row_ends = true;
	scanner->row++;
	return true;
}

static bool
scan_tile(struct scanner *scanner, struct text *rest, struct folding folding)
{
	struct scan *scan = scanner->scan;
	struct written_tile written = scanner->next;

	written.source = *rest;
	written.is_bare_letter = !text_has(TEXT("[?._"), rest->at[0]);
	written.tile = tile_read(rest, folding, scanner->work);
	if (written.tile == NULL) {
		if ((scan->has_row_ends || text_has(written.source, '/')) &&
		    scanner->work->error.code == ERROR_BOARD)
			error_prefix(&scanner->work->error, "row %zu", scanner->row);
		return false;
	}
	written.source.length -= rest->length;
	scan->tiles = work_extend(scanner->work, scan->tiles, scan->count, sizeof(written));
	if (scan->tiles == NULL)
		return false;
	scan->tiles[scan->count++] = written;
	scanner->next = (struct written_tile){ 0 };
	scanner->after_comma = false;
	return work_spend(scanner->work, TILE_EFFORT * written.source.length);
}

/* Whether the written tile is a bare U that directly follows a bare Q. */
static bool
is_u_of_qu(const struct scan *scan, size_t index)
{
	const struct written_tile *written = &scan->tiles[index];

	return !written->begins_token && text_is(written->source, "U") &&
	    text_is(written[-1].source, "Q");
}

static bool
is_capitals_but_qu(const struct scan *scan)
{
	for (size_t i = 0; i < scan->count; i++) {
		struct text source = scan->tiles[i].source;
		const int32_t first = text_rune(&source);
		/* U+00DF is ß, which people type among capitals too. */
		if (scan->tiles[i].is_bare_letter && first != 0xDF && utf8proc_islower(first) &&
		    !(is_u_of_qu(scan, i) && scan->tiles[i - 1].source.at[0] == 'Q'))
			return false;
	}
	return true;
}

static bool
scan_text(struct scan *scan, struct text text, struct folding folding, struct work *work)
{
	struct scanner scanner = { scan, work, { .begins_token = true, .begins_row = true }, false,
		1 };

	*scan = (struct scan){ 0 };
	text = text_trim(text);
	if (!scan_size(scan, &text, work))
		return false;
	while (text.length > 0) {
		if (text_has(TEXT(" \t,/;"), text.at[0])) {
			if (!scan_separator(&scanner, text.at[0]))
				return false;
			if (!work_spend(work, 1))
				return false;
			text = text_after(text, 1);
		} else if (!scan_tile(&scanner, &text, folding)) {
			return false;
		}
	}
	if (scan->count == 0)
		return WORK_FAIL(
		    work, ERROR_BOARD, "the board has no tiles; write its rows, as in CA/TS");
	scan->capitals_but_qu = is_capitals_but_qu(scan);
	return true;
}

/* ---- Laying out: from written tiles to cells and rows ---- */

/* Some written tiles: from the index `from` up to, but not including, `to`. */
struct span {
	size_t from, to;
};

struct layout {
	const struct scan *scan;
	struct notation_options notation;
	struct work *work;
	bool joins_qu; /* in a run of letters, every QU is one tile */
	const struct tile **tiles;
	size_t cells, rows, columns;
};

/* A token is single if it plainly stands for one cell: it is one written tile, or QU. */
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
		    (token.to - token.from == 2 && is_u_of_qu(scan, token.from + 1));
	}
}

/* If most tokens are single, each token is taken to be a cell, and not a row. */
static bool
is_mostly_single(struct token_counts counts)
{
	return counts.singles * 2 > counts.tokens;
}

static void
add_written(struct layout *layout, const struct written_tile *written)
{
	layout->tiles[layout->cells++] = written->is_bare_letter
	    ? tile_of_bare_letter(written->tile, layout->notation)
	    : written->tile;
}

/* Adds the cells of a token in which each written tile is a cell, except perhaps for QU. */
static void
add_run(struct layout *layout, struct span span)
{
	const struct scan *scan = layout->scan;

	for (size_t i = span.from; i < span.to; i++) {
		const bool written_qu = scan->capitals_but_qu && scan->tiles[i].source.at[0] == 'u';
		if (is_u_of_qu(scan, i) && (layout->joins_qu || written_qu))
			layout->tiles[layout->cells - 1] = &tile_qu;
		else
			add_written(layout, &scan->tiles[i]);
	}
}

/* Adds one cell that has all the letters of the token. */
static bool
add_joined(struct layout *layout, struct span token)
{
	const struct text source = source_of(layout->scan, token);
	letter_t letters[2 * TILE_LETTERS_MAX];
	uint32_t count = 0;

	for (size_t i = token.from; i < token.to; i++) {
		const struct written_tile *written = &layout->scan->tiles[i];
		if (!written->is_bare_letter)
			return WORK_FAIL(layout->work, ERROR_BOARD,
			    "%s is not one tile; part all of the cells with spaces, or none",
			    quote(source).text);
		memcpy(letters + count, written->tile->face.letters,
		    sizeof(written->tile->face.letters));
		count += written->tile->face.length;
		if (count > TILE_LETTERS_MAX)
			return refuse_long_tile(source, layout->work);
	}
	layout->tiles[layout->cells] = tile_of_letters(letters, count, layout->work);
	return layout->tiles[layout->cells++] != NULL;
}

/* Adds one cell for each token. */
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

/* Adds the cells of a row, or of the whole board. Any spaces or commas in it separate cells. */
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

/* Lays out a board whose rows are marked in the text. `next_row` finds each of them. */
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

/* The side of the smallest square that holds so many cells. */
static size_t
side_of_square(size_t cells)
{
	size_t side = 1;

	while (side * side < cells)
		side++;
	return side;
}

/*
 * Lays out a board whose rows are not marked: in the size that the text gave, or else as a square.
 * A size over the limit passes here, so that board_allocate() can refuse it.
 */
static bool
fill_rectangle(struct layout *layout)
{
	const struct scan *scan = layout->scan;

	if (!add_cells(layout, (struct span){ 0, scan->count }))
		return false;
	const size_t cells = layout->cells, side = side_of_square(cells);
	layout->rows = scan->rows > 0 ? (size_t)MIN(scan->rows, SIZE_MAX) : side;
	layout->columns = scan->rows > 0 ? (size_t)MIN(scan->columns, SIZE_MAX) : side;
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

/* Refuses a board such as "AB CD/EF GH", where AB could be a tile or a row. */
static bool
check_rows_are_clear(const struct scan *scan, struct work *work)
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
	if (counts.tokens > 0 && !is_mostly_single(counts))
		return WORK_FAIL(work, ERROR_BOARD,
		    "row %zu has spaces or commas between groups of letters, which could be "
		    "tiles or rows; end every row with /, and put tiles of several letters in "
		    "[brackets]",
		    doubtful);
	return true;
}

static bool
lay_out(struct layout *layout)
{
	const struct scan *scan = layout->scan;
	struct token_counts counts = { 0, 0 };

	layout->cells = layout->rows = layout->columns = 0;
	if (scan->has_row_ends) {
		if (!check_rows_are_clear(scan, layout->work))
			return false;
		return lay_rows(layout, row_at);
	}
	count_tokens(scan, (struct span){ 0, scan->count }, &counts);
	if (counts.tokens == 1 || is_mostly_single(counts))
		return fill_rectangle(layout);
	return lay_rows(layout, token_at);
}

/*
 * Tries Q and U as two tiles, and if that makes no board, as one. If neither way works, the result
 * and the error are those of the first.
 */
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
scan_and_lay_out(
    struct board *board, struct text text, struct notation_options notation, struct work *work)
{
	struct scan scan;

	if (!scan_text(&scan, text, notation.folding, work))
		return false;
	struct layout layout = { &scan, notation, work,
		.tiles = WORK_NEW(work, const struct tile *, scan.count) };
	if (layout.tiles == NULL)
		return false;
	if (!lay_out_either_way(&layout))
		return false;
	if (!board_allocate(board, layout.rows, layout.columns, work))
		return false;
	board->tiles = layout.tiles;
	return true;
}

/* ---- Reading a board ---- */

struct plain_shape {
	size_t rows, columns;
};

/*
 * The shape of a plain board; for any other, `rows` is 0. A plain board has only A to Z, all small
 * or all capital, either in one run that makes a square, or in equal rows with a / between. Most
 * boards are plain, and they need no scan.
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
	if (!board_allocate(board, shape.rows, shape.columns, work))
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

	if (shape.rows > 0 && folding_keeps_a_to_z(notation.folding)) {
		if (!read_plain(board, text, shape, notation, work))
			return false;
	} else if (!scan_and_lay_out(board, text, notation, work)) {
		return false;
	}
	board_survey(board);
	return true;
}
