/* Finds the form of a list that is not JSON, and parts its lines into the cells of a sheet. */
#include <sys/param.h>

#include <utf8proc.h>

#include "proto/files/reading.h"
#include "proto/util/quote.h"

enum { TITLE_LINES_MAX = 3 };

/* What may end the first cell of a line, in the order in which they are tried. */
enum mark {
	MARK_TAB,
	MARK_SEMICOLON,
	MARK_COMMA,
	MARK_BAR,
	MARK_SIGN,
	MARK_COLON,
	MARK_GAP,
	MARKS
};

static const char *const mark_names[MARKS] = { "a table with tabs", "a table with semicolons",
	"a table with commas", "a table with bars", "a glossary", "a glossary",
	"a table with spaces" };

static const struct spelling {
	const char *text;
	enum mark mark;
} spellings[] = { { "\t", MARK_TAB }, { ";", MARK_SEMICOLON }, { ",", MARK_COMMA },
	{ "|", MARK_BAR }, { ": ", MARK_SIGN }, { " - ", MARK_SIGN }, { " – ", MARK_SIGN },
	{ " — ", MARK_SIGN }, { " = ", MARK_SIGN }, { " (", MARK_SIGN }, { ":", MARK_COLON },
	{ "  ", MARK_GAP } };

/* Where a line has a mark. All are its length if it has none. */
struct place {
	size_t start, end;
};

/* Takes the next line, without its bullet and its comment. */
static bool
next_item(struct lines *lines, struct text *line)
{
	if (!lines_next(lines, line))
		return false;
	line_skip_bullet(line);
	*line = line_before_comment(*line);
	return true;
}

/* ---- Titles ---- */

/* Passes over a first line that is Excel's "sep=;", or lacks the bullet that all the rest have. */
static void
skip_title(struct lines *lines)
{
	struct text first, line;
	size_t bullets = 0;

	lines_skip_underlined(lines);
	struct lines below = *lines;
	if (!lines_next(&below, &first) || line_skip_bullet(&first))
		return;
	if (first.length <= strlen("sep=;") && text_skip(&first, TEXT("sep="))) {
		*lines = below;
		return;
	}
	for (struct lines rest = below; lines_next(&rest, &line); bullets++)
		if (!line_skip_bullet(&line))
			return;
	if (bullets > 0)
		*lines = below;
}

/* ---- A count on every line ---- */

/* How many numbers stand before a line's entry, and after it. */
struct counts_shape {
	size_t before, after;
};

static bool
take_last_token(struct text *rest, struct text *token)
{
	size_t start = rest->length;

	while (start > 0 && rest->at[start - 1] != ' ')
		start--;
	*token = text_after(*rest, start);
	*rest = text_trim(text_first(*rest, start));
	return token->length > 0;
}

/* It counts no more than `most` has. An entry that is a number counts on both sides. */
static struct counts_shape
shape_of(struct text line, struct counts_shape most)
{
	struct counts_shape shape = { 0, 0 };
	struct text rest = line, token;

	while (shape.before < most.before && text_token(&rest, &token) && rest.length > 0 &&
	    cell_is_number(token))
		shape.before++;
	while (shape.after < most.after && take_last_token(&line, &token) && line.length > 0 &&
	    cell_is_number(token))
		shape.after++;
	return shape;
}

static void
add_tokens(struct sheet *sheet, struct text *rest, size_t most)
{
	struct text token;

	for (size_t i = 0; i < most && text_token(rest, &token); i++)
		sheet_add_cell(sheet, token);
}

/* The line that lacks the numbers is the first: a header, or else a title. */
static void
add_counted(struct sheet *sheet, struct text line, struct counts_shape shape)
{
	const struct counts_shape own = shape_of(line, shape);
	struct text token;

	if (own.before < shape.before || own.after < shape.after) {
		if (cell_is_heading(line))
			add_tokens(sheet, &line, SIZE_MAX);
		else
			sheet_add_cell(sheet, line);
		return;
	}
	add_tokens(sheet, &line, shape.before);
	struct text entry = line;
	for (size_t i = 0; i < shape.after; i++)
		take_last_token(&entry, &token);
	sheet_add_cell(sheet, entry);
	line =
	    entry.length > 0 ? text_after(line, (size_t)(entry.at + entry.length - line.at)) : line;
	add_tokens(sheet, &line, shape.after);
}

