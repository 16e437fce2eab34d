#include "dict/form.h"

#include "proto/decode.h"

enum { SAMPLE_MAX = 1024, TITLE_LINES_MAX = 3, SAMPLED_TOKENS_MAX = 4096 };

struct sample {
	struct text lines[SAMPLE_MAX];
	size_t count;
};

/* A form with an entry on each line. */
struct line_form {
	const char *name;
	struct text (*entry)(struct text line); /* NULL as `at`, if the line is not of this form */
};

static const struct text no_entry = { NULL, 0 };

bool
form_next_line(struct text *rest, struct text *line)
{
	while (text_line(rest, line)) {
		*line = decode_trim(*line);
		if (line->length > 0 && line->at[0] != '#')
			return true;
	}
	return false;
}

bool
form_is_word(const struct wordlist *list, struct text text)
{
	struct word word;

	return fold_word(list->folding, decode_trim(text), &word) == FOLD_OK;
}

bool
form_is_number(struct text text)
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
form_names_words(struct text name)
{
	static const char *const names[] = { "word", "words", "headword", "entry", "term", "lemma",
		"spelling", "mot", "mots", "wort", "palabra", "palavra", "parola", "woord", "ord",
		"słowo", "Słowo", "слово", "Слово" };

	return text_choice(decode_trim(name), names, COUNT_OF(names)) >= 0;
}

size_t
form_count_distinct(struct text *texts, size_t count)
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
	while (sample->count < SAMPLE_MAX && form_next_line(&text, &line)) {
		sample->lines[sample->count++] = line;
		if (stride > line.length + 2) {
			const size_t gap = stride - line.length - 2;
			text = text_after(text, gap < text.length ? gap : text.length);
			text_line(&text, &line);
		}
	}
}

static size_t
span_until(struct text text, struct text stops)
{
	size_t length = 0;

	while (length < text.length && !text_has(stops, text.at[length]))
		length++;
	return length;
}

/* What a line holds before any "# comment". */
static struct text
whole_line(struct text line)
{
	const char *hash = memchr(line.at, '#', line.length);

	if (hash != NULL && hash > line.at && ascii_is_blank((uint8_t)hash[-1]))
		line.length = (size_t)(hash - line.at);
	return line;
}

/* "walk/DGS po:verb" */
static struct text
hunspell_stem(struct text line)
{
	struct text stem = text_first(line, span_until(whole_line(line), TEXT("/\t:")));

	if (stem.length == line.length || line.at[stem.length] != ':')
		return stem;
	const bool tagged = stem.length > 3 && stem.at[stem.length - 3] == ' ';
	return tagged ? text_first(stem, stem.length - 3) : line;
}

/* "cat 1204" */
static struct text
before_count(struct text line)
{
	struct text token;

	for (struct text rest = line; text_token(&rest, &token);)
		if (form_is_number(token))
			return token.at > line.at ? text_first(line, (size_t)(token.at - line.at))
			                          : no_entry;
	return no_entry;
}

/* "1204 cat", as uniq(1) writes, or "1. cat 1204" */
static struct text
after_count(struct text line)
{
	struct text token;

	if (!text_token(&line, &token) || !form_is_number(token) || line.length == 0)
		return no_entry;
	line = text_trim(line);
	const struct text entry = before_count(line);
	return entry.at != NULL ? entry : line;
}

/* "cat: a small animal", "cat - a small animal", "cat (noun)" */
static struct text
before_separator(struct text line)
{
	static const char *const separators[] = { ":", " - ", " – ", " — ", "=", "|", "  ", "\t",
		" (", " [" };

	line = text_trim(whole_line(line));
	for (size_t at = 1; at < line.length; at++)
		for (size_t i = 0; i < COUNT_OF(separators); i++) {
			struct text rest = text_after(line, at);
			if (text_skip(&rest, text_of(separators[i])))
				return text_first(line, at);
		}
	return no_entry;
}

static bool
has_lower_case(struct text text)
{
	for (size_t i = 0; i < text.length; i++)
		if (ascii_is_lower(text_byte(text, i)))
			return true;
	return false;
}

/* "CAT a small animal"; in "ICE CREAM a dessert" the entry is the whole phrase. */
static struct text
leading_capitals(struct text line)
{
	struct text rest = line, token, entry = no_entry;

	while (text_token(&rest, &token) && !has_lower_case(token) &&
	    (entry.at == NULL ||
	        (token.length > 1 && ascii_is_letter(text_byte(token, 0)) &&
	            ascii_is_letter(text_byte(token, token.length - 1)))))
		entry = text_first(line, line.length - rest.length);
	return has_lower_case(whole_line(line)) && text_is_ascii(text_first(line, 1)) ? entry
	                                                                              : no_entry;
}

/* "cat a small animal" */
static struct text
first_token(struct text line)
{
	struct text rest = whole_line(line), token, more;

	return text_token(&rest, &token) && text_token(&rest, &more) ? token : no_entry;
}

