#include "dict/load/format.h"

#include "proto/files/decode.h"

enum { TITLE_LINES_MAX = 3 };

bool
format_is_word(const struct wordlist *list, struct text text)
{
	struct word word;

	return fold_word(list->folding, decode_trim(text), &word) == FOLD_OK;
}

bool
format_is_number(struct text text)
{
	bool digits = false;

	for (size_t i = 0; i < text.length; i++)
		if (ascii_is_digit(text_byte(text, i)))
			digits = true;
		else if (!text_has(TEXT("+-.,%() "), text.at[i]) &&
		    !(digits && text_has(TEXT("eE"), text.at[i])))
			return false;
	return digits;
}

bool
format_names_words(struct text name)
{
	static const char *const names[] = { "word", "words", "headword", "entry", "term", "lemma",
		"spelling", "mot", "mots", "wort", "palabra", "palavra", "parola", "woord", "ord",
		"słowo", "Słowo", "слово", "Слово" };

	return text_choice(decode_trim(name), names, COUNT_OF(names)) >= 0;
}

bool
format_names_notes(struct text name)
{
	static const char *const names[] = { "definition", "meaning", "description", "gloss",
		"clue", "count", "frequency", "freq", "rank", "score", "points", "pos", "type",
		"category", "id", "notes", "translation" };

	return text_choice(name, names, COUNT_OF(names)) >= 0;
}

size_t
format_count_distinct(struct text *texts, size_t count)
{
	size_t distinct = count > 0;

	text_sort(texts, count);
	for (size_t i = 1; i < count; i++)
		distinct += !text_equal(texts[i - 1], texts[i]);
	return distinct;
}

/* Lines from all over the file: the start of a sorted list is not typical of it. */
static void
take_sample(struct sample *sample, struct text text)
{
	const size_t stride = text.length / SAMPLE_MAX;
	struct text line;

	sample->count = 0;
	while (sample->count < SAMPLE_MAX && decode_next_line(&text, &line)) {
		sample->lines[sample->count++] = line;
		/* On by a stride, and back to the start of that line. */
		size_t gap = stride > line.length ? stride - line.length : 0;
		gap = gap < text.length ? gap : text.length;
		while (gap > 0 && text.at[gap - 1] != '\n' && text.at[gap - 1] != '\r')
			gap--;
		text = text_after(text, gap);
	}
}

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

/* Whether the file is one line of words, perhaps below a title: that line has most of its
 * delimiters. */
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
	take_sample(&sample, text);
	if (format_is_hunspell(&sample))
		return format_read_hunspell(list, text);
	const struct line_format *format = format_of_lines(list, &sample);
	if ((sample.count == 1 || format == &format_plain) && is_one_line(list, &sample, &line))
		return read_one_line(list, &sample, line, error);
	const char delimiter = commonest_delimiter(&sample, &parted);
	if (parted > sample.count / 2)
		return format_read_columns(list, text, delimiter, error);
	return format_read_lines(list, text, format);
}
