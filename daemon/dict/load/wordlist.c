#include "dict/load/wordlist.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "dict/sort.h"
#include "proto/files/decode.h"

enum { SPELLING_LIST_LEAST = 10000 };

static utf8proc_category_t
case_of(struct text entry)
{
	const int32_t first = text_rune(&entry);

	if (first >= 0 && first < 0x80 && ascii_is_lower((uint32_t)first))
		return UTF8PROC_CATEGORY_LL;
	return utf8proc_category(first);
}

static void
store(struct wordlist *list, const struct word *word, bool capitalised)
{
	struct buffer *store = capitalised ? &list->capitalised : &list->common;
	char *out = buffer_reserve(store, 4 * word->length + 1);

	if (out == NULL)
		return;
	out = letters_write(out, word->letters, word->length);
	*out++ = '\0';
	buffer_commit(store, out);
	list->capitalised_count += capitalised;
	list->common_count += !capitalised;
}

/* Most entries of most lists need no trimming and no decoding. */
static bool
add_a_to_z(struct wordlist *list, struct text entry)
{
	const bool lower = entry.length > 0 && ascii_is_lower(text_byte(entry, 0));
	struct buffer *store = lower ? &list->common : &list->capitalised;
	char *out = buffer_reserve(store, WORD_LETTERS_MAX + 1);

	if (out == NULL || !fold_a_to_z(list->folding, entry, out))
		return false;
	out[entry.length] = '\0';
	buffer_commit(store, out + entry.length + 1);
	list->entries++;
	list->lower_case += lower;
	list->common_count += lower;
	list->capitalised_count += !lower;
	return true;
}

void
wordlist_add(struct wordlist *list, struct text entry)
{
	struct word word;

	if (add_a_to_z(list, entry))
		return;
	entry = decode_trim(entry);
	if (entry.length == 0)
		return;
	const utf8proc_category_t initial = case_of(entry);
	const enum fold_result result = fold_word(list->folding, entry, &word);
	list->entries++;
	list->lower_case += initial == UTF8PROC_CATEGORY_LL;
	if (result != FOLD_OK) {
		list->skipped[result == FOLD_TOO_LONG ? SKIP_TOO_LONG : SKIP_NOT_LETTERS]++;
		return;
	}
	list->foreign += !text_is_ascii(entry);
	store(list, &word, initial == UTF8PROC_CATEGORY_LU || initial == UTF8PROC_CATEGORY_LT);
}

static bool
skips_names(const struct wordlist *list, enum names names)
{
	if (names != NAMES_BY_LIST)
		return names == NAMES_SKIP;
	return list->entries >= SPELLING_LIST_LEAST && list->lower_case > list->entries / 2 &&
	    !list->folding.language->german;
}

static void
index_words(struct wordlist *list, const struct buffer *store)
{
	for (size_t at = 0; at < store->end; at += strlen(store->bytes + at) + 1)
		list->words[list->count++] = store->bytes + at;
}

static bool
refuse_wordless(const struct wordlist *list, struct error *error)
{
	struct buffer account = { 0 };

	if (list->entries == 0)
		return FAIL(error, ERROR_DICT, "the list is empty; put one word on each line");
	wordlist_describe(list, &account);
	error_format(error, ERROR_DICT, "no entry is a word (%s); %s", buffer_string(&account),
	    list->skipped[SKIP_NAME] > 0 ? "try names=keep" : "put one word on each line");
	buffer_free(&account);
	return false;
}

bool
wordlist_finish(struct wordlist *list, enum names names, struct error *error)
{
	const size_t most = list->common_count + list->capitalised_count;

	list->words = reallocarray(NULL, most + 1, sizeof(*list->words));
	if (list->words == NULL || list->common.failed || list->capitalised.failed)
		return FAIL_NO_MEMORY(error);
	index_words(list, &list->common);
	if (skips_names(list, names))
		list->skipped[SKIP_NAME] = list->capitalised_count;
	else
		index_words(list, &list->capitalised);
	const size_t listed = list->count;
	list->count = sort_words(list->words, listed);
	list->repeats = listed - list->count;
	return list->count > 0 || refuse_wordless(list, error);
}

void
wordlist_free(struct wordlist *list)
{
	free((void *)list->words);
	buffer_free(&list->common);
	buffer_free(&list->capitalised);
	buffer_free(&list->format);
}

void
wordlist_subtract(struct wordlist *list, const struct wordlist *blocked)
{
	size_t kept = 0, next = 0;

	for (size_t i = 0; i < list->count; i++) {
		while (next < blocked->count && strcmp(blocked->words[next], list->words[i]) < 0)
			next++;
		if (next == blocked->count || strcmp(blocked->words[next], list->words[i]) != 0)
			list->words[kept++] = list->words[i];
	}
	list->skipped[SKIP_BLOCKED] += list->count - kept;
	list->count = kept;
}

size_t
wordlist_skipped(const struct wordlist *list)
{
	size_t total = 0;

	for (size_t reason = 0; reason < SKIP_REASONS; reason++)
		total += list->skipped[reason];
	return total;
}

void
wordlist_describe(const struct wordlist *list, struct buffer *out)
{
	static const char *const reasons[SKIP_REASONS] = {
		[SKIP_NOT_LETTERS] = "not all letters",
		[SKIP_TOO_LONG] = "too long",
		[SKIP_NAME] = "proper names",
		[SKIP_BLOCKED] = "blocked",
	};
	const char *separator = ": ";

	buffer_add(out, buffer_text(&list->format));
	buffer_printf(out, "; %zu words kept", list->count);
	if (list->repeats > 0)
		buffer_printf(out, ", %zu repeats merged", list->repeats);
	buffer_printf(out, "; %zu skipped", wordlist_skipped(list));
	for (size_t reason = 0; reason < SKIP_REASONS; reason++)
		if (list->skipped[reason] > 0) {
			buffer_printf(
			    out, "%s%zu %s", separator, list->skipped[reason], reasons[reason]);
			separator = ", ";
		}
}
