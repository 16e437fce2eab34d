#include "game/notation_scan.h"

#include <utf8proc.h>

#include "proto/util/quote.h"

enum { TILE_EFFORT = 16 };

struct scanner {
	struct scan *scan;
	struct work *work;
	struct written_tile next; /* what has been seen since the last tile */
	bool after_comma;
	size_t row;
};

static struct text
take_digits(struct text *rest)
{
	const struct text start = *rest;

	while (rest->length > 0 && ascii_is_digit(text_byte(*rest, 0)))
		*rest = text_after(*rest, 1);
	return text_first(start, start.length - rest->length);
}

static bool
take_side(struct text *rest, uint64_t *side)
{
	const struct text digits = take_digits(rest);

	if (!text_number(digits, 0, UINT64_MAX, side))
		*side = UINT64_MAX;
	return digits.length > 0 && *side > 0;
}

static bool
take_size(struct text *rest, uint64_t *rows, uint64_t *columns)
{
	return take_side(rest, rows) &&
	    (text_skip(rest, TEXT("x")) || text_skip(rest, TEXT("X")) ||
	        text_skip(rest, TEXT("×"))) &&
	    take_side(rest, columns);
}

bool
board_read_size(struct text text, uint64_t *rows, uint64_t *columns)
{
	return take_size(&text, rows, columns) && text.length == 0;
}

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
	written.is_letter = !text_has(TEXT("[?._"), rest->at[0]);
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

bool
notation_ends_qu(const struct scan *scan, size_t index)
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
		/* A ß is what people who write in capitals type, too. */
		if (scan->tiles[i].is_letter && first != 0xDF && utf8proc_islower(first) &&
		    !(notation_ends_qu(scan, i) && scan->tiles[i - 1].source.at[0] == 'Q'))
			return false;
	}
	return true;
}

bool
notation_scan(struct scan *scan, struct text text, struct folding folding, struct work *work)
{
	struct scanner scanner = { scan, work, { .begins_token = true, .begins_row = true }, false,
		1 };

	*scan = (struct scan){ 0 };
	text = text_trim(text);
	if (!scan_size(scan, &text, work))
		return false;
	while (text.length > 0) {
		const char c = text.at[0];
		if (!text_has(TEXT(" \t,/;"), c)) {
			if (!scan_tile(&scanner, &text, folding))
				return false;
		} else if (scan_separator(&scanner, c) && work_spend(work, 1)) {
			text = text_after(text, 1);
		} else {
			return false;
		}
	}
	scan->capitals_but_qu = is_capitals_but_qu(scan);
	return scan->count > 0 ||
	    WORK_FAIL(work, ERROR_BOARD, "the board has no tiles; write its rows, as in CA/TS");
}
