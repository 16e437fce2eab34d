#include "dict/load/word_store.h"

/* In place of a word's plain spellings. */
enum { DROPPED = UINT8_MAX };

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

void
word_store_drop(struct word_store *store, size_t start)
{
	*word_store_cases(store->words.bytes + start) = DROPPED;
}

bool
word_store_next_word(const struct word_store *store, size_t *at, const char **word)
{
	while (*at < store->words.end) {
		*word = store->words.bytes + *at + 1;
		*at += strlen(*word) + 2;
		if (*word_store_cases(*word) != DROPPED)
			return true;
	}
	return false;
}

bool
word_store_next_detail(const struct word_store *store, size_t *at, struct detail *detail)
{
	struct record record;

	while (*at < store->details.end) {
		memcpy(&record, store->details.bytes + *at, sizeof(record));
		*detail = (struct detail){ store->words.bytes + record.word, record.kind,
			{ store->details.bytes + *at + sizeof(record), record.length } };
		*at += sizeof(record) + record.length;
		if (*word_store_cases(detail->word) != DROPPED)
			return true;
	}
	return false;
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
