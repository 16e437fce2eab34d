/*
 * A line is a phrase, or several with commas between. But where it has a clue too, after a colon or
 * a dash or in the next column of a table, only its first phrase counts; or in a table with a
 * header, the one under a heading such as "word".
 */
#include "proto/files/phrases.h"

#include <stdlib.h>

#include "proto/files/decode.h"
#include "proto/files/json.h"
#include "proto/files/table.h"

enum { PHRASE_SPACES_MAX = 1 };

#define MARKS TEXT(",;\t|")

static const char *const headings[] = { "word", "words", "term", "answer", "name", "vocabulary" };

static void
add(struct phrases *phrases, struct text phrase)
{
	phrase = decode_trim(phrase);
	if (phrase.length == 0)
		return;
	if ((phrases->count & (phrases->count - 1)) == 0) {
		char **longer =
		    reallocarray((void *)phrases->each, 2 * phrases->count + 1, sizeof(char *));
		phrases->failed |= longer == NULL;
		phrases->each = longer != NULL ? longer : phrases->each;
	}
	char *copy = phrases->failed ? NULL : strndup(phrase.at, phrase.length);
	phrases->failed |= copy == NULL;
	if (copy != NULL)
		phrases->each[phrases->count++] = copy;
}

void
phrases_add_list(struct phrases *phrases, struct text list)
{
	for (struct text phrase; text_split(&list, ',', &phrase);)
		add(phrases, phrase);
}

/* Takes the next cell that is neither empty, nor a number, nor a rule of Markdown. */
static bool
next_cell(struct text *line, struct text marks, struct text *cell)
{
	while (line->length > 0) {
		*cell = text_first(*line, text_span_until(*line, marks));
		*line = text_after(*line, cell->length + (cell->length < line->length));
		*cell = decode_trim(*cell);
		decode_skip_bullet(cell);
		if (cell->length > 2 && text_has(TEXT("\"'"), cell->at[0]) &&
		    cell->at[cell->length - 1] == cell->at[0])
			*cell = (struct text){ cell->at + 1, cell->length - 2 };
		for (size_t i = 0; i < cell->length; i++)
			if (!text_has(TEXT("0123456789.:- "), cell->at[i]))
				return true;
	}
	return false;
}

static bool
is_sentence(struct text cell)
{
	size_t spaces = 0;

	for (size_t i = 0; i < cell.length; i++)
		spaces += cell.at[i] == ' ';
	return spaces > PHRASE_SPACES_MAX;
}

/* Moves to the header, if there is one with rows below it. Only titles, of one cell, may be above.
 */
static bool
find_header(struct text *text)
{
	struct text line, cell, below;
	size_t cells = 0;

	for (struct text rest = *text; cells <= 1 && decode_next_line(&rest, &line);) {
		const char *start = line.at;
		bool has_heading = false;
		for (cells = 0; next_cell(&line, MARKS, &cell); cells++)
			has_heading |= text_choice(cell, headings, COUNT_OF(headings)) >= 0;
		if (cells > 1 && has_heading && decode_next_line(&rest, &below)) {
			*text = text_after(*text, (size_t)(start - text->at));
			return true;
		}
	}
	return false;
}

struct headed_table {
	struct phrases *phrases;
	size_t column, lines_above;
};

static void
visit_cell(void *context, const struct table_cell *cell)
{
	struct headed_table *table = context;
	struct phrases *phrases = table->phrases;
	struct text rest = cell->text, phrase;

	if (cell->row == 0 && table->column == SIZE_MAX &&
	    text_choice(cell->text, headings, COUNT_OF(headings)) >= 0)
		table->column = cell->column;
	if (cell->row == 0 || cell->column != table->column || !next_cell(&rest, TEXT(""), &phrase))
		return;
	add(phrases, phrase);
	if (phrases->clue_line == 0 && phrases->count > 0) {
		phrases->clue_line = table->lines_above + cell->line;
		phrases->clued = phrases->count - 1;
	}
}

static bool
add_headed_table(struct phrases *phrases, struct text whole, struct text text, struct error *error)
{
	struct headed_table table = { phrases, SIZE_MAX,
		decode_line_of(whole, (size_t)(text.at - whole.at)) - 1 };

	return table_read(
	    text, text.at[text_span_until(text, MARKS)], SIZE_MAX, visit_cell, &table, error);
}

/* Of several rows, half or more have a sentence after their first cell. */
static bool
has_column_of_clues(struct text text)
{
	size_t rows = 0, clues = 0;
	struct text line, cell;

	for (; decode_next_line(&text, &line); rows++)
		clues += next_cell(&line, MARKS, &cell) && next_cell(&line, MARKS, &cell) &&
		    is_sentence(cell);
	return rows > 1 && 2 * clues >= rows;
}

