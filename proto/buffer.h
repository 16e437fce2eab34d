/*
 * A queue of bytes that grows at the back and is consumed at the front. A failed allocation is
 * remembered in `failed`, so a writer appends freely and checks once.
 */
#ifndef PROTO_BUFFER_H
#define PROTO_BUFFER_H

#include <stdarg.h>

#include "proto/text.h"

struct buffer {
	char *bytes;
	size_t start, end, capacity;
	bool failed;
};

enum { NUMBER_BYTES_MAX = 20 };

/* The slow half of buffer_reserve(). */
bool buffer_grow(struct buffer *buffer, size_t room);

void buffer_free(struct buffer *buffer);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
void buffer_add_rune(struct buffer *buffer, uint32_t rune);

/* Appends the keywords as "a, b or c". */
void buffer_add_choices(struct buffer *buffer, const char *const *keywords, size_t count);

/* Gives back the memory beyond what the contents need. */
void buffer_shrink(struct buffer *buffer);

/* The contents as a C string, valid until the next change; "" if memory ran out. */
const char *buffer_string(struct buffer *buffer);

/* The slow half of number_write(). */
char *number_write_long(char *out, uint64_t number);

/* Writes a number in decimal, and returns the end of it. It may overwrite the byte there. */
static inline char *
number_write(char *out, uint64_t number)
{
	static const char digits[] = "0 1 2 3 4 5 6 7 8 9 10111213141516171819"
	                             "2021222324252627282930313233343536373839"
	                             "4041424344454647484950515253545556575859"
	                             "6061626364656667686970717273747576777879"
	                             "8081828384858687888990919293949596979899";

	if (number >= 100)
		return number_write_long(out, number);
	memcpy(out, &digits[2 * number], 2);
	return out + 1 + (number >= 10);
}

static inline size_t
buffer_length(const struct buffer *buffer)
{
	return buffer->end - buffer->start;
}

static inline struct text
buffer_text(const struct buffer *buffer)
{
	if (buffer->bytes == NULL)
		return TEXT("");
	return (struct text){ buffer->bytes + buffer->start, buffer_length(buffer) };
}

/* Room for that many more bytes, or NULL. Follow it with buffer_commit(). */
ALWAYS_INLINE char *
buffer_reserve(struct buffer *buffer, size_t room)
{
	if (room >= buffer->capacity - buffer->end && !buffer_grow(buffer, room))
		return NULL;
	return buffer->bytes + buffer->end;
}

static inline void
buffer_commit(struct buffer *buffer, const char *end)
{
	buffer->end = (size_t)(end - buffer->bytes);
}

/* Inline, so that a text of known length needs no call to copy it. */
ALWAYS_INLINE void
buffer_add(struct buffer *buffer, struct text text)
{
	char *out = buffer_reserve(buffer, text.length);

	if (out != NULL && text.length > 0)
		buffer_commit(buffer, (char *)memcpy(out, text.at, text.length) + text.length);
}

static inline void
buffer_add_string(struct buffer *buffer, const char *string)
{
	buffer_add(buffer, text_of(string));
}

static inline void
buffer_add_byte(struct buffer *buffer, char byte)
{
	buffer_add(buffer, (struct text){ &byte, 1 });
}

static inline void
buffer_add_number(struct buffer *buffer, uint64_t number)
{
	char *out = buffer_reserve(buffer, NUMBER_BYTES_MAX);

	if (out != NULL)
		buffer_commit(buffer, number_write(out, number));
}

/* Drops bytes from the front. They stay readable until the next append. */
static inline void
buffer_consume(struct buffer *buffer, size_t count)
{
	buffer->start += count;
	if (buffer->start == buffer->end)
		buffer->start = buffer->end = 0;
}

/* Keeps the first bytes only, and forgets any failure among the rest. */
static inline void
buffer_truncate(struct buffer *buffer, size_t length)
{
	buffer->end = buffer->start + length;
	buffer->failed = false;
}

#endif
