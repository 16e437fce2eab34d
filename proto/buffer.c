/* The parts of a buffer that are too long or too rare to be inline. */
#include "proto/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

enum { CAPACITY_LEAST = 256 };

static void
move_to_front(struct buffer *buffer)
{
	if (buffer->start == 0)
		return;
	memmove(buffer->bytes, buffer->bytes + buffer->start, buffer_length(buffer));
	buffer->end -= buffer->start;
	buffer->start = 0;
}

static bool
resize(struct buffer *buffer, size_t capacity)
{
	char *bytes = realloc(buffer->bytes, capacity);

	if (bytes == NULL)
		return false;
	buffer->bytes = bytes;
	buffer->capacity = capacity;
	return true;
}

bool
buffer_grow(struct buffer *buffer, size_t room)
{
	/*
	 * Moving the bytes to the front may make room. But unless it frees as many bytes as it
	 * moves, the buffer must grow too, or a nearly full one would be moved at every append.
	 */
	const bool frees_enough = buffer->start >= buffer_length(buffer);

	move_to_front(buffer);
	if (frees_enough && room < buffer->capacity - buffer->end)
		return true;
	const size_t needed = buffer->end + room + 1;
	const size_t ample = buffer->end + buffer->end / 2 + CAPACITY_LEAST;
	bool grew = false;
	if (room < SIZE_MAX / 4) /* else the sums above may have overflowed */
		grew = resize(buffer, needed > ample ? needed : ample);
	buffer->failed |= !grew;
	return grew;
}

void
buffer_shrink(struct buffer *buffer)
{
	if (buffer_length(buffer) == 0) {
		buffer_free(buffer);
	} else if (buffer->capacity > 2 * buffer_length(buffer) + CAPACITY_LEAST) {
		move_to_front(buffer);
		resize(buffer, buffer->end + 1);
	}
}

void
buffer_free(struct buffer *buffer)
{
	free(buffer->bytes);
	*buffer = (struct buffer){ 0 };
}

const char *
buffer_string(struct buffer *buffer)
{
	char *end = buffer_reserve(buffer, 0);

	if (end == NULL)
		return "";
	*end = '\0';
	return buffer->bytes + buffer->start;
}

void
buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
{
	va_list again;

	va_copy(again, arguments);
	const int length = vsnprintf(NULL, 0, format, arguments);
	char *out = buffer_reserve(buffer, (size_t)length);
	if (out != NULL)
		buffer_commit(buffer, out + vsnprintf(out, (size_t)length + 1, format, again));
	va_end(again);
}

void
buffer_printf(struct buffer *buffer, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	buffer_vprintf(buffer, format, arguments);
	va_end(arguments);
}

void
buffer_add_rune(struct buffer *buffer, uint32_t rune)
{
	char *out = buffer_reserve(buffer, 4);

	if (out != NULL)
		buffer_commit(buffer, out + utf8proc_encode_char((int32_t)rune, (uint8_t *)out));
}

void
buffer_add_choices(struct buffer *buffer, const char *const *keywords, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		if (i > 0)
			buffer_add_string(buffer, i + 1 < count ? ", " : " or ");
		buffer_add_string(buffer, keywords[i]);
	}
}

char *
number_write_long(char *out, uint64_t number)
{
	char *end = out + 1;

	for (uint64_t rest = number; rest >= 10; rest /= 10)
		end++;
	for (char *digit = end; digit > out; number /= 10)
		*--digit = (char)('0' + number % 10);
	return end;
}
