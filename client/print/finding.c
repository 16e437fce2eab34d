/* For `wordsearch --solve`: finds the grid in a printed puzzle, and the words in the grid. */
#include "client/input.h"
#include "client/print/print.h"
#include "proto/files/file.h"

/* ---- The grid ---- */

/* The cells of a line that could be a row: letters with gaps between all, or between none. Else 0.
 */
static size_t
row_width(struct text line)
{
	size_t cells = 0, runs = 0;

	for (bool is_in_run = false; line.length > 0;) {
		const struct text cell = text_character(&line);
		const bool is_gap =
		    text_trim_unicode(cell).length == 0 || text_has(TEXT(",;|"), cell.at[0]);
		if (ascii_is_digit(text_byte(cell, 0)))
			return 0;
		cells += !is_gap;
		runs += !is_gap && !is_in_run;
		is_in_run = !is_gap;
	}
	return runs == 1 || runs == cells ? cells : 0;
}

/* The lines between two blank ones. */
struct paragraph {
	struct text text;
	size_t width; /* of its last line, as a row */
	size_t cells; /* in the lines that are as wide as the one before */
	bool is_even; /* all of its lines have that width */
};

static bool
next_paragraph(struct text *rest, struct paragraph *paragraph)
{
	struct text line;

	*paragraph = (struct paragraph){ .is_even = true };
	while (text_line(rest, &line)) {
		const size_t width = row_width(line);
		const bool is_first = paragraph->text.at == NULL;
		if (text_trim_unicode(line).length == 0 && !is_first)
			break;
		if (text_trim_unicode(line).length == 0)
			continue;
		paragraph->text.at = is_first ? line.at : paragraph->text.at;
		paragraph->text.length = (size_t)(line.at - paragraph->text.at) + line.length;
		paragraph->cells += width == paragraph->width ? width : 0;
		paragraph->is_even &= is_first || width == paragraph->width;
		paragraph->width = width;
	}
	return paragraph->text.at != NULL;
}

static bool
has_gaps(struct text text)
{
	return text_span_until(text_trim(text), TEXT(" \t,;|")) < text_trim(text).length;
}

/*
 * The grid is the paragraph with the most cells. But if another could be more of its rows, or if
 * none looks like rows, the whole file is left to the reader of boards.
 */
struct text
printed_find_grid(struct text contents)
{
	struct paragraph grid = { .cells = 0 }, other;

	for (struct text rest = contents; next_paragraph(&rest, &other);)
		grid = other.cells > grid.cells ? other : grid;
	for (struct text rest = contents; next_paragraph(&rest, &other);)
		if (other.text.at != grid.text.at && other.is_even && other.width == grid.width &&
		    has_gaps(other.text) == has_gaps(grid.text))
			return contents;
	return grid.cells > 0 ? grid.text : contents;
}

void
printed_read(struct printed *printed, const char *path)
{
	struct buffer alone = { 0 };

	input_read(path, BOARD_FILE_MIB_MAX, &printed->contents);
	const struct text contents = buffer_text(&printed->contents),
	                  grid = printed_find_grid(contents);
	const size_t start = (size_t)(grid.at - contents.at);

	/* Blank lines stand for those above, so that an error has the right line's number. */
	for (size_t line = line_number_at(contents, start); line > 1; line--)
		buffer_add_byte(&alone, '\n');
	buffer_add(&alone, grid);
	require_buffer(&alone);
	printed->board.file = input_name(path);
	board_parse(&printed->board, buffer_text(&alone));
	struct text below = text_after(contents, start + grid.length);
	if (next_paragraph(&below, &(struct paragraph){ .cells = 0 }))
		printed->lines_above_list = line_number_at(contents, start + grid.length);
	buffer_free(&alone);
}

/* ---- The words ---- */

/* Whether the word is spelt from the place's first cell, by its step. If so, it counts the cells.
 */
static bool
lies_at(const struct tiles *tiles, struct text word, struct place *place)
{
	/* A step off the top or the left wraps round to a huge number. */
	size_t row = place->first / tiles->columns, column = place->first % tiles->columns;

	for (place->cells = 0; word.length > 0; place->cells++) {
		if (row >= tiles->rows || column >= tiles->columns)
			return false;
		if (!text_skip(&word, tiles_letters(tiles, row * tiles->columns + column)))
			return false;
		row += (size_t)place->step.down;
		column += (size_t)place->step.right;
	}
	return true;
}

/* Whether an earlier place of the word has the same cells, as a palindrome's two ways have. */
static bool
is_known(const struct word_search *puzzle, const struct tiles *tiles, struct place place)
{
	const size_t last = place_cell(tiles, place, place.cells - 1);

	for (size_t i = puzzle->place_count; i-- > 0;) {
		const struct place *known = &puzzle->places[i];
		if (known->word != place.word || known->first < last)
			return false;
		if (known->first == last &&
		    place_cell(tiles, *known, known->cells - 1) == place.first)
			return true;
	}
	return false;
}

void
find_places(struct word_search *puzzle, struct text directions)
{
	struct tiles tiles = tiles_of(puzzle->board);

	for (size_t word = 0; word < puzzle->count; word++) {
		const struct text folded = text_of(puzzle->words[word]->folded);
		for (size_t cell = 0; cell < tiles.count; cell++) {
			if (!text_starts(folded, tiles_letters(&tiles, cell)))
				continue;
			for (size_t i = 0; i < COUNT_OF(compass_steps); i++) {
				struct place place = { word, cell, .step = compass_steps[i] };
				if (lies_at(&tiles, folded, &place) &&
				    step_is_among(place.step, directions) &&
				    !is_known(puzzle, &tiles, place))
					add_place(puzzle, place);
			}
		}
	}
	tiles_free(&tiles);
}
