#include "dict/load/details/texts_builder.h"

#include <stdlib.h>
#include <utf8proc.h>

/* A word's text is compared with so many before it, to see whether it is a repeat. */
enum { COMPARED_MAX = 32 };

struct owner {
	struct word_text text;
	uint32_t order;
};

static bool
is_spacing(int32_t rune)
{
	if (rune < 0xA0)
		return rune <= ' ' || rune >= 0x7F;
	const utf8proc_category_t kind = utf8proc_category(rune);
	return kind == UTF8PROC_CATEGORY_ZS || kind == UTF8PROC_CATEGORY_ZL ||
	    kind == UTF8PROC_CATEGORY_ZP;
}

/* They would turn the rest of a line around on the screen. */
static bool
sets_direction(int32_t rune)
{
	return (rune >= 0x202A && rune <= 0x202E) || (rune >= 0x2066 && rune <= 0x2069);
}

/* A line's end, for none. */
static char
last_byte(const struct texts_builder *builder)
{
	const struct buffer *bytes = &builder->bytes;

	return (char)(bytes->end > builder->start ? bytes->bytes[bytes->end - 1] : '\n');
}

static void
drop_last(struct texts_builder *builder, char byte)
{
	builder->bytes.end -= builder->bytes.end > builder->start && last_byte(builder) == byte;
}

static size_t
span_plain(struct text text)
{
	size_t at = 0;

	while (at < text.length && text_byte(text, at) > ' ' && text_byte(text, at) < 0x7F)
		at++;
	return at;
}

void
texts_write(struct texts_builder *builder, struct text text)
{
	while (text.length > 0) {
		const struct text plain = text_first(text, span_plain(text));
		buffer_add(&builder->bytes, plain);
		text = text_after(text, plain.length);
		if (text.length == 0)
			return;
		const struct text before = text;
		const int32_t rune = text_rune(&text);
		if (!is_spacing(rune) && !sets_direction(rune))
			buffer_add(
			    &builder->bytes, text_first(before, before.length - text.length));
		else if (is_spacing(rune) && last_byte(builder) != ' ' &&
		    last_byte(builder) != '\n')
			buffer_add_byte(&builder->bytes, ' ');
	}
}

void
texts_end_line(struct texts_builder *builder)
{
	drop_last(builder, ' ');
	if (last_byte(builder) != '\n')
		buffer_add_byte(&builder->bytes, '\n');
}

size_t
texts_end(struct texts_builder *builder)
{
	const size_t start = builder->start;

	texts_end_line(builder);
	drop_last(builder, '\n');
	if (builder->bytes.end == start)
		return NO_TEXT;
	buffer_add_byte(&builder->bytes, '\0');
	builder->start = builder->bytes.end;
	return start;
}

void
texts_give(struct texts_builder *builder, uint32_t node, size_t offset)
{
	const struct owner owner = { { node, (uint32_t)offset },
		(uint32_t)(builder->owners.end / sizeof(owner)) };

	if (offset != NO_TEXT)
		buffer_add(&builder->owners, (struct text){ (const char *)&owner, sizeof(owner) });
}

static int
compare_owners(const void *a, const void *b)
{
	const struct owner *first = a, *second = b;

	if (first->text.node != second->text.node)
		return first->text.node < second->text.node ? -1 : 1;
	return first->order < second->order ? -1 : 1;
}

static bool
is_repeat(const struct text_block *block, struct word_text text, const char *bytes)
{
	for (uint32_t i = block->count;
	     i-- > 0 && block->count - i <= COMPARED_MAX && block->index[i].node == text.node;)
		if (strcmp(bytes + block->index[i].offset, bytes + text.offset) == 0)
			return true;
	return false;
}

static bool
fill(struct texts_builder *builder, struct word_texts *texts, size_t *words)
{
	struct owner *owners = (void *)builder->owners.bytes;
	const size_t count = builder->owners.end / sizeof(*owners);
	struct text_block *block =
	    malloc(sizeof(*block) + count * sizeof(struct word_text) + builder->bytes.end);

	if (block == NULL)
		return false;
	qsort(owners, count, sizeof(*owners), compare_owners);
	block->count = 0;
	for (size_t i = 0; i < count; i++) {
		*words += i == 0 || owners[i].text.node != owners[i - 1].text.node;
		if (!is_repeat(block, owners[i].text, builder->bytes.bytes))
			block->index[block->count++] = owners[i].text;
	}
	const char *end =
	    mempcpy(&block->index[block->count], builder->bytes.bytes, builder->bytes.end);
	*texts = (struct word_texts){ block, (size_t)(end - (const char *)block) };
	return true;
}

bool
texts_finish(
    struct texts_builder *builder, struct word_texts *texts, size_t *words, struct error *error)
{
	bool ok = builder->bytes.end < INT32_MAX ||
	    FAIL(error, ERROR_DICT, "its texts pass 2 GiB; use fewer");

	*words = 0;
	ok = ok &&
	    ((!builder->bytes.failed && !builder->owners.failed &&
	         (builder->owners.end == 0 || fill(builder, texts, words))) ||
	        FAIL_NO_MEMORY(error));
	buffer_free(&builder->bytes);
	buffer_free(&builder->owners);
	return ok;
}
