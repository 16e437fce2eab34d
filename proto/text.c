/* Compares texts, takes them apart, and reads numbers from them. */
#include "proto/text.h"

#include <sys/param.h>

#include <stdlib.h>
#include <utf8proc.h>

#include "proto/clock.h"

#define EACH_BYTE UINT64_C(0x0101010101010101)

enum { KEYWORD_BYTES_MAX = 24 };

int
text_compare(struct text a, struct text b)
{
	const size_t common = MIN(a.length, b.length);
	const int order = common > 0 ? memcmp(a.at, b.at, common) : 0;

	return order != 0 ? order : (a.length > b.length) - (a.length < b.length);
}

int
text_compare_at(const void *a, const void *b)
{
	return text_compare(*(const struct text *)a, *(const struct text *)b);
}

int
text_choice(struct text text, const char *const *keywords, size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (text_is(text, keywords[i]))
			return (int)i;
	return -1;
}

static bool
same_at(struct text a, size_t i, struct text b, size_t j)
{
	return ascii_upper(text_byte(a, i)) == ascii_upper(text_byte(b, j));
}

/* Counts the insertions, deletions, changes and swaps of neighbours between two short texts. */
static size_t
edit_distance(struct text a, struct text b)
{
	/* d[i][j] is the distance between the first i bytes of a and the first j of b. */
	size_t d[KEYWORD_BYTES_MAX + 1][KEYWORD_BYTES_MAX + 1];

	if (a.length > KEYWORD_BYTES_MAX || b.length > KEYWORD_BYTES_MAX)
		return SIZE_MAX;
	for (size_t i = 0; i <= a.length; i++)
		for (size_t j = 0; j <= b.length; j++) {
			d[i][j] = i + j;
			if (i == 0 || j == 0)
				continue;
			const size_t by_adding = MIN(d[i - 1][j], d[i][j - 1]) + 1;
			const size_t by_changing = d[i - 1][j - 1] + !same_at(a, i - 1, b, j - 1);
			d[i][j] = MIN(by_adding, by_changing);
			if (i > 1 && j > 1 && same_at(a, i - 1, b, j - 2) &&
			    same_at(a, i - 2, b, j - 1))
				d[i][j] = MIN(d[i][j], d[i - 2][j - 2] + 1);
		}
	return d[a.length][b.length];
}

int
text_nearest_keyword(struct text text, const char *const *keywords, size_t count)
{
	size_t fewest = MIN(text.length / 2, 2) + 1;
	int nearest = -1;

	for (size_t i = 0; i < count; i++) {
		const size_t edits = edit_distance(text, text_of(keywords[i]));
		if (edits < fewest) {
			fewest = edits;
			nearest = (int)i;
		}
	}
	return nearest;
}

bool
text_skip(struct text *text, struct text prefix)
{
	if (!text_starts(*text, prefix))
		return false;
	*text = text_after(*text, prefix.length);
	return true;
}

bool
text_drop_end(struct text *text, const char *ending)
{
	const size_t length = strlen(ending);

	if (text->length < length || !text_is(text_after(*text, text->length - length), ending))
		return false;
	text->length -= length;
	return true;
}

size_t
text_find(struct text text, struct text part)
{
	const char *found =
	    text.length > 0 ? memmem(text.at, text.length, part.at, part.length) : NULL;

	return found != NULL ? (size_t)(found - text.at) : text.length;
}

struct text
text_trim(struct text text)
{
	while (text.length > 0 && ascii_is_blank(text_byte(text, 0)))
		text = text_after(text, 1);
	while (text.length > 0 && ascii_is_blank(text_byte(text, text.length - 1)))
		text.length--;
	return text;
}

bool
text_split(struct text *rest, char separator, struct text *piece)
{
	if (rest->at == NULL)
		return false;
	const char *end = memchr(rest->at, separator, rest->length);
	*piece = end != NULL ? text_first(*rest, (size_t)(end - rest->at)) : *rest;
	*rest = end != NULL ? text_after(*rest, piece->length + 1) : (struct text){ NULL, 0 };
	return true;
}

size_t
text_span_until(struct text text, struct text stops)
{
	size_t length = 0;

	while (length < text.length && !text_has(stops, text.at[length]))
		length++;
	return length;
}

size_t
text_span_digits(struct text text)
{
	size_t length = 0;

	while (length < text.length && ascii_is_digit(text_byte(text, length)))
		length++;
	return length;
}

bool
text_token(struct text *rest, struct text *token)
{
	const struct text all = *rest;
	size_t start = 0;

	while (start < all.length && ascii_is_blank(text_byte(all, start)))
		start++;
	if (start == all.length)
		return false;
	size_t end = start;
	while (end < all.length && !ascii_is_blank(text_byte(all, end)))
		end++;
	*token = (struct text){ all.at + start, end - start };
	*rest = text_after(all, end);
	return true;
}

