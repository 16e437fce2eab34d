#include "dict/load/word_store.h"

/* It is followed by the detail's text. */
struct record {
	size_t word;
	uint32_t length;
	enum detail_kind kind;
};

void
word_store_add_detail(struct word_store *store, enum detail_kind kind, struct text text)
{
	const struct record record = { store->last, (uint32_t)text.length, kind };

	buffer_add(&store->details, (struct text){ (const char *)&record, sizeof(record) });
	buffer_add(&store->details, text);
}

bool
word_store_next_word(const struct word_store *store, size_t *at, const char **word)
{
	if (*at == store->words.end)
		return false;
	*word = store->words.bytes + *at + 1;
	*at += strlen(*word) + 2;
	return true;
}

bool
word_store_next_detail(const struct word_store *store, size_t *at, struct detail *detail)
{
	struct record record;

	if (*at == store->details.end)
		return false;
	memcpy(&record, store->details.bytes + *at, sizeof(record));
	*detail = (struct detail){ store->words.bytes + record.word, record.kind,
		{ store->details.bytes + *at + sizeof(record), record.length } };
	*at += sizeof(record) + record.length;
	return true;
}

bool
word_store_failed(const struct word_store *store)
{
	return store->words.failed || store->details.failed;
}

void
word_store_free(struct word_store *store)
{
	buffer_free(&store->words);
	buffer_free(&store->details);
}
