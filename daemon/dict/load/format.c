#include "dict/load/format.h"

#include "dict/load/format_json.h"
#include "dict/load/format_lines.h"
#include "dict/load/format_table.h"
#include "proto/files/decode.h"

enum { TITLE_LINES_MAX = 3 };

/* The delimiter that ends the line's first cell, or NUL. A lone quoted cell counts as a comma. */
static char
delimiter_of(struct text line)
{
	size_t end = 0;

	if (line.at[0] == '"')
		end = 1 + text_span_until(text_after(line, 1), TEXT("\""));
	end += text_span_until(text_after(line, end), TEXT(",;\t"));
	if (end == line.length && line.at[0] == '"' && line.at[end - 1] == '"')
		return ',';
	/* In "cat a small, furry animal" and "cat 1,204" the comma parts no columns. */
	if (end == line.length ||
	    (line.at[0] != '"' && text_has(text_trim(text_first(line, end)), ' ')))
		return '\0';
	return line.at[end];
}

static char
commonest_delimiter(const struct sample *sample, size_t *lines)
{
	char best = '\0';

	*lines = 0;
	for (const char *delimiter = "\t;,"; *delimiter != '\0'; delimiter++) {
		size_t count = 0;
		for (size_t i = 0; i < sample->count; i++)
			count += delimiter_of(sample->lines[i]) == *delimiter;
		if (count > *lines) {
			*lines = count;
			best = *delimiter;
		}
	}
	return best;
}

static size_t
count_delimiters(struct text line)
{
	size_t count = 0;

	for (size_t i = 0; i < line.length; i++)
		count += text_has(TEXT(",;\t"), line.at[i]);
	return count;
}

/*
 * Whether the file is one line of words, perhaps below a title: that line has most of its
 * delimiters.
 */
static bool
is_one_line(const struct wordlist *list, const struct sample *sample, struct text *line)
{
	size_t above = 0;

	if (sample->count == 0 || sample->count > TITLE_LINES_MAX + 1)
		return false;
	*line = sample->lines[sample->count - 1];
	for (size_t i = 0; i + 1 < sample->count; i++) {
		const struct text title = sample->lines[i];
		above += count_delimiters(title) > 0 &&
		        format_is_word(
		            list, text_first(title, text_span_until(title, TEXT(",;\t"))))
		    ? SAMPLE_MAX
		    : count_delimiters(title);
	}
	const size_t count = count_delimiters(*line);
	const struct text first = text_first(*line, text_span_until(*line, TEXT(",;\t")));
	if (count == 1 && format_names_words(first) &&
	    format_names_notes(text_after(*line, first.length + 1)))
		return false; /* it is a header, with no rows */
	return count > above && (count > 1 || delimiter_of(*line) != '\0');
}

/* A title of one word cannot be told from the words. */
static bool
read_one_line(
    struct wordlist *list, const struct sample *sample, struct text line, struct error *error)
{
	for (size_t i = 0; i + 1 < sample->count; i++)
		wordlist_add(list, sample->lines[i]);
	return format_read_row(list, line, line.at[text_span_until(line, TEXT(",;\t"))], error);
}

bool
format_read(struct wordlist *list, struct text text, struct error *error)
{
	struct sample sample;
	struct text line, json;
	size_t parted, lines_above;

	if (decode_find_json(text, &json, &lines_above))
		return format_read_json(list, json, lines_above, error);
	text = decode_after_title(text);
	sample_take(&sample, text);
	if (format_is_hunspell(&sample))
		return format_read_hunspell(list, text);
	const struct line_format *format = format_of_lines(list, &sample);
	if ((sample.count == 1 || format == &format_plain) && is_one_line(list, &sample, &line))
		return read_one_line(list, &sample, line, error);
	const char delimiter = commonest_delimiter(&sample, &parted);
	if (parted > sample.count / 2)
		return format_read_table(list, text, delimiter, error);
	return format_read_lines(list, text, format);
}
