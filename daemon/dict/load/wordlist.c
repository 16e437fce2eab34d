#include "dict/load/wordlist.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "dict/sort.h"
#include "proto/util/quote.h"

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
	return list->use == LIST_BLOCKED && text.length > 1 && text.at[text.length - 1] == '*';
}

static void
note_kept(struct wordlist *list, bool is_name)
{
	list->has_last = true;
	list->file.kept++;
	if (is_name)
		buffer_add(
		    &list->names, (struct text){ (const char *)&list->store.last, sizeof(size_t) });
}

/* Most entries of most lists need no decoding. */
static bool
add_a_to_z(struct wordlist *list, struct text text, bool is_name)
{
	const bool lower = text.length > 0 && ascii_is_lower(text_byte(text, 0));
	struct word_store *store = &list->store;
	char *out = word_store_reserve(store, WORD_LETTERS_MAX);
	uint8_t all = 0x20, any = 0; /* that bit makes a letter small */

	if (out == NULL || !fold_a_to_z(list->folding, text, out))
		return false;
	for (size_t i = 0; i < text.length; i++) {
		all &= text_byte(text, i);
		any |= text_byte(text, i) & 0x20;
	}
	word_store_commit(store, text.length,
	    all != 0       ? SPELT_SMALL
	        : any == 0 ? SPELT_CAPITAL
	                   : SPELT_OTHERWISE);
	if (all != any)
		word_store_add_detail(store, DETAIL_SPELLING, text);
	list->file.lower_case += lower;
	note_kept(list, !lower || is_name);
	return true;
}

static void
skip(struct wordlist *list, const struct list_entry *entry, enum fold_result result)
{
	list->skipped[result == FOLD_TOO_LONG ? SKIP_TOO_LONG : SKIP_NOT_LETTERS]++;
	list->file.garbled += text_span_until(entry->word, TEXT(" -'")) == entry->word.length;
	if (buffer_length(&list->first_skipped) == 0)
		buffer_printf(
		    &list->first_skipped, "%s, on line %zu", quote(entry->word).text, entry->line);
}

/* Of the last word. A spelling is one value in a reply, so a space in it becomes "_". */
static void
add_spelling(struct wordlist *list, const struct word *word, struct text text)
{
	struct word_store *store = &list->store;
	char bytes[SPELLING_BYTES_MAX];
	enum spelling_case spelt = spelling_case_of(list->folding, word, text);

	if (spelt == SPELT_OTHERWISE) {
		const struct text typed = text;
		text = fold_spelling(typed, bytes);
		spelt =
		    text_equal(text, typed) ? spelt : spelling_case_of(list->folding, word, text);
	}
	*word_store_cases(store->words.bytes + store->last) |= (uint8_t)spelt;
	if (spelt == SPELT_OTHERWISE)
		word_store_add_detail(store, DETAIL_SPELLING, text);
}

static void
store_word(struct wordlist *list, struct text text, bool is_name, bool star)
{
	char *out = word_store_reserve(&list->store, text.length + 1);

	if (out == NULL)
		return;
	*(char *)mempcpy(out, text.at, text.length) = '*';
	word_store_commit(&list->store, text.length + star, SPELT_OTHERWISE);
	note_kept(list, is_name);
}

static void
add_any(struct wordlist *list, const struct list_entry *entry, bool is_name)
{
	const struct text text = entry->word;
	const bool star = has_star(list, text);
	const utf8proc_category_t initial = case_of(text);
	const bool capitalised =
	    initial == UTF8PROC_CATEGORY_LU || initial == UTF8PROC_CATEGORY_LT || is_name;
	char bytes[SPELLING_BYTES_MAX];
	struct word word;
	const enum fold_result result =
	    fold_word(list->folding, text_first(text, text.length - star), &word);

	list->file.lower_case += initial == UTF8PROC_CATEGORY_LL;
	if (result != FOLD_OK) {
		skip(list, entry, result);
		return;
	}
	if (list->blocked_spellings != NULL &&
	    word_set_has(list->blocked_spellings, fold_compose(text, bytes))) {
		list->skipped[SKIP_BLOCKED]++;
		return;
	}
	list->file.foreign += !text_is_ascii(text);
	store_word(list,
	    list->is_exact ? fold_compose(text_first(text, text.length - star), bytes)
	                   : word_spell(&word, bytes),
	    capitalised, star);
	if (list->has_last && list->use == LIST_WORDS)
		add_spelling(list, &word, text);
}

