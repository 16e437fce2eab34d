/* Finds the form of a list that is not JSON, and splits its lines into the cells of a sheet. */
#include <utf8proc.h>

#include "proto/files/reading.h"

enum { TITLE_LINES_MAX = 3, SPELLINGS_MAX = 6 };

/* A mark is what stands between two cells. */
enum mark {
	/* These are tried on a file, in this order. */
	MARK_TAB,
	MARK_SEMICOLON,
	MARK_COMMA,
	MARK_BAR,
	MARK_SIGN,
	MARK_COLON,
	MARK_GAP,
	MARK_NONE,
	/* These are taken only for some other reason, such as format=. */
	MARK_AFTER_CAPITALS,
	MARK_FIRST_SPACE,
	MARK_SPACES,
	MARK_BETWEEN_PHRASES,
	MARK_BETWEEN_WORDS,
};

static const struct {
	enum form form;
	const char *form_name;
	const char *spellings[SPELLINGS_MAX + 1];
} marks[] = {
	[MARK_TAB] = { FORM_TABLE, "a table with tabs", { "\t" } },
	[MARK_SEMICOLON] = { FORM_TABLE, "a table with semicolons", { ";" } },
	[MARK_COMMA] = { FORM_TABLE, "a table with commas", { "," } },
	[MARK_BAR] = { FORM_TABLE, "a table with bars", { "|" } },
	[MARK_SIGN] = { FORM_GLOSSARY, "a glossary", { ": ", " - ", " – ", " — ", " = ", " (" } },
	[MARK_COLON] = { FORM_GLOSSARY, "a glossary", { ":" } },
	[MARK_GAP] = { FORM_TABLE, "a table with spaces", { "  " } },
	[MARK_AFTER_CAPITALS] = { FORM_GLOSSARY, "entries in capitals", { NULL } },
	[MARK_FIRST_SPACE] = { FORM_GLOSSARY, "a glossary", { " ", "\t" } },
	[MARK_SPACES] = { FORM_TABLE, "a table with spaces", { " ", "\t" } },
	[MARK_BETWEEN_PHRASES] = { FORM_WORDS, "several words on a line", { ",", ";", "\t" } },
	[MARK_BETWEEN_WORDS] = { FORM_WORDS, "several words on a line", { ",", ";", "\t", " " } },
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

/* Counts the lines, but only up to two. `last` is the last that it counted. */
static size_t
count_first_two(struct lines lines, struct text *last)
{
	struct text line;
	size_t count = 0;

	for (; count < 2 && next_item(&lines, &line); count++)
		*last = line;
	return count;
}

/* ---- A count on every line ---- */

/* How many numbers stand before a line's entry, and after it. */
struct numbers {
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

/* Counts up to `most` numbers at one end of the line. It leaves a token for the entry. */
static size_t
count_numbers(struct text line, size_t most, bool (*take)(struct text *rest, struct text *token))
{
	struct text token;
	size_t count = 0;

	for (; count < most && take(&line, &token); count++)
		if (line.length == 0 || !cell_is_number(token))
			break;
	return count;
}

static struct numbers
numbers_of(struct text line, struct numbers most)
{
	return (struct numbers){ count_numbers(line, most.before, text_token),
		count_numbers(line, most.after, take_last_token) };
}

static void
add_tokens(struct sheet *sheet, struct text *rest, size_t most)
{
	struct text token;

	for (size_t i = 0; i < most && text_token(rest, &token); i++)
		sheet_add_cell(sheet, token);
}

static void
add_counted(struct sheet *sheet, struct text line, struct numbers numbers)
{
	const struct numbers own = numbers_of(line, numbers);
	struct text token;

	/* Only the first line can lack the numbers. It is a header, or else a title. */
	if (own.before < numbers.before || own.after < numbers.after) {
		if (cell_is_heading(line))
			add_tokens(sheet, &line, SIZE_MAX);
		else
			sheet_add_cell(sheet, line);
		return;
	}
	add_tokens(sheet, &line, numbers.before);
	line = text_trim(line);
	struct text entry = line;
	for (size_t i = 0; i < numbers.after; i++)
		take_last_token(&entry, &token);
	sheet_add_cell(sheet, entry);
	line = text_after(line, entry.length);
	add_tokens(sheet, &line, numbers.after);
}

/* Whether more than spaces separate its cells, as in "cat, 12"; but not in "x-ray 1,204". */
static bool
has_cells(struct text line)
{
	for (size_t i = 1; i < line.length; i++) {
		const bool is_after_digit = ascii_is_digit(text_byte(line, i - 1));
		const bool is_punctuation = text_has(TEXT(",:="), line.at[i]) && !is_after_digit;
		const bool is_dash = line.at[i] == '-' && line.at[i - 1] == ' ';
		if (is_punctuation || is_dash || text_has(TEXT("\t;|"), line.at[i]))
			return true;
	}
	return false;
}

/* Sets the form if it fits. Once two lines have had counts, a line with none is an error. */
static bool
try_counts(struct reading *reading)
{
	struct numbers numbers = { COLUMNS_MAX, COLUMNS_MAX };
	struct lines lines = reading->lines;
	struct text line = TEXT("");

	const size_t count = count_first_two(lines, &line);
	if (count == 0 || has_cells(line))
		return true;
	if (count == 2)
		next_item(&lines, &line); /* the first may be a header */
	for (size_t fitting = 0; next_item(&lines, &line); fitting++) {
		numbers = numbers_of(line, numbers);
		if (numbers.before + numbers.after > 0)
			continue;
		if (fitting < 2 || reading->use == LIST_PLAYED)
			return true;
		return reading_ask(reading, lines.number, "give it one, or add format=lines",
		    "%s has no count, as the lines above it have", quote(line).text);
	}
	reading->form = FORM_COUNTS;
	reading->form_name = "words and counts";
	for (lines = reading->lines; next_item(&lines, &line);) {
		add_counted(&reading->sheet, line, numbers);
		sheet_end_row(&reading->sheet, lines.number);
	}
	return true;
}

/* ---- Entries in capitals ---- */

/* ß does not count, as German keeps it among capitals. */
static bool
has_small_letter(struct text text)
{
	while (text.length > 0) {
		const int32_t rune = text_rune(&text);
		if (ascii_is_lower((uint32_t)rune))
			return true;
		if (rune >= 0x80 && rune != U'ß' && utf8proc_category(rune) == UTF8PROC_CATEGORY_LL)
			return true;
	}
	return false;
}

/* Whether a token could be the CREAM of "ICE CREAM a dessert". The A of "CAT A pet" could not. */
static bool
could_continue_entry(struct text token)
{
	const bool ends_in_punctuation = text_has(TEXT(",;:.)"), token.at[token.length - 1]);

	return token.length > 1 && !ends_in_punctuation && !has_small_letter(token) &&
	    cell_is_word(token);
}

/* The length of the entry in capitals with which the line begins; or 0. */
static size_t
span_capitals(struct text line)
{
	struct text rest = line, first, token;

	if (!text_token(&rest, &first))
		return 0;
	if (has_small_letter(first) || text_span_until(first, TEXT(",;|:")) < first.length)
		return 0;
	const bool is_all_capitals = !has_small_letter(rest);
	size_t length = first.length;
	while (text_token(&rest, &token)) {
		if (text_equal(token, first)) /* Tanglet's "USA USA" is a word and its spelling */
			break;
		if (!is_all_capitals && !could_continue_entry(token))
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
		const struct text more = text_after(line, length);
		if (length == 0 && is_first && text_has(line, ' '))
			continue;
		if (length == 0 || text_has(line, '\t') || text_starts(more, TEXT(" - ")))
			return false;
		has_more |= length > 1 && more.length > 0;
	}
	return has_more;
}

/* ---- Marks between cells ---- */

static bool
has_mark(struct text text, enum mark mark)
{
	for (const char *const *spelling = marks[mark].spellings; *spelling != NULL; spelling++)
		if (text_find(text, text_of(*spelling)) < text.length)
			return true;
	return false;
}

/* The length of the mark with which the text begins; or 0. A bracket belongs to what follows. */
static size_t
span_mark(struct text text, enum mark mark)
{
	for (const char *const *spelling = marks[mark].spellings; *spelling != NULL; spelling++)
		if (text.at[0] == **spelling && text_starts(text, text_of(*spelling)))
			return strcspn(*spelling, "(");
	return 0;
}

/* Takes the text before the next mark, and the mark. With no mark, it takes all. */
static struct text
take_cell(struct text *rest, enum mark mark)
{
	const struct text line = *rest;
	size_t length = 0, mark_length = 0;

	if (mark == MARK_AFTER_CAPITALS)
		length = span_capitals(line);
	else
		for (; length < line.length; length++) {
			mark_length = span_mark(text_after(line, length), mark);
			if (mark_length > 0)
				break;
		}
	*rest = text_after(line, length + mark_length);
	return text_first(line, length);
}

/* What follows the "quoted cell" with which the line begins; else all of the line. */
static struct text
after_quoted_cell(struct text line)
{
	struct text rest = line, quoted;

	if (!text_skip(&rest, TEXT("\"")))
		return line;
	text_split(&rest, '"', &quoted);
	return rest.at != NULL ? rest : line;
}

/* The mark that ends the first cell. A tab always does, and a gap only if nothing else does. */
static enum mark
first_mark(struct text line)
{
	if (text_has(line, '\t'))
		return MARK_TAB;
	line = after_quoted_cell(line);
	/* The comma of "1,5;cat" is a decimal point. */
	if (text_has(line, ';') && cell_is_number(text_first(line, text_find(line, TEXT(";")))))
		return MARK_SEMICOLON;
	for (struct text rest = line; rest.length > 0; rest = text_after(rest, 1)) {
		if (ascii_is_letter(text_byte(rest, 0)) || text_byte(rest, 0) >= 0x80)
			continue; /* for speed, as no mark begins so */
		if (text_is(rest, ":") || text_is(rest, "|"))
			break; /* at the end of a line, as in "Birds:", these separate nothing */
		for (enum mark mark = MARK_SEMICOLON; mark < MARK_GAP; mark++)
			if (span_mark(rest, mark) > 0)
				return mark;
	}
	return has_mark(line, MARK_GAP) ? MARK_GAP : MARK_NONE;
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
 * Whether the mark splits the lines alike: below any titles, each line has it, or has no mark at
 * all. A comma or the like may be mere punctuation, so it must show from the first rows on. It sets
 * is_typed from the first two lines that the mark splits.
 */
static bool
fits_mark(struct reading *reading, enum mark mark)
{
	const bool is_told = reading->options.format != FORMAT_ANY ||
	    reading->options.column != NULL || reading->options.clues != NULL;
	const bool may_be_rare = is_told || mark == MARK_TAB || mark == MARK_SIGN;
	struct text line;
	size_t index = 0, split = 0;
	bool in_quotes = false, splits_only_title = false;

	for (struct lines lines = reading->lines; next_item(&lines, &line); index++) {
		const bool has_it = has_mark(line, mark);
		const bool could_be_title = split == 0 && index < TITLE_LINES_MAX;
		if (has_it && split < 2 && first_mark(line) == mark) {
			struct text rest = line;
			const struct text first = take_cell(&rest, mark);
			reading->is_typed = mark == MARK_GAP || text_starts(rest, TEXT(" "));
			splits_only_title = index == 0 && text_has(first, ' ');
			split++;
		} else if (!could_be_title) {
			if (split == 0 && !may_be_rare)
				return false;
			if (!has_it && !in_quotes && first_mark(line) != MARK_NONE)
				return false;
		}
		in_quotes ^= has_odd_quotes(line);
	}
	return split > 0 && (!splits_only_title || index == 1);
}

static void
add_cells(struct sheet *sheet, struct text line, enum mark mark)
{
	if (marks[mark].form == FORM_GLOSSARY) {
		sheet_add_cell(sheet, take_cell(&line, mark));
		sheet_add_cell(sheet, line);
		return;
	}
	while (line.length > 0) {
		sheet_add_cell(sheet, take_cell(&line, mark));
		if (marks[mark].form == FORM_TABLE) /* a run of spaces is one mark */
			line = text_trim(line);
	}
}

/* Sets the form, and fills the sheet. */
static bool
split_at(struct reading *reading, enum mark mark)
{
	struct sheet *sheet = &reading->sheet;
	struct text line;

	reading->form = marks[mark].form;
	reading->form_name = marks[mark].form_name;
	if (mark <= MARK_BAR) /* as spreadsheets write them, with quotes */
		return sheet_add_table(
		    sheet, reading->lines, *marks[mark].spellings[0], reading->error);
	for (struct lines lines = reading->lines; next_item(&lines, &line);) {
		add_cells(sheet, line, mark);
		sheet_end_row(sheet, lines.number);
	}
	return true;
}

/* ---- Choosing the form ---- */

static bool
has_any_of(struct text text, const char *bytes)
{
	while (*bytes != '\0' && !text_has(text, *bytes))
		bytes++;
	return *bytes != '\0';
}

/* For several entries on a line: whether a space separates two, or is inside a phrase. */
static enum mark
mark_between_entries(const struct reading *reading)
{
	struct text line = TEXT("");

	if (!reading_is_informal(reading))
		return MARK_BETWEEN_WORDS;
	const bool is_one_line = count_first_two(reading->lines, &line) == 1;
	if (reading->use == LIST_PLAYED && is_one_line && !has_mark(line, MARK_BETWEEN_PHRASES))
		return MARK_BETWEEN_WORDS;
	if (reading->options.format == FORMAT_ANY ||
	    has_mark(reading->lines.rest, MARK_BETWEEN_PHRASES))
		return MARK_BETWEEN_PHRASES;
	return MARK_BETWEEN_WORDS;
}

/* For format=glossary: whether some line has only a space to end its entry. */
static bool
needs_first_space(struct lines all)
{
	struct text line;

	for (struct lines lines = all; next_item(&lines, &line);) {
		const enum mark mark = first_mark(line);
		if (text_has(line, ' ') && mark != MARK_SIGN && mark != MARK_TAB)
			return !fits_capitals(all);
	}
	return false;
}

/* The first mark that fits the file; or MARK_NONE, for a plain list. */
static enum mark
find_mark(struct reading *reading, bool has_space)
{
	const struct text text = reading->lines.rest;

	if (reading->use != LIST_PLAYED) {
		if (has_space && fits_capitals(reading->lines))
			return MARK_AFTER_CAPITALS;
		for (enum mark mark = 0; mark < MARK_NONE; mark++)
			if (has_mark(text, mark) && fits_mark(reading, mark))
				return mark;
	}
	if (reading->options.format == FORMAT_TABLE || reading->options.column != NULL)
		return MARK_SPACES;
	if (reading->use == LIST_PLAYED)
		return mark_between_entries(reading);
	if (reading_is_informal(reading) && has_mark(text, MARK_BETWEEN_PHRASES))
		return MARK_BETWEEN_PHRASES;
	return MARK_NONE;
}

bool
forms_read(struct reading *reading)
{
	const enum list_format format = reading->options.format;

	if (reading->options.header != HEADER_NO)
		header_skip_title(&reading->lines);
	if (format == FORMAT_LINES || !has_any_of(reading->lines.rest, " \t;,|:"))
		return true;
	if (format == FORMAT_WORDS)
		return split_at(reading, mark_between_entries(reading));
	if (format == FORMAT_GLOSSARY && needs_first_space(reading->lines))
		return split_at(reading, MARK_FIRST_SPACE);
	const bool has_space = text_has(reading->lines.rest, ' ');
	if (has_space && !try_counts(reading))
		return false;
	if (reading->form == FORM_COUNTS)
		return true;
	const enum mark mark = find_mark(reading, has_space);
	if (mark == MARK_NONE)
		return true;
	return split_at(reading, mark);
}
