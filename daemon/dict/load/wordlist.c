#include "dict/load/wordlist.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "dict/sort.h"
#include "proto/files/decode.h"
#include "proto/util/quote.h"

enum { SPELLING_LIST_LEAST = 10000, EXAMPLES_MAX = 3 };

void
examples_add(struct examples *examples, const struct entry *entry)
{
	if (examples->count++ >= EXAMPLES_MAX)
		return;
	buffer_add_string(&examples->text, examples->count > 1 ? ", " : "");
	if (entry->line > 0)
		buffer_printf(&examples->text, "line %zu ", entry->line);
	buffer_add_string(&examples->text, quote(entry->text).text);
}

static utf8proc_category_t
case_of(struct text entry)
{
	const int32_t first = text_rune(&entry);

	if (first >= 0 && first < 0x80 && ascii_is_lower((uint32_t)first))
		return UTF8PROC_CATEGORY_LL;
	return utf8proc_category(first);
}

static bool
has_star(const struct wordlist *list, struct text text)
{
	return list->role != ROLE_WORDS && text.length > 1 && text.at[text.length - 1] == '*';
}

bool
wordlist_is_word(const struct wordlist *list, struct text text)
{
	struct folding folding = list->folding;
	struct word word;

	folding.join = false;
	text = decode_trim(text);
	text.length -= has_star(list, text);
	return fold_word(folding, text, &word) == FOLD_OK;
}

static void
add_string(struct buffer *store, struct text text)
{
	buffer_add(store, text);
	buffer_add_byte(store, '\0');
}

static void
note_stored(struct wordlist *list, const struct entry *entry, bool capitalised)
{
	list->capitalised_count += capitalised;
	list->common_count += !capitalised;
	if (capitalised && entry->count.length > 0) {
		add_string(&list->counted_names, decode_trim(entry->text));
		add_string(&list->counted_names, entry->count);
	}
}

/* Most entries of most lists need no trimming and no decoding. */
static bool
add_a_to_z(struct wordlist *list, const struct entry *entry)
{
	const struct text text = entry->text;
	const bool lower = text.length > 0 && ascii_is_lower(text_byte(text, 0));
	const bool capitalised = !lower || entry->is_name;
	struct buffer *store = capitalised ? &list->capitalised : &list->common;
	char *out = buffer_reserve(store, WORD_LETTERS_MAX + 1);

	if (out == NULL || !fold_a_to_z(list->folding, text, out))
		return false;
	out[text.length] = '\0';
	buffer_commit(store, out + text.length + 1);
	list->entries++;
	list->lower_case += lower;
	note_stored(list, entry, capitalised);
	return true;
}

static void
skip(struct wordlist *list, const struct entry *entry, enum fold_result result)
{
	list->skipped[result == FOLD_TOO_LONG ? SKIP_TOO_LONG : SKIP_NOT_LETTERS]++;
	examples_add(&list->not_words, entry);
}

void
wordlist_skip(struct wordlist *list, const struct entry *entry)
{
	list->entries++;
	skip(list, entry, FOLD_NOT_LETTERS);
}

static void
add_any(struct wordlist *list, const struct entry *entry, struct text text)
{
	const bool star = has_star(list, text);
	const utf8proc_category_t initial = case_of(text);
	const bool capitalised =
	    initial == UTF8PROC_CATEGORY_LU || initial == UTF8PROC_CATEGORY_LT || entry->is_name;
	struct buffer *store = capitalised ? &list->capitalised : &list->common;
	char bytes[SPELLING_BYTES_MAX];
	struct word word;
	const enum fold_result result =
	    fold_word(list->folding, text_first(text, text.length - star), &word);

	list->entries++;
	list->lower_case += initial == UTF8PROC_CATEGORY_LL;
	if (result != FOLD_OK) {
		skip(list, entry, result);
		return;
	}
	if (list->blocked_spellings != NULL &&
	    word_set_has(list->blocked_spellings, fold_compose(text, bytes))) {
		list->skipped[SKIP_BLOCKED]++;
		return;
	}
	list->foreign += !text_is_ascii(text);
	buffer_add(store,
	    list->role == ROLE_BLOCK_EXACT
	        ? fold_compose(text_first(text, text.length - star), bytes)
	        : word_spell(&word, bytes));
	add_string(store, star ? TEXT("*") : TEXT(""));
	note_stored(list, entry, capitalised);
}

void
wordlist_add(struct wordlist *list, const struct entry *entry)
{
	if (list->role == ROLE_WORDS && list->blocked_spellings == NULL && add_a_to_z(list, entry))
		return;
	const struct text text = decode_trim(entry->text);
	if (text.length > 0)
		add_any(list, entry, text);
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

bool
wordlist_finish(struct wordlist *list, enum names names, struct error *error)
{
	const size_t most = list->common_count + list->capitalised_count;

	list->words = reallocarray(NULL, most + 1, sizeof(*list->words));
	if (list->words == NULL || list->common.failed || list->capitalised.failed ||
	    list->counted_names.failed)
		return FAIL_NO_MEMORY(error);
	index_words(list, &list->common);
	if (skips_names(list, names))
		list->skipped[SKIP_NAME] = list->capitalised_count;
	else
		index_words(list, &list->capitalised);
	const size_t listed = list->count;
	list->count = sort_words(list->words, listed);
	list->repeats = listed - list->count;
	return true;
}

static int
compare_to_word(const void *text, const void *word)
{
	return text_compare(*(const struct text *)text, text_of(*(const char *const *)word));
}

bool
wordlist_has(const struct wordlist *list, struct text entry)
{
	char bytes[WORD_BYTES_MAX];
	struct word word;

	if (fold_word(list->folding, entry, &word) != FOLD_OK)
		return false;
	const struct text folded = word_spell(&word, bytes);
	return bsearch(&folded, (const void *)list->words, list->count, sizeof(*list->words),
	           compare_to_word) != NULL;
}

void
wordlist_subtract(struct wordlist *list, const struct word_set *blocked)
{
	size_t kept = 0;

	for (size_t i = 0; i < list->count; i++)
		if (!word_set_has(blocked, text_of(list->words[i])))
			list->words[kept++] = list->words[i];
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

static void
free_entries(struct wordlist *list)
{
	free((void *)list->words);
	buffer_free(&list->common);
	buffer_free(&list->capitalised);
	buffer_free(&list->counted_names);
	buffer_free(&list->not_words.text);
}

void
wordlist_clear(struct wordlist *list)
{
	free_entries(list);
	*list = (struct wordlist){ list->folding, list->role, list->blocked_spellings,
		.format = list->format, .warnings = list->warnings };
}

void
wordlist_free(struct wordlist *list)
{
	free_entries(list);
	buffer_free(&list->format);
	buffer_free(&list->warnings);
}