/* Tanglet's lists follow a word with its spellings: "COTE cote côté". It fails for other notes. */
static bool
respell(struct wordlist *list, struct text notes)
{
	const char *folded = list->store.words.bytes + list->store.last;
	struct word word, other;
	struct text token;

	word_read(&word, text_of(folded));
	for (struct text rest = notes; text_token(&rest, &token);)
		if (fold_word(list->folding, token, &other) != FOLD_OK ||
		    !word_equal(&word, &other))
			return false;
	*word_store_cases(folded) = SPELT_OTHERWISE;
	while (text_token(&notes, &token))
		add_spelling(list, &word, token);
	return true;
}

static void
add_senses(struct wordlist *list, struct text definition)
{
	struct text sense;

	while (text_split(&definition, LIST_NEXT_SENSE, &sense))
		if (sense.length > 0)
			word_store_add_detail(&list->store, DETAIL_DEFINITION, sense);
}

void
wordlist_add(struct wordlist *list, const struct list_entry *entry, bool is_name)
{
	list->has_last = false;
	list->file.entries++;
	if (list->use == LIST_BLOCKED || list->blocked_spellings != NULL ||
	    !add_a_to_z(list, entry->word, is_name))
		add_any(list, entry, is_name);
	if (!list->has_last)
		return;
	if (entry->is_counted) {
		word_store_add_detail(&list->store, DETAIL_COUNT,
		    (struct text){ (const char *)&entry->commonness, sizeof(entry->commonness) });
		list->counted++;
	}
	if (entry->definition.length > 0 &&
	    (list->use != LIST_WORDS || !respell(list, entry->definition)))
		add_senses(list, entry->definition);
}

bool
wordlist_failed(const struct wordlist *list)
{
	return word_store_failed(&list->store) || list->names.failed;
}

size_t
wordlist_count_names(const struct wordlist *list)
{
	return buffer_length(&list->names) / sizeof(size_t);
}

static void
merge_repeats(struct wordlist *list)
{
	const char **words = list->words;
	size_t kept = 1;

	for (size_t i = 1; i < list->count; i++)
		if (strcmp(words[kept - 1], words[i]) != 0)
			words[kept++] = words[i];
		else
			*word_store_cases(words[kept - 1]) |= *word_store_cases(words[i]);
	list->repeats = list->count - kept;
	list->count = kept;
}

static bool
refuse_wordless(struct wordlist *list, struct error *error)
{
	if (list->file.entries == 0)
		return FAIL(error, ERROR_DICT, "the list is empty; put one word on each line");
	if (list->file.kept > 0)
		return FAIL(error, ERROR_DICT,
		    "every word has a capital, and is skipped as a name; try names=keep");
	if (list->skipped[SKIP_BLOCKED] > 0)
		return FAIL(error, ERROR_DICT, "every word is blocked; block fewer");
	return FAIL(error, ERROR_DICT,
	    "no entry is a word: the first is %s; put one word on each line, or add join=yes for phrases",
	    buffer_string(&list->first_skipped));
}

bool
wordlist_end_file(struct wordlist *list, bool skips_names, struct error *error)
{
	const size_t *names = (const void *)list->names.bytes;
	const size_t dropped = skips_names ? wordlist_count_names(list) : 0;

	if (list->file.kept == dropped)
		return refuse_wordless(list, error);
	for (size_t i = 0; i < dropped; i++)
		word_store_drop(&list->store, names[i]);
	list->skipped[SKIP_NAME] += dropped;
	list->file = (struct file_counts){ 0 };
	buffer_free(&list->names);
	buffer_free(&list->first_skipped);
	return true;
}

bool
wordlist_finish(struct wordlist *list, struct error *error)
{
	list->words = reallocarray(NULL, list->store.count + 1, sizeof(*list->words));
	if (list->words == NULL)
		return FAIL_NO_MEMORY(error);
	for (size_t at = 0; word_store_next_word(&list->store, &at, &list->words[list->count]);)
		list->count++;
	if (!sort_words(list->words, list->count))
		merge_repeats(list);
	return true;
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

void
wordlist_free(struct wordlist *list)
{
	free((void *)list->words);
	word_store_free(&list->store);
	buffer_free(&list->names);
	buffer_free(&list->first_skipped);
	buffer_free(&list->format);
}
