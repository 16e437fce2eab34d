#include "dict/load/details/spellings.h"

#include <stdlib.h>

#include "dict/load/details/texts_builder.h"

/* One that is not plain. */
struct odd_spelling {
	const char *word;
	struct text text;
};

struct speller {
	struct dict *dict;
	struct texts_builder texts;
	struct buffer of_word; /* texts */
};

static int
compare_odd(const void *a, const void *b)
{
	return strcmp(
	    ((const struct odd_spelling *)a)->word, ((const struct odd_spelling *)b)->word);
}

/* In the order of the list's words. Most lists have them nearly so already. */
static size_t
gather_odd(const struct wordlist *list, struct buffer *out)
{
	struct detail detail;

	for (size_t at = 0; word_store_next_detail(&list->store, &at, &detail);)
		if (detail.kind == DETAIL_SPELLING) {
			const struct odd_spelling odd = { detail.word, detail.text };
			buffer_add(out, (struct text){ (const char *)&odd, sizeof(odd) });
		}
	const size_t count = out->end / sizeof(struct odd_spelling);
	if (count > 0)
		qsort(out->bytes, count, sizeof(struct odd_spelling), compare_odd);
	return count;
}

static enum spelling_case
usual_case(const struct wordlist *list)
{
	size_t capital = 0;

	for (size_t i = 0; i < list->count; i++)
		capital += *word_store_cases(list->words[i]) == SPELT_CAPITAL;
	return capital > list->count / 2 ? SPELT_CAPITAL : SPELT_SMALL;
}

static void
note(struct speller *speller, struct text spelling)
{
	buffer_add(&speller->of_word, (struct text){ (const char *)&spelling, sizeof(spelling) });
}

/* Adds the plain spellings to those that were noted, and writes them all. */
static void
write_word(struct speller *speller, const char *folded, uint32_t node)
{
	char small[WORD_BYTES_MAX];
	struct word word;

	if (*word_store_cases(folded) & SPELT_SMALL) {
		word_read(&word, text_of(folded));
		note(speller, spelling_plain(speller->dict->folding, &word, SPELT_SMALL, small));
	}
	if (*word_store_cases(folded) & SPELT_CAPITAL)
		note(speller, text_of(folded));
	struct text *each = (void *)speller->of_word.bytes;
	const size_t count = speller->of_word.end / sizeof(*each);
	if (count > 1)
		qsort(each, count, sizeof(*each), text_compare_at);
	for (size_t i = 0; i < count; i++)
		if (i == 0 || !text_equal(each[i - 1], each[i])) {
			texts_write(&speller->texts, i > 0 ? TEXT(",") : TEXT(""));
			texts_write(&speller->texts, each[i]);
		}
	texts_give(&speller->texts, node, texts_end(&speller->texts));
	speller->of_word.end = 0;
}

bool
spellings_build(
    struct dict *dict, const struct wordlist *list, const uint32_t *nodes, struct error *error)
{
	struct speller speller = { .dict = dict };
	struct buffer gathered = { 0 };
	const size_t count = gather_odd(list, &gathered);
	const struct odd_spelling *odd = (const void *)gathered.bytes;
	size_t next = 0, words;

	dict->usual_case = usual_case(list);
	for (size_t i = 0; i < list->count; i++) {
		/* Those of blocked words are passed over. */
		for (int order;
		     next < count && (order = strcmp(odd[next].word, list->words[i])) <= 0; next++)
			if (order == 0)
				note(&speller, odd[next].text);
		if (speller.of_word.end > 0 ||
		    *word_store_cases(list->words[i]) != dict->usual_case)
			write_word(&speller, list->words[i], nodes[i]);
	}
	speller.texts.bytes.failed |= gathered.failed || speller.of_word.failed;
	buffer_free(&gathered);
	buffer_free(&speller.of_word);
	return texts_finish(&speller.texts, &dict->spellings, &words, error);
}