/* Whether a mark follows one of its letters, as in "cat, 12", which is a table's row. */
static bool
has_cells(struct text line)
{
	for (size_t i = 1; i < line.length; i++)
		if (text_has(TEXT("\t;|"), line.at[i]) ||
		    (text_has(TEXT(",:-="), line.at[i]) &&
		        !ascii_is_digit(text_byte(line, i - 1)) &&
		        (line.at[i] != '-' || line.at[i - 1] == ' ')))
			return true;
	return false;
}

/* Sets the form if it fits. Once two lines have had counts, a line without is an error. */
static bool
try_counts(struct reading *reading)
{
	struct counts_shape shape = { COLUMNS_MAX, COLUMNS_MAX };
	struct lines lines = reading->lines, below = lines;
	struct text line;

	if (next_item(&below, &line) && next_item(&(struct lines){ below.rest, 0 }, &line))
		lines = below;
	if (has_cells(line))
		return true;
	for (size_t fitting = 0; next_item(&lines, &line); fitting++) {
		shape = shape_of(line, shape);
		if (shape.before + shape.after > 0)
			continue;
		if (fitting < 2 || reading->reader->use == LIST_PLAYED)
			return true;
		return reading_ask(reading, lines.number, "give it one, or add format=lines",
		    "%s has no count, as the lines above it have", quote(line).text);
	}
	reading->form = FORM_COUNTS;
	reading->form_name = "words and counts";
	for (lines = reading->lines; next_item(&lines, &line);) {
		add_counted(&reading->sheet, line, shape);
		sheet_end_row(&reading->sheet, lines.number);
	}
	return true;
}

/* ---- Entries in capitals ---- */

static bool
has_small_letter(struct text text)
{
	while (text.length > 0) {
		const int32_t rune = text_rune(&text);
		if (rune < 0x80 ? ascii_is_lower((uint32_t)rune)
		                : rune != U'ß' && utf8proc_category(rune) == UTF8PROC_CATEGORY_LL)
			return true;
	}
	return false;
}

/*
 * The length of the entry in "ICE CREAM a dessert", or 0 if the line has none in capitals. The A of
 * "CAT A small animal" is no part of it, nor is the spelling in Tanglet's "USA USA".
 */
static size_t
span_capitals(struct text line)
{
	struct text rest = line, first, token;

	if (!text_token(&rest, &first) || has_small_letter(first) ||
	    text_span_until(first, TEXT(",;|:")) < first.length)
		return 0;
	const bool is_all_capitals = !has_small_letter(rest);
	size_t length = first.length;
	while (text_token(&rest, &token) && !text_equal(token, first)) {
		if (!is_all_capitals &&
		    (has_small_letter(token) || token.length == 1 || !cell_is_word(token) ||
		        text_has(TEXT(",;:.)"), token.at[token.length - 1])))
			break;
		length = line.length - rest.length;
	}
	return length;
}

/* Every line must begin so, but for a title; and some line must have more, after only a space. */
static bool
fits_capitals(struct lines lines)
{
	struct text line;
	bool has_more = false;

	for (bool is_first = true; next_item(&lines, &line); is_first = false) {
		const size_t length = span_capitals(line);
		struct text more = text_after(line, length);
		if (length == 0 && !(is_first && text_has(line, ' ')))
			return false;
		if (length > 0 && (text_has(line, '\t') || text_skip(&more, TEXT(" - "))))
			return false;
		has_more |= length > 1 && more.length > 0;
	}
	return has_more;
}

/* ---- Marks between cells ---- */

static struct place
find_mark(struct text line, enum mark mark)
{
	struct place place = { line.length, line.length };

	for (const struct spelling *each = spellings; each < spellings + COUNT_OF(spellings);
	     each++) {
		const size_t start =
		    each->mark == mark ? text_find(line, text_of(each->text)) : SIZE_MAX;
		if (start < place.start) /* a bracket belongs to what follows */
			place = (struct place){ start, start + strcspn(each->text, "(") };
	}
	return place;
}

