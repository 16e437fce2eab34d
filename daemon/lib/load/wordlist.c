#include "load/wordlist.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "base/sort.h"
#include "proto/error.h"
#include "proto/system.h"

/* ---- Sets of words ---- */

static void
strings_add(struct sorted_strings *strings, struct text text)
{
	buffer_add(&strings->bytes, text);
	buffer_add_byte(&strings->bytes, '\0');
	strings->count++;
}

void
word_set_add(struct word_set *set, struct text word)
{
	strings_add(&set->words, word);
}

void
word_set_add_prefix(struct word_set *set, struct text prefix)
{
	strings_add(&set->prefixes, prefix);
}

static bool
strings_sort(struct sorted_strings *strings)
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

	if (!strings_sort(&set->words))
		return false;
	if (!strings_sort(prefixes))
		return false;
	/*
	 * Drop each prefix that begins with another. Then the only one that can match a word is the
	 * last that sorts before it.
	 */
	for (size_t i = 0; i < prefixes->count; i++)
		if (kept == 0 ||
		    strncmp(prefixes->each[i], prefixes->each[kept - 1],
		        strlen(prefixes->each[kept - 1])) != 0)
			prefixes->each[kept++] = prefixes->each[i];
	prefixes->count = kept;
	return true;
}

/* The last string that does not sort after the word; or else the first. There must be one. */
static struct text
strings_nearest(const struct sorted_strings *strings, struct text word)
{
	const char **at = strings->each;

	for (size_t count = strings->count; count > 1; count -= count / 2)
		at += text_compare(text_of(at[count / 2]), word) <= 0 ? count / 2 : 0;
	return text_of(*at);
}

bool
word_set_has(const struct word_set *set, struct text word)
{
	if (set->words.count > 0 && text_equal(word, strings_nearest(&set->words, word)))
		return true;
	if (set->prefixes.count == 0)
		return false;
	return text_skip(&word, strings_nearest(&set->prefixes, word));
}

void
word_set_free(struct word_set *set)
{
	buffer_free(&set->words.bytes);
	buffer_free(&set->prefixes.bytes);
	free((void *)set->words.each);
	free((void *)set->prefixes.each);
}

/* ---- The store ---- */

/* It stands in the byte before a word that has been dropped. */
enum { DROPPED = UINT8_MAX };

/* A detail as it is stored. Its text follows it. */
struct record {
	size_t word; /* where the word begins */
	uint32_t length;
	enum detail_kind kind;
};

/* Room for a word of so many bytes, or NULL. Follow it with word_store_commit(). */
static inline char *
word_store_reserve(struct word_store *store, size_t bytes)
{
	char *room = buffer_reserve(&store->words, bytes + 2);

	return room != NULL ? room + 1 : NULL;
}

static inline void
word_store_commit(struct word_store *store, size_t bytes, enum spelling_case spelt)
{
	char *room = store->words.bytes + store->words.end;

	room[0] = (char)spelt;
	room[1 + bytes] = '\0';
	store->last = store->words.end + 1;
	store->count++;
	buffer_commit(&store->words, room + bytes + 2);
}

/* Adds a detail to the last word. */
static void
word_store_add_detail(struct word_store *store, enum detail_kind kind, struct text text)
{
	const struct record record = { store->last, (uint32_t)text.length, kind };

	buffer_add(&store->details, (struct text){ (const char *)&record, sizeof(record) });
	buffer_add(&store->details, text);
}

/* Drops the word that begins there, with its details. */
static void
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

/* ---- Adding an entry ---- */

static utf8proc_category_t
case_of_initial(struct text entry)
{
	const int32_t first = text_rune(&entry);

	if (first >= 0 && first < 0x80 && ascii_is_lower((uint32_t)first))
		return UTF8PROC_CATEGORY_LL;
	return utf8proc_category(first);
}

/* Whether it is a prefix in a block list, such as "abc*". */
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

/* The fast way, for an entry of A to Z, as most are. It returns false for any other entry. */
static bool
add_a_to_z(struct wordlist *list, struct text text, bool is_name)
{
	const bool lower = text.length > 0 && ascii_is_lower(text_byte(text, 0));
	struct word_store *store = &list->store;
	char *out = word_store_reserve(store, WORD_LETTERS_MAX);
	uint8_t all = 0x20, any = 0; /* that bit makes a letter small */

	if (out == NULL)
		return false;
	if (!fold_a_to_z(list->folding, text, out))
		return false;
	for (size_t i = 0; i < text.length; i++) {
		all &= text_byte(text, i);
		any |= text_byte(text, i) & 0x20;
	}
	if (all == any) {
		word_store_commit(store, text.length, lower ? SPELT_SMALL : SPELT_CAPITAL);
	} else {
		word_store_commit(store, text.length, SPELT_OTHERWISE);
		word_store_add_detail(store, DETAIL_SPELLING, text);
	}
	list->file.lower_case += lower;
	note_kept(list, !lower || is_name);
	return true;
}