bool
text_line(struct text *rest, struct text *line)
{
	const struct text all = *rest;
	size_t end = 0;

	if (all.length == 0)
		return false;
	/* Eight bytes at a time, while none of them is a control character. */
	for (uint64_t eight; end + sizeof(eight) <= all.length; end += sizeof(eight)) {
		memcpy(&eight, all.at + end, sizeof(eight));
		if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)
			eight = __builtin_bswap64(eight);
		const uint64_t controls = (eight - EACH_BYTE * ' ') & ~eight & EACH_BYTE * 0x80;
		if (controls != 0) {
			end += (size_t)__builtin_ctzll(controls) / 8;
			break;
		}
	}
	while (end < all.length && all.at[end] != '\n' && all.at[end] != '\r')
		end++;
	*line = text_first(all, end);
	end += end < all.length && all.at[end] == '\r';
	end += end < all.length && all.at[end] == '\n';
	*rest = text_after(all, end);
	return true;
}

int32_t
text_rune(struct text *rest)
{
	int32_t rune = text_byte(*rest, 0);
	utf8proc_ssize_t size = 1;

	if (rune >= 0x80)
		size = utf8proc_iterate(
		    (const uint8_t *)rest->at, (utf8proc_ssize_t)rest->length, &rune);
	*rest = text_after(*rest, size > 0 ? (size_t)size : 1);
	return size > 0 ? rune : -1;
}

bool
rune_is_mark(uint32_t rune)
{
	const utf8proc_category_t kind = utf8proc_category((int32_t)rune);

	return kind == UTF8PROC_CATEGORY_MN || kind == UTF8PROC_CATEGORY_MC;
}

bool
rune_combines(uint32_t rune)
{
	const bool ends_hangul_syllable = rune >= 0x1160 && rune <= 0x11FF;

	return rune >= 0x80 && (ends_hangul_syllable || rune_is_mark(rune));
}

struct text
text_character(struct text *rest)
{
	const struct text start = *rest;

	text_rune(rest);
	for (struct text ahead = *rest; ahead.length > 0; *rest = ahead) {
		const int32_t rune = text_rune(&ahead);
		if (rune < 0 || !rune_combines((uint32_t)rune))
			break;
	}
	return text_first(start, start.length - rest->length);
}

size_t
text_count_runes(struct text text)
{
	size_t count = 0;

	for (; text.length > 0; count++)
		text_rune(&text);
	return count;
}

size_t
text_width(struct text text)
{
	size_t width = 0;

	while (text.length > 0)
		width += (size_t)utf8proc_charwidth(text_rune(&text));
	return width;
}

size_t
text_span_utf8(struct text text)
{
	if (text_is_ascii(text))
		return text.length;
	for (struct text rest = text; rest.length > 0;) {
		const size_t offset = text.length - rest.length;
		if (text_rune(&rest) < 0)
			return offset;
	}
	return text.length;
}

bool
text_is_ascii(struct text text)
{
	uint8_t seen = 0;

	for (size_t i = 0; i < text.length; i++)
		seen |= text_byte(text, i);
	return seen < 0x80;
}

bool
text_is_digits(struct text text)
{
	return text.length > 0 && text_span_digits(text) == text.length;
}

/* Not strtonum(3), which needs a NUL and accepts " 5" and "+5". */
bool
text_number(struct text text, uint64_t least, uint64_t most, uint64_t *number)
{
	uint64_t value = 0;

	if (!text_is_digits(text))
		return false;
	for (size_t i = 0; i < text.length; i++) {
		if (__builtin_mul_overflow(value, 10U, &value))
			return false;
		if (__builtin_add_overflow(value, text.at[i] - '0', &value))
			return false;
	}
	if (value < least || value > most)
		return false;
	*number = value;
	return true;
}

bool
text_seconds(struct text text, uint64_t *nanoseconds)
{
	struct text whole = TEXT("");
	uint64_t seconds = 0;

	if (text.length == 0)
		return false;
	text_split(&text, '.', &whole);
	if (whole.length > 0 && !text_number(whole, 0, 1000000000, &seconds))
		return false;
	if (text.at != NULL && !text_is_digits(text))
		return false;
	*nanoseconds = seconds * SECOND;
	for (uint64_t i = 0, unit = SECOND / 10; i < text.length; i++, unit /= 10)
		*nanoseconds += unit * (uint64_t)(text.at[i] - '0');
	return true;
}

bool
text_is_name(struct text text, const char *others, size_t most)
{
	for (size_t i = 0; i < text.length; i++) {
		const uint8_t c = text_byte(text, i);
		if (!ascii_is_letter(c) && !ascii_is_digit(c) &&
		    !text_has(text_of(others), (char)c))
			return false;
	}
	return text.length > 0 && text.length <= most;
}

bool
text_option(struct text token, struct text *key, struct text *value)
{
	const char *equals = token.length > 0 ? memchr(token.at, '=', token.length) : NULL;

	if (equals == NULL)
		return false;
	*key = text_first(token, (size_t)(equals - token.at));
	*value = text_after(token, key->length + 1);
	return text_is_name(*key, "_-", SIZE_MAX) && ascii_is_letter(text_byte(*key, 0));
}