static bool
read_lines(struct wordlist *list, struct text text, const struct line_form *form)
{
	struct text line;

	buffer_add_string(&list->form, form->name);
	while (form_next_line(&text, &line)) {
		const struct text entry = form->entry(line);
		wordlist_add(list, entry.at != NULL ? entry : whole_line(line));
	}
	return true;
}

static size_t
count_fitting(
    const struct wordlist *list, const struct sample *sample, const struct line_form *form)
{
	size_t fitting = 0;

	for (size_t i = 0; i < sample->count; i++) {
		struct text entry = form->entry(sample->lines[i]), first;
		fitting += text_token(&entry, &first) && form_is_word(list, first);
	}
	return fitting;
}

/* The delimiter that ends the line's first cell, or NUL. A lone quoted cell counts as a comma. */
static char
delimiter_of(struct text line)
{
	size_t end = 0;

	if (line.at[0] == '"')
		end = 1 + span_until(text_after(line, 1), TEXT("\""));
	end += span_until(text_after(line, end), TEXT(",;\t"));
	if (end == line.length)
		return line.at[0] == '"' && line.at[end - 1] == '"' ? ',' : '\0';
	/* In "cat a small, furry animal" and "cat 1,204" the comma parts no columns. */
	return first_token(text_first(line, end)).at == NULL || line.at[0] == '"' ? line.at[end]
	                                                                          : '\0';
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

/* The delimiter of a file that is one line of words, perhaps below a title; or NUL. */
static char
delimiter_of_one_line(const struct wordlist *list, const struct sample *sample)
{
	if (sample->count == 0 || sample->count > TITLE_LINES_MAX + 1)
		return '\0';
	for (size_t i = 0; i + 1 < sample->count; i++)
		if (form_is_word(list, sample->lines[i]))
			return '\0';
	const struct text last = sample->lines[sample->count - 1];
	const size_t end = span_until(last, TEXT(",;\t"));
	return end < last.length ? last.at[end] : '\0';
}

/*
 * With only a space after the word, a definition must be told from a phrase, a row of words and
 * prose. Definitions are longer than phrases, share some words, and begin differently.
 */
static bool
looks_defined(const struct sample *sample)
{
	struct text heads[SAMPLE_MAX], tokens[SAMPLED_TOKENS_MAX];
	size_t count = 0, lines = 0;
	bool punctuated = false;

	for (; lines < sample->count && count < SAMPLED_TOKENS_MAX; lines++) {
		struct text rest = sample->lines[lines];
		text_token(&rest, &heads[lines]);
		punctuated |= span_until(rest, TEXT(".,;([")) < rest.length;
		while (count < SAMPLED_TOKENS_MAX && text_token(&rest, &tokens[count]))
			count++;
	}
	return count >= 2 * lines && form_count_distinct(heads, lines) * 10 >= lines * 8 &&
	    (punctuated || form_count_distinct(tokens, count) < count);
}

static const struct line_form *
choose_line_form(const struct wordlist *list, const struct sample *sample)
{
	static const struct line_form plain = { "a word on each line", whole_line };
	static const struct line_form spaced = { "a word and a definition", first_token };
	static const struct line_form marked[] = {
		{ "a word and a count", before_count },
		{ "a count and a word", after_count },
		{ "a word and a definition", before_separator },
		{ "a word and a definition", leading_capitals },
	};
	const struct line_form *best = &plain;
	size_t most = sample->count / 2;

	for (size_t i = 0; i < COUNT_OF(marked); i++) {
		const size_t fitting = count_fitting(list, sample, &marked[i]);
		if (fitting > most + (best != &plain ? most / 4 : 0)) {
			most = fitting;
			best = &marked[i];
		}
	}
	if (best == &plain && count_fitting(list, sample, &spaced) * 4 >= sample->count * 3 &&
	    looks_defined(sample))
		return &spaced;
	return best;
}

static bool
is_hunspell(const struct sample *sample)
{
	if (sample->count == 0 || !text_is_digits(sample->lines[0]))
		return false;
	for (size_t i = 1; i < sample->count; i++)
		if (text_has(sample->lines[i], '/'))
			return true;
	return false;
}

bool
form_read(struct wordlist *list, struct text text, struct error *error)
{
	static const struct line_form hunspell = {
		"a Hunspell .dic (stems only: affixes are not applied)", hunspell_stem
	};
	struct sample sample;
	struct text count;
	size_t parted;

	if (decode_looks_like_json(text))
		return form_read_json(list, text, error);
	take_sample(&sample, text);
	if (is_hunspell(&sample) && form_next_line(&text, &count))
		return read_lines(list, text, &hunspell);
	const char delimiter = commonest_delimiter(&sample, &parted);
	if (parted > sample.count / 2)
		return form_read_columns(list, text, delimiter, error);
	const struct line_form *form = choose_line_form(list, &sample);
	if (form->entry == whole_line && delimiter_of_one_line(list, &sample) != '\0')
		return form_read_columns(list, text, delimiter_of_one_line(list, &sample), error);
	return read_lines(list, text, form);
}