static void
note_skipped(struct wordlist *list, const struct list_entry *entry, enum fold_result result)
{
	list->skipped[result == FOLD_TOO_LONG ? SKIP_TOO_LONG : SKIP_NOT_LETTERS]++;
	list->file.garbled += text_span_until(entry->word, TEXT(" -'")) == entry->word.length;
	if (buffer_length(&list->first_skipped) == 0)
		buffer_printf(
		    &list->first_skipped, "%s, on line %zu", quote(entry->word).text, entry->line);
}

/* Adds a spelling to the last word. It is one value in a reply, so a space in it becomes "_". */
static void
add_spelling(struct wordlist *list, const struct word *word, struct text text)
{
	struct word_store *store = &list->store;
	char bytes[SPELLING_BYTES_MAX];
	enum spelling_case spelt = spelling_case_of(list->folding, word, text);

	if (spelt == SPELT_OTHERWISE) {
		const struct text typed = text;
		text = fold_spelling(typed, bytes);
		if (!text_equal(text, typed))
			spelt = spelling_case_of(list->folding, word, text);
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
	memcpy(out, text.at, text.length);
	if (star)
		out[text.length] = '*';
	word_store_commit(&list->store, text.length + star, SPELT_OTHERWISE);
	note_kept(list, is_name);
}

/* The slow way, for any entry. */
static void
add_any(struct wordlist *list, const struct list_entry *entry, bool is_name)
{
	const struct text text = entry->word;
	const bool star = has_star(list, text);
	const struct text without_star = text_first(text, text.length - star);
	const utf8proc_category_t initial = case_of_initial(text);
	const bool capitalised =
	    initial == UTF8PROC_CATEGORY_LU || initial == UTF8PROC_CATEGORY_LT || is_name;
	char bytes[SPELLING_BYTES_MAX];
	struct word word;
	const enum fold_result result = fold_word(list->folding, without_star, &word);

	list->file.lower_case += initial == UTF8PROC_CATEGORY_LL;
	if (result != FOLD_OK) {
		note_skipped(list, entry, result);
		return;
	}
	if (list->blocked_spellings != NULL &&
	    word_set_has(list->blocked_spellings, fold_compose(text, bytes))) {
		list->skipped[SKIP_BLOCKED]++;
		return;
	}
	list->file.foreign += !text_is_ascii(text);
	if (list->is_exact)
		store_word(list, fold_compose(without_star, bytes), capitalised, star);
	else
		store_word(list, word_to_utf8(&word, bytes), capitalised, star);
	if (list->has_last && list->use == LIST_WORDS)
		add_spelling(list, &word, text);
}

/*
 * Takes what follows the last word as its spellings, as in Tanglet's lists: "COTE cote côté". It
 * returns false, and does nothing, if those are not all spellings of the word.
 */
static bool
take_as_spellings(struct wordlist *list, struct text notes)
{
	const char *folded = list->store.words.bytes + list->store.last;
	struct word word, other;
	struct text token;

	word_from_utf8(&word, text_of(folded));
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
	bool is_added = false;

	list->has_last = false;
	list->file.entries++;
	if (list->use != LIST_BLOCKED && list->blocked_spellings == NULL)
		is_added = add_a_to_z(list, entry->word, is_name);
	if (!is_added)
		add_any(list, entry, is_name);
	if (!list->has_last)
		return;
	if (entry->is_counted) {
		word_store_add_detail(&list->store, DETAIL_COUNT,
		    (struct text){ (const char *)&entry->commonness, sizeof(entry->commonness) });
		list->counted++;
	}
	if (entry->definition.length == 0)
		return;
	if (list->use == LIST_WORDS && take_as_spellings(list, entry->definition))
		return;
	add_senses(list, entry->definition);
}

/* ---- Finishing a list ---- */

bool
wordlist_failed(const struct wordlist *list)
{
	return list->store.words.failed || list->store.details.failed || list->names.failed;
}

size_t
wordlist_count_names(const struct wordlist *list)
{
	return buffer_length(&list->names) / sizeof(size_t);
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

bool
wordlist_finish(struct wordlist *list, struct error *error)
{
	list->words = reallocarray(NULL, list->store.count + 1, sizeof(*list->words));
	if (list->words == NULL)
		return FAIL_NO_MEMORY(error);
	for (size_t at = 0; word_store_next_word(&list->store, &at, &list->words[list->count]);)
		list->count++;
	const bool are_all_different = sort_words(list->words, list->count);
	if (!are_all_different)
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
	buffer_free(&list->store.words);
	buffer_free(&list->store.details);
	buffer_free(&list->names);
	buffer_free(&list->first_skipped);
	buffer_free(&list->format);
}