/* The mark that ends the first cell, or MARKS. A tab always does, and a gap is the last resort. */
static enum mark
first_mark(struct text line)
{
	struct text rest = line, quoted;

	if (text_has(line, '\t'))
		return MARK_TAB;
	if (text_skip(&rest, TEXT("\"")) && text_split(&rest, '"', &quoted) && rest.at != NULL)
		line = rest;
	/* The comma of "1,5;cat" is a decimal point. */
	if (cell_is_number(text_first(line, text_find(line, TEXT(";")))) && text_has(line, ';'))
		return MARK_SEMICOLON;
	for (rest = line; rest.length > 1; rest = text_after(rest, 1)) {
		if (text_byte(rest, 0) >= 'A' && rest.at[0] != '|')
			continue;
		for (size_t i = 0; spellings[i].mark < MARK_GAP; i++)
			if (text_skip(
			        &(struct text){ rest.at, rest.length }, text_of(spellings[i].text)))
				return spellings[i].mark;
	}
	if (rest.length > 0 && text_has(TEXT(",;"), rest.at[0]))
		return rest.at[0] == ',' ? MARK_COMMA : MARK_SEMICOLON;
	return find_mark(line, MARK_GAP).start < line.length ? MARK_GAP : MARKS;
}

static bool
has_odd_quotes(struct text line)
{
	bool is_odd = false;

	for (size_t i = 0; i < line.length; i++)
		is_odd ^= line.at[i] == '"';
	return is_odd;
}

/*
 * Whether the mark parts the lines alike: below any titles, each line has it, or has no mark at
 * all. A comma or the like may be mere punctuation, so that must show from the first rows on.
 */
static bool
fits_mark(struct reading *reading, enum mark mark)
{
	const bool may_be_rare = mark == MARK_TAB || mark == MARK_SIGN ||
	    reading->options.format != FORMAT_ANY || reading->options.column != NULL;
	struct lines lines = reading->lines;
	struct text line;
	size_t index = 0, parted = 0;
	bool in_quotes = false, is_only_title = false;

	for (; next_item(&lines, &line); index++) {
		const bool has_it = find_mark(line, mark).start < line.length;
		if (has_it && parted < 2 && first_mark(line) == mark) {
			const struct place place = find_mark(line, mark);
			reading->is_typed = mark == MARK_GAP ||
			    (place.end < line.length && line.at[place.end] == ' ');
			is_only_title = index == 0 && text_has(text_first(line, place.start), ' ');
			parted++;
		} else if (parted == 0 && index >= TITLE_LINES_MAX && !may_be_rare) {
			return false;
		} else if (!has_it && !in_quotes && (parted > 0 || index >= TITLE_LINES_MAX) &&
		    first_mark(line) != MARKS) {
			return false;
		}
		in_quotes ^= has_odd_quotes(line);
	}
	return parted > 0 && (!is_only_title || index == 1);
}

/* ---- Parting the lines ---- */

static void
add_pair(struct sheet *sheet, struct text line, struct place place)
{
	sheet_add_cell(sheet, text_first(line, place.start));
	sheet_add_cell(sheet, text_after(line, place.end));
}

static void
add_cells(struct sheet *sheet, struct text line, struct text separators)
{
	while (line.length > 0) {
		const size_t length = text_span_until(line, separators);
		sheet_add_cell(sheet, text_first(line, length));
		line = text_after(line, MIN(length + 1, line.length));
	}
}

static void
add_at_gaps(struct sheet *sheet, struct text line)
{
	while (line.length > 0) {
		const struct place gap = find_mark(line, MARK_GAP);
		sheet_add_cell(sheet, text_first(line, gap.start));
		line = text_trim(text_after(line, gap.end));
	}
}

enum parting {
	AT_CAPITALS,
	AT_SIGN,
	AT_COLON,
	AT_FIRST_SPACE,
	AT_GAPS,
	AT_SPACES,
	AT_MARKS,
	AT_ALL
};

static void
add_line(struct sheet *sheet, struct text line, enum parting parting)
{
	size_t length;

	switch (parting) {
	case AT_CAPITALS:
	case AT_FIRST_SPACE:
		length = parting == AT_CAPITALS ? span_capitals(line)
		                                : text_span_until(line, TEXT(" \t"));
		add_pair(sheet, line, (struct place){ length, length });
		break;
	case AT_SIGN:
	case AT_COLON:
		add_pair(sheet, line, find_mark(line, parting == AT_SIGN ? MARK_SIGN : MARK_COLON));
		break;
	case AT_GAPS:
		add_at_gaps(sheet, line);
		break;
	case AT_SPACES:
		add_tokens(sheet, &line, SIZE_MAX);
		break;
	case AT_MARKS:
	case AT_ALL:
		add_cells(sheet, line, parting == AT_MARKS ? TEXT(",;\t") : TEXT(",;\t "));
		break;
	}
}

