#include "dict/load/word_set.h"

#include <stdlib.h>

#include "dict/sort.h"

static void
add(struct sorted_strings *strings, struct text text)
{
	buffer_add(&strings->bytes, text);
	buffer_add_byte(&strings->bytes, '\0');
	strings->count++;
}

void
word_set_add(struct word_set *set, struct text word)
{
	add(&set->words, word);
}

void
word_set_add_prefix(struct word_set *set, struct text prefix)
{
	add(&set->prefixes, prefix);
}

static bool
sort(struct sorted_strings *strings)
{
	const char *at = strings->bytes.bytes;

	strings->each = reallocarray(NULL, strings->count + 1, sizeof(*strings->each));
	if (strings->each == NULL || strings->bytes.failed)
		return false;
	for (size_t i = 0; i < strings->count; i++, at += strlen(at) + 1)
		strings->each[i] = at;
	sort_words(strings->each, strings->count);
	return true;
}

bool
word_set_finish(struct word_set *set)
{
	struct sorted_strings *prefixes = &set->prefixes;
	size_t kept = 0;

	if (!sort(&set->words) || !sort(prefixes))
		return false;
	/* Once none begins with another, a word's prefix can only be the last one before it. */
	for (size_t i = 0; i < prefixes->count; i++)
		if (kept == 0 ||
		    strncmp(prefixes->each[i], prefixes->each[kept - 1],
		        strlen(prefixes->each[kept - 1])) != 0)
			prefixes->each[kept++] = prefixes->each[i];
	prefixes->count = kept;
	return true;
}

/* The last that does not sort after the word; else the first. There must be one. */
static struct text
nearest(const struct sorted_strings *strings, struct text word)
{
	const char **at = strings->each;

	for (size_t count = strings->count; count > 1; count -= count / 2)
		at += text_compare(text_of(at[count / 2]), word) <= 0 ? count / 2 : 0;
	return text_of(*at);
}

bool
word_set_has(const struct word_set *set, struct text word)
{
	return (set->words.count > 0 && text_equal(word, nearest(&set->words, word))) ||
	    (set->prefixes.count > 0 && text_skip(&word, nearest(&set->prefixes, word)));
}

void
word_set_free(struct word_set *set)
{
	buffer_free(&set->words.bytes);
	buffer_free(&set->prefixes.bytes);
	free((void *)set->words.each);
	free((void *)set->prefixes.each);
}
