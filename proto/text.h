/* Strings with a length, and a few macros that every file uses. */
#ifndef PROTO_TEXT_H
#define PROTO_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Has the compiler check a function's arguments against the format at that position. */
#define PRINTF_LIKE(at) __attribute__((format(printf, (at), (at) + 1)))

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* It points into bytes that something else owns. They need not end in a NUL, and may hold one. */
struct text {
	const char *at;
	size_t length;
};

#define TEXT(literal) ((struct text){ (literal), sizeof(literal) - 1 })

/* For printf's "%.*s", on text that is safe to show. Put any other through quote(). */
#define TEXT_ARGS(text) (int)(text).length, (text).at

/* ---- ASCII, whatever the locale ---- */

static inline bool
ascii_is_lower(uint32_t c)
{
	return c - 'a' < 26;
}

static inline bool
ascii_is_letter(uint32_t c)
{
	return ascii_is_lower(c | 0x20);
}

static inline bool
ascii_is_digit(uint32_t c)
{
	return c - '0' < 10;
}

static inline bool
ascii_is_blank(uint32_t c)
{
	return c == ' ' || c == '\t';
}

static inline uint32_t
ascii_upper(uint32_t c)
{
	return ascii_is_lower(c) ? c - 0x20 : c;
}

/* ---- Parts of a text, and comparing ---- */

static inline struct text
text_of(const char *string)
{
	return (struct text){ string, strlen(string) };
}

static inline uint8_t
text_byte(struct text text, size_t index)
{
	return (uint8_t)text.at[index];
}

static inline struct text
text_first(struct text text, size_t count)
{
	return (struct text){ text.at, count };
}

static inline struct text
text_after(struct text text, size_t count)
{
	return (struct text){ text.at + count, text.length - count };
}

/* Copies the text, and returns the end of the copy. */
static inline char *
text_put(char *to, struct text text)
{
	memcpy(to, text.at, text.length);
	return to + text.length;
}

static inline bool
text_equal(struct text a, struct text b)
{
	return a.length == b.length &&
	    (a.length == 0 || (a.at != NULL && memcmp(a.at, b.at, a.length) == 0));
}

static inline bool
text_starts(struct text text, struct text prefix)
{
	return text.length >= prefix.length && text_equal(text_first(text, prefix.length), prefix);
}

static inline bool
text_has(struct text text, char c)
{
	bool has = false;

	if (!__builtin_constant_p(text.length))
		return text.length > 0 && memchr(text.at, c, text.length) != NULL;
	for (size_t i = 0; i < text.length; i++) /* for a literal, this is a few comparisons */
		has |= text.at[i] == c;
	return has;
}

/* Compares with a keyword, ignoring ASCII case. */
static inline bool
text_is(struct text text, const char *keyword)
{
	for (size_t i = 0; i < text.length; i++)
		if (keyword[i] == '\0' ||
		    ascii_upper(text_byte(text, i)) != ascii_upper((uint8_t)keyword[i]))
			return false;
	return keyword[text.length] == '\0';
}

/* Byte order, which for UTF-8 is code point order. */
int text_compare(struct text a, struct text b);
int text_compare_at(const void *a, const void *b); /* the same, for qsort(3) */

/* The index of the text among the keywords, or -1. */
int text_choice(struct text text, const char *const *keywords, size_t count);

/* The index of the keyword that the text is most likely a misspelling of, or -1. */
int text_nearest_keyword(struct text text, const char *const *keywords, size_t count);

/* ---- Taking a text apart ---- */

/* Removes the prefix, if the text has it. */
bool text_skip(struct text *text, struct text prefix);

/* Removes the ending, if the text has it in any ASCII case. */
bool text_drop_end(struct text *text, const char *ending);

/* Where the text first has that part; or its length, if nowhere. */
size_t text_find(struct text text, struct text part);

/* Removes spaces and tabs from both ends. */
struct text text_trim(struct text text);

/*
 * Takes the piece before the next separator. "a,,b" and "a," have empty pieces; after the last
 * piece, rest->at is NULL and the next call fails.
 */
bool text_split(struct text *rest, char separator, struct text *piece);

/* How many bytes come before any of the stops. */
size_t text_span_until(struct text text, struct text stops);

/* How many ASCII digits it begins with. */
size_t text_span_digits(struct text text);

/* Takes the next run of bytes that are neither spaces nor tabs. */
bool text_token(struct text *rest, struct text *token);

/* Takes the next line, without its LF, CRLF or CR. */
bool text_line(struct text *rest, struct text *line);

/* Takes one code point. Where the UTF-8 is bad it takes one byte, and gives -1. */
int32_t text_rune(struct text *rest);

/* Takes what a reader sees as one character: a code point, and all that combine with it. */
struct text text_character(struct text *rest);

/* ---- What a text holds ---- */

/* An accent or a vowel sign, as a code point of its own. */
bool rune_is_mark(uint32_t rune);

/* Whether it would merge with a letter that is written before it. */
bool rune_combines(uint32_t rune);

size_t text_count_runes(struct text text);

/* The columns that it takes on a terminal. */
size_t text_width(struct text text);

/* How many bytes are good UTF-8, before the first that is not. */
size_t text_span_utf8(struct text text);

bool text_is_ascii(struct text text);
bool text_is_digits(struct text text);

/* Reads decimal digits, and nothing else, within bounds. */
bool text_number(struct text text, uint64_t least, uint64_t most, uint64_t *number);

/* Reads seconds, such as "10" or "0.25", as nanoseconds. */
bool text_seconds(struct text text, uint64_t *nanoseconds);

/* Whether it is 1 to `most` ASCII letters, digits and bytes of `others`. */
bool text_is_name(struct text text, const char *others, size_t most);

/* Whether it has the form key=value. If so, it gives both. */
bool text_option(struct text token, struct text *key, struct text *value);

#endif