static struct text
before_clue(struct text line)
{
	static const char *const signs[] = { ": ", " - ", " – ", " — ", " = ", " (" };

	for (size_t i = 0; i < COUNT_OF(signs); i++) {
		const char *at = memmem(line.at, line.length, signs[i], strlen(signs[i]));
		line.length = at != NULL ? (size_t)(at - line.at) : line.length;
	}
	return line;
}

/* Returns whether some of the line was left out. A line that ends in a colon is a heading. */
static bool
add_line(struct phrases *phrases, struct text line, struct text marks, bool is_table)
{
	struct text cell;

	decode_skip_bullet(&line);
	if (line.length > 0 && line.at[line.length - 1] == ':')
		return false;
	struct text rest = before_clue(line);
	const bool has_clue = rest.length < line.length;
	for (bool first = true; next_cell(&rest, marks, &cell); first = false) {
		if (is_table && !first)
			return true;
		add(phrases, cell);
	}
	return has_clue;
}

/* Spaces part words only in a file of one line, with nothing else to part them. */
static bool
add_lines(struct phrases *phrases, struct text text, struct error *error)
{
	struct text rest = decode_after_title(text), ahead = rest, line, second;

	if (find_header(&rest))
		return add_headed_table(phrases, text, rest, error);
	if (!decode_next_line(&ahead, &line))
		return true;
	const bool is_row =
	    !decode_next_line(&ahead, &second) && text_span_until(line, MARKS) == line.length;
	const bool is_table = has_column_of_clues(rest);
	while (decode_next_line(&rest, &line)) {
		const size_t before = phrases->count;
		if (add_line(phrases, line, is_row ? TEXT(" ") : MARKS, is_table) &&
		    phrases->clue_line == 0 && phrases->count > before) {
			phrases->clue_line = decode_line_of(text, (size_t)(line.at - text.at));
			phrases->clued = phrases->count - 1;
		}
	}
	return true;
}

/* In a list, an object stands for the word under one of the usual headings, or else its first
 * string. */
static const json_t *
word_of(json_t *item)
{
	const json_t *first = NULL;

	for (void *at = json_object_iter(item); at != NULL; at = json_object_iter_next(item, at)) {
		const json_t *value = json_object_iter_value(at);
		if (json_is_string(value) &&
		    text_choice(text_of(json_object_iter_key(at)), headings, COUNT_OF(headings)) >=
		        0)
			return value;
		first = first == NULL && json_is_string(value) ? value : first;
	}
	return json_is_array(item) ? json_array_get(item, 0) : json_is_object(item) ? first : item;
}

/* An object stands for its lists; or if it has none, for its keys. */
static bool
add_json(struct phrases *phrases, json_t *value, struct error *error)
{
	bool has_list = false;

	for (size_t i = 0; i < json_array_size(value); i++) {
		const json_t *word = word_of(json_array_get(value, i));
		if (!json_is_string(word) ||
		    strlen(json_string_value(word)) < json_string_length(word))
			return FAIL(error, ERROR_USAGE,
			    "item %zu of the list is no word; make it a string", i + 1);
		add(phrases, text_of(json_string_value(word)));
	}
	for (void *at = json_object_iter(value); at != NULL;
	     at = json_object_iter_next(value, at)) {
		json_t *inner = json_object_iter_value(at);
		has_list |= json_is_array(inner);
		if (json_is_array(inner) && !add_json(phrases, inner, error))
			return false;
	}
	for (void *at = json_object_iter(value); at != NULL && !has_list;
	     at = json_object_iter_next(value, at))
		add(phrases, text_of(json_object_iter_key(at)));
	return true;
}

bool
phrases_add_text(struct phrases *phrases, struct text text, struct error *error)
{
	struct buffer plain = { 0 };
	json_t *value = NULL;
	bool ok = true;

	decode_add_plain_spaces(&plain, text);
	if (json_file_read(buffer_text(&plain), &value, error))
		ok = value != NULL && add_json(phrases, value, error);
	else
		ok = add_lines(phrases, buffer_text(&plain), error);
	phrases->failed |= plain.failed;
	json_decref(value);
	buffer_free(&plain);
	return ok && (!phrases->failed || FAIL_NO_MEMORY(error));
}

void
phrases_free(struct phrases *phrases)
{
	for (size_t i = 0; i < phrases->count; i++)
		free(phrases->each[i]);
	free((void *)phrases->each);
}

void
phrase_close_up(struct buffer *out, struct text phrase)
{
	static const char *const joints[] = { " ", "-", "'", ".", "’", "‘", "‐", "‑", "–",
		"\u00A0" };

	while (phrase.length > 0) {
		size_t i = 0;
		while (i < COUNT_OF(joints) && !text_skip(&phrase, text_of(joints[i])))
			i++;
		if (i == COUNT_OF(joints)) {
			buffer_add_byte(out, phrase.at[0]);
			phrase = text_after(phrase, 1);
		}
	}
}
