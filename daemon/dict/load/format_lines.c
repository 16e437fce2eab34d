#include "dict/load/format_lines.h"

#include "proto/files/decode.h"

enum { FEW_LINES = 50, SAMPLED_TOKENS_MAX = 4096 };

/* A format with an entry on each line. */
struct line_format {
	const char *name;
	struct text (*entry)(
	    struct text line); /* NULL as `at`, if the line is not of this format */
	bool defines;
};

static const struct text no_entry = { NULL, 0 };

/* What a line holds before any "# comment". */
static struct text
whole_line(struct text line)
{
	const char *hash = line.length > 0 ? memchr(line.at, '#', line.length) : NULL;

	if (hash != NULL && hash > line.at && ascii_is_blank((uint8_t)hash[-1]))
		line.length = (size_t)(hash - line.at);
	return line;
}

/* "walk/DGS po:verb" */
static struct text
hunspell_stem(struct text line)
{
	struct text stem = text_first(line, text_span_until(whole_line(line), TEXT("/\t:")));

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
		if (format_is_number(token))
			return token.at > line.at ? text_first(line, (size_t)(token.at - line.at))
			                          : no_entry;
	return no_entry;
}

/* "1204 cat", as uniq(1) writes, or "1. cat 1204" */
static struct text
after_count(struct text line)
{
	struct text token;

	if (!text_token(&line, &token) || !format_is_number(token) || line.length == 0)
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
begins_lower(struct text text)
{
	return ascii_is_lower(text_byte(text, 0));
}

/*
 * Above definitions, a title or a header would lose all but its first word, and pass for an entry.
 */
static bool
is_heading(struct text first, struct text entry, struct text rest, const struct line_format *format)
{
	struct text gap, second, third;

	if (entry.at == NULL || !text_line(&(struct text){ rest.at, rest.length }, &gap) ||
	    !decode_next_line(&rest, &second) || !text_line(&rest, &third) || third.length == 0)
		return false;
	struct text token, last = entry;
	for (struct text tail = text_after(first, entry.length); text_token(&tail, &token);)
		last = token;
	return gap.length == 0 || (format_names_words(entry) && format_names_notes(last)) ||
	    (!begins_lower(first) && begins_lower(second) && begins_lower(third) &&
	        format->entry == first_token);
}

bool
format_read_lines(struct wordlist *list, struct text text, const struct line_format *format)
{
	struct text line;

	buffer_add_string(&list->format, format->name);
	for (bool first = true; decode_next_line(&text, &line); first = false) {
		const struct text entry = format->entry(line);
		const bool whole = entry.at == NULL ||
		    (first && format->defines && is_heading(line, entry, text, format));
		wordlist_add(list, whole ? whole_line(line) : entry);
	}
	return true;
}

/*
 * How many lines have the format, and of those how many have a word, and not a phrase, for their
 * entry.
 */
struct fit {
	size_t lines, words;
};

static struct fit
measure_fit(
    const struct wordlist *list, const struct sample *sample, const struct line_format *format)
{
	struct fit fit = { 0, 0 };

	for (size_t i = 0; i < sample->count; i++) {
		const struct text entry = format->entry(sample->lines[i]);
		fit.lines += entry.at != NULL;
		fit.words += entry.at != NULL && format_is_word(list, entry);
	}
	return fit;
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
		punctuated |= text_span_until(rest, TEXT(".,;([")) < rest.length;
		while (count < SAMPLED_TOKENS_MAX && text_token(&rest, &tokens[count]))
			count++;
	}
	/* Of a few lines, only longer ones are evidence. */
	return 2 * count >= (lines < FEW_LINES ? 5 : 4) * lines &&
	    format_count_distinct(heads, lines) * 10 >= lines * 8 &&
	    (punctuated || format_count_distinct(tokens, count) < count);
}

const struct line_format format_plain = { "a word on each line", whole_line, false };

const struct line_format *
format_of_lines(const struct wordlist *list, const struct sample *sample)
{
	static const struct line_format spaced = { "a word and a definition", first_token, true };
	static const struct line_format marked[] = {
		{ "a word and a count", before_count, false },
		{ "a count and a word", after_count, false },
		{ "a word and a definition", before_separator, true },
		{ "a word and a definition", leading_capitals, true },
	};
	const struct line_format *best = &format_plain;
	size_t most = 0;

	for (size_t i = 0; i < COUNT_OF(marked); i++) {
		const struct fit fit = measure_fit(list, sample, &marked[i]);
		if (fit.lines > sample->count / 2 && fit.words > fit.lines / 2 &&
		    fit.words > most + most / 4) {
			most = fit.words;
			best = &marked[i];
		}
	}
	if (best == &format_plain &&
	    measure_fit(list, sample, &spaced).words * 4 >= sample->count * 3 &&
	    looks_defined(sample))
		return &spaced;
	return best;
}

bool
format_is_hunspell(const struct sample *sample)
{
	if (sample->count == 0 || !text_is_digits(sample->lines[0]))
		return false;
	for (size_t i = 1; i < sample->count; i++)
		if (text_has(sample->lines[i], '/'))
			return true;
	return false;
}

bool
format_read_hunspell(struct wordlist *list, struct text text)
{
	static const struct line_format hunspell = {
		"a Hunspell .dic (stems only: affixes are not applied)", hunspell_stem, false
	};
	struct text count;

	return decode_next_line(&text, &count) && format_read_lines(list, text, &hunspell);
}
