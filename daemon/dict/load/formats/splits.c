#include "dict/load/formats/splits.h"

#include "dict/load/formats/clues.h"

struct text
split_off_comment(struct text line)
{
	const char *hash = line.length > 0 ? memchr(line.at, '#', line.length) : NULL;

	if (hash != NULL && hash > line.at && ascii_is_blank((uint8_t)hash[-1]))
		line.length = (size_t)(hash - line.at);
	return line;
}

/* "cat 1204" */
static bool
word_and_count(struct text line, struct line_parts *parts)
{
	struct text token;

	for (struct text rest = line; text_token(&rest, &token);)
		if (clue_is_number(token)) {
			*parts = (struct line_parts){ text_trim(text_first(
				                          line, (size_t)(token.at - line.at))),
				.count = token };
			return token.at > line.at;
		}
	return false;
}

/* "1204 cat", as uniq(1) writes, or with a rank first, "7 cat 1204" */
static bool
count_and_word(struct text line, struct line_parts *parts)
{
	struct text token;

	if (!text_token(&line, &token) || !clue_is_number(token) || line.length == 0)
		return false;
	line = text_trim(line);
	if (!word_and_count(line, parts))
		*parts = (struct line_parts){ line, .count = token };
	return true;
}

/* "cat: a small animal", "cat - a small animal", "cat (noun)" */
static bool
at_separator(struct text line, struct line_parts *parts)
{
	static const char *const separators[] = { ":", " - ", " – ", " — ", "=", "|", "  ", "\t",
		" (", " [" };

	line = text_trim(split_off_comment(line));
	for (size_t at = 1; at < line.length; at++) {
		at += text_span_until(text_after(line, at), TEXT(": =|\t"));
		for (size_t i = 0; i < COUNT_OF(separators); i++) {
			struct text rest = text_after(line, at);
			if (!text_skip(&rest, text_of(separators[i])))
				continue;
			/* A bracket belongs to the notes. */
			*parts = (struct line_parts){ text_first(line, at),
				.notes = text_trim(text_has(TEXT("(["), rest.at[-1])
				        ? text_after(line, at)
				        : rest) };
			return true;
		}
	}
	return false;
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
static bool
after_capitals(struct text line, struct line_parts *parts)
{
	struct text rest = line, token;
	size_t length = 0;

	while (text_token(&rest, &token) && !has_lower_case(token) &&
	    (length == 0 ||
	        (token.length > 1 && ascii_is_letter(text_byte(token, 0)) &&
	            ascii_is_letter(text_byte(token, token.length - 1)))))
		length = line.length - rest.length;
	*parts = (struct line_parts){ text_first(line, length),
		.notes = text_trim(text_after(line, length)) };
	return length > 0 && has_lower_case(split_off_comment(line)) && text_byte(line, 0) < 0x80;
}

/* "cat a small animal" */
static bool
at_space(struct text line, struct line_parts *parts)
{
	struct text rest = split_off_comment(line);

	*parts = (struct line_parts){ .entry = rest };
	text_token(&rest, &parts->entry);
	parts->notes = text_trim(rest);
	return parts->notes.length > 0;
}

const struct split splits[SPLITS] = {
	[SPLIT_WORD_COUNT] = { "a word and a count", word_and_count },
	[SPLIT_COUNT_WORD] = { "a count and a word", count_and_word },
	[SPLIT_SEPARATOR] = { "a word and a definition", at_separator },
	[SPLIT_CAPITALS] = { "a word and a definition", after_capitals },
	[SPLIT_SPACE] = { "a word and a definition", at_space },
};