static bool
part_lines(struct reading *reading, enum form form, const char *name, enum parting parting)
{
	struct text line;

	reading->form = form;
	reading->form_name = name;
	for (struct lines lines = reading->lines; next_item(&lines, &line);) {
		add_line(&reading->sheet, line, parting);
		sheet_end_row(&reading->sheet, lines.number);
	}
	return true;
}

static bool
part_at_mark(struct reading *reading, enum mark mark)
{
	if (mark == MARK_SIGN || mark == MARK_COLON)
		return part_lines(reading, FORM_GLOSSARY, mark_names[mark],
		    mark == MARK_SIGN ? AT_SIGN : AT_COLON);
	if (mark == MARK_GAP)
		return part_lines(reading, FORM_TABLE, mark_names[mark], AT_GAPS);
	reading->form = FORM_TABLE;
	reading->form_name = mark_names[mark];
	return sheet_add_table(
	    &reading->sheet, reading->lines, spellings[mark].text[0], reading->error);
}

static bool
has_any_of(struct text text, const char *bytes)
{
	while (*bytes != '\0' && !text_has(text, *bytes))
		bytes++;
	return *bytes != '\0';
}

/* Spaces part a list's words too; but not phrases, or a player's words, if anything else does. */
static bool
part_into_words(struct reading *reading)
{
	const enum list_use use = reading->reader->use;
	const bool keeps_spaces = use >= LIST_BLOCKED &&
	    (reading->options.format == FORMAT_ANY || has_any_of(reading->lines.rest, ",;\t"));
	struct lines lines = reading->lines;
	struct text first, second;
	const bool is_one_row = use == LIST_PLAYED && next_item(&lines, &first) &&
	    !next_item(&lines, &second) && !has_any_of(first, ",;\t");

	return part_lines(reading, FORM_WORDS, "any number of words on each line",
	    keeps_spaces && !is_one_row ? AT_MARKS : AT_ALL);
}

/* For format=glossary: whether no line needs a mere space to end its entry. */
static bool
has_mark_on_every_line(struct lines lines)
{
	struct text line;

	while (next_item(&lines, &line))
		if (text_has(line, ' ') && first_mark(line) != MARK_SIGN &&
		    first_mark(line) != MARK_TAB)
			return false;
	return true;
}

/* The first form that fits. If none does, it stays FORM_LINES. */
static bool
try_forms(struct reading *reading)
{
	const struct text text = reading->lines.rest;

	if (text_has(text, ' ') && !try_counts(reading))
		return false;
	if (reading->form == FORM_COUNTS || reading->reader->use == LIST_PLAYED)
		return true;
	if (text_has(text, ' ') && fits_capitals(reading->lines))
		return part_lines(reading, FORM_GLOSSARY, "entries in capitals", AT_CAPITALS);
	for (enum mark mark = 0; mark < MARKS; mark++)
		if (find_mark(text, mark).start < text.length && fits_mark(reading, mark))
			return part_at_mark(reading, mark);
	return true;
}

bool
forms_read(struct reading *reading)
{
	const struct list_options *options = &reading->options;

	if (options->header != HEADER_NO)
		skip_title(&reading->lines);
	if (options->format == FORMAT_LINES || !has_any_of(reading->lines.rest, " \t;,|:"))
		return true;
	if (options->format == FORMAT_WORDS)
		return part_into_words(reading);
	if (options->format == FORMAT_GLOSSARY && !has_mark_on_every_line(reading->lines) &&
	    !fits_capitals(reading->lines))
		return part_lines(reading, FORM_GLOSSARY, "a glossary", AT_FIRST_SPACE);
	if (!try_forms(reading))
		return false;
	if (reading->form != FORM_LINES)
		return true;
	if (options->format == FORMAT_TABLE || options->column != NULL)
		return part_lines(reading, FORM_TABLE, mark_names[MARK_GAP], AT_SPACES);
	if (reading->reader->use == LIST_PLAYED ||
	    (reading->reader->use >= LIST_BLOCKED && has_any_of(reading->lines.rest, ",;\t")))
		return part_into_words(reading);
	return true;
}
