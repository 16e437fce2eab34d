#include "client/input/holes.h"

#include <stdlib.h>

#include "client/output/output.h"
#include "proto/files/decode.h"

#define SEPARATORS TEXT(" \t,;|\"/")

/* Both kinds of hole are one byte, as a dot is, so the lines are changed where they lie. */
struct line {
	char *at;
	size_t length;
};

static struct text
text_in(struct line line)
{
	return (struct text){ line.at, line.length };
}

static bool
is_cell(int32_t rune)
{
	return rune >= 0x80 || ascii_is_letter((uint32_t)rune) ||
	    text_has(TEXT("?._#"), (char)rune);
}

/* ---- # ---- */

/* What a row looks like, with an x for each cell. It is empty if the line holds anything else. */
static void
write_shape(struct text line, struct buffer *shape)
{
	buffer_truncate(shape, 0);
	for (line = text_trim(line); line.length > 0;) {
		const int32_t rune = text_skip(&line, TEXT("Qu")) ? 'Q' : text_rune(&line);
		if (!is_cell(rune) && !text_has(SEPARATORS, (char)rune)) {
			buffer_truncate(shape, 0);
			return;
		}
		if (rune != ' ' || line.at[0] != ' ')
			buffer_add_byte(shape, (char)(is_cell(rune) ? 'x' : rune));
	}
}

static size_t
count_bytes(struct text text, bool (*test)(uint32_t c))
{
	size_t count = 0;

	for (size_t i = 0; i < text.length; i++)
		count += test(text_byte(text, i));
	return count;
}

static bool
is_x(uint32_t c)
{
	return c == 'x';
}

static bool
is_hash(uint32_t c)
{
	return c == '#';
}

static bool
is_in_letter(uint32_t c)
{
	return c >= 0x80 || ascii_is_letter(c);
}

static bool
is_mostly_lower(struct text text)
{
	return count_bytes(text, ascii_is_lower) * 2 > count_bytes(text, ascii_is_letter);
}

/* The last line that has a cell and no #; else the last with a letter. */
static struct text
model_row(const struct line *lines, size_t count)
{
	struct text model = TEXT("");

	for (size_t i = 0; i < count; i++) {
		const struct text line = text_trim(text_in(lines[i]));
		if (count_bytes(line, is_in_letter) > 0 &&
		    (!text_has(line, '#') || model.length == 0 || text_has(model, '#')))
			model = line;
	}
	return model;
}

struct grid {
	struct text model;
	struct buffer shape, other_shape;
	size_t plain_rows, first, last; /* those two have letters */
};

static bool
has_row_shape(struct grid *grid, struct line line)
{
	write_shape(text_in(line), &grid->other_shape);
	return buffer_length(&grid->shape) > 1 &&
	    text_equal(buffer_text(&grid->shape), buffer_text(&grid->other_shape));
}

/* "#one" has the shape of a row of four. It may be a comment if it is in the other case, or beside
 * a whole square. */
static bool
may_be_comment(const struct grid *grid, struct text line)
{
	line = text_trim(line);
	return line.at[0] == '#' && count_bytes(line, is_hash) == 1 &&
	    (is_mostly_lower(line) != is_mostly_lower(grid->model) ||
	        grid->plain_rows == count_bytes(buffer_text(&grid->shape), is_x));
}

static size_t
mark_hashes(struct line *lines, size_t count)
{
	struct grid grid = { model_row(lines, count), .first = count };
	size_t unclear = 0;

	write_shape(grid.model, &grid.shape);
	for (size_t i = 0; i < count; i++)
		if (has_row_shape(&grid, lines[i]) &&
		    count_bytes(text_in(lines[i]), is_in_letter) > 0) {
			grid.plain_rows += count_bytes(text_in(lines[i]), is_hash) == 0;
			grid.first = i < grid.first ? i : grid.first;
			grid.last = i;
		}
	/* A line of nothing but # is a rule, unless it is between rows. */
	for (size_t i = grid.first; i <= grid.last && i < count; i++) {
		if (!has_row_shape(&grid, lines[i]))
			continue;
		if (unclear == 0 && may_be_comment(&grid, text_in(lines[i])))
			unclear = i + 1;
		for (char *hash; (hash = memchr(lines[i].at, '#', lines[i].length)) != NULL;)
			*hash = '.';
	}
	buffer_free(&grid.shape);
	buffer_free(&grid.other_shape);
	return unclear;
}

/* ---- Spaces ---- */

/* In characters; 0 if it has any that is neither a cell nor a space. */
static size_t
width_of(struct text line)
{
	size_t width = 0;

	for (; line.length > 0; width++) {
		const int32_t rune = text_rune(&line);
		if (rune == '#' || (rune != ' ' && !is_cell(rune)))
			return 0;
	}
	return width;
}

/* Whether each row has as many runs of letters as the others, and more than one. */
static bool
are_spaced_alike(const struct line *rows, size_t count)
{
	size_t first = 0;

	for (size_t i = 0; i < count; i++) {
		struct text rest = text_in(rows[i]), token;
		size_t tokens = 0;
		while (text_token(&rest, &token))
			tokens++;
		first = i == 0 ? tokens : first;
		if (tokens != first || tokens < 2)
			return false;
	}
	return true;
}

/* A space is a hole where another row has a cell in its column. */
static void
mark_gaps(struct line *rows, size_t count, size_t width)
{
	bool *used = require_memory(calloc(width, sizeof(bool))), has_neighbours = false;

	for (size_t i = 0; i < count; i++) {
		struct text rest = text_in(rows[i]);
		for (size_t column = 0; column < width; column++)
			used[column] |= text_rune(&rest) != ' ';
	}
	for (size_t column = 1; column < width; column++)
		has_neighbours |= used[column - 1] && used[column];
	/* Tiles with spaces between them may merely be out of line, as after a Qu. */
	for (size_t i = 0, marked = has_neighbours && are_spaced_alike(rows, count) ? 0 : count;
	     i < marked; i++) {
		struct text rest = text_in(rows[i]);
		for (size_t column = 0; column < width; column++)
			if (text_rune(&rest) == ' ' && used[column])
				rows[i].at[rows[i].length - rest.length - 1] = '.';
	}
	free(used);
}

/* Only in the rows at the end of the file that are all as wide as the last, spaces and all. */
static void
mark_spaces(struct line *lines, size_t count)
{
	while (count > 0 && line_is_blank_or_comment(text_trim(text_in(lines[count - 1]))))
		count--;
	const size_t width = count > 0 ? width_of(text_in(lines[count - 1])) : 0;
	size_t first = count;
	while (width > 0 && first > 0 && width_of(text_in(lines[first - 1])) == width)
		first--;
	while (first < count && text_trim(text_in(lines[first])).length == 0)
		first++;
	if (count - first > 1)
		mark_gaps(lines + first, count - first, width);
}

size_t
holes_mark(struct text text, struct buffer *out)
{
	struct text line;
	size_t count = 0;

	decode_add_plain_spaces(out, text);
	require_memory(out->failed ? NULL : out);
	text = buffer_text(out);
	struct line *lines =
	    require_memory(calloc(decode_line_of(text, text.length), sizeof(*lines)));
	while (text_line(&text, &line))
		lines[count++] = (struct line){ out->bytes + (line.at - out->bytes), line.length };
	const size_t unclear = mark_hashes(lines, count);
	mark_spaces(lines, count);
	free(lines);
	return unclear;
}
