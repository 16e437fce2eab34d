#include "dict/details/word_texts.h"

#include "proto/util/quote.h"

static const char *
bytes_of(const struct text_block *block)
{
	return (const char *)&block->index[block->count];
}

static bool
is_safe(struct text bytes, const char *forbidden)
{
	struct text text, line;

	while (bytes.length > 0 && text_split(&bytes, '\0', &text)) {
		if (strpbrk(text.at, forbidden) != NULL)
			return false;
		while (text_split(&text, '\n', &line))
			if (line.length == 0 || quote_first_unsafe(line) < line.length)
				return false;
	}
	return true;
}

bool
word_texts_check(const struct word_texts *texts, const char *forbidden)
{
	const struct text_block *block = texts->block;

	if (block == NULL)
		return true;
	if (texts->bytes <= sizeof(*block) ||
	    texts->bytes <= sizeof(*block) + block->count * sizeof(struct word_text))
		return false;
	const struct text all = { bytes_of(block),
		(size_t)((const char *)block + texts->bytes - bytes_of(block)) };
	for (uint32_t i = 0; i < block->count; i++) {
		const uint32_t offset = block->index[i].offset;
		if (offset >= all.length || (offset > 0 && all.at[offset - 1] != '\0'))
			return false;
	}
	return all.at[all.length - 1] == '\0' && is_safe(all, forbidden);
}

struct text_cursor
word_texts_of(const struct word_texts *texts, uint32_t node)
{
	const struct text_block *block = texts->block;

	if (block == NULL || block->count == 0)
		return (struct text_cursor){ .next = NULL };
	const struct word_text *at = block->index;
	for (uint32_t count = block->count; count > 1; count -= count / 2)
		at += at[count / 2 - 1].node < node ? count / 2 : 0;
	return (struct text_cursor){ at, block->index + block->count, bytes_of(block), node };
}

bool
word_texts_next(struct text_cursor *cursor, struct text *text)
{
	if (cursor->next == cursor->end || cursor->next->node != cursor->node)
		return false;
	*text = text_of(cursor->bytes + cursor->next++->offset);
	return true;
}
