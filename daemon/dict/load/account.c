#include "dict/load/account.h"

#include "proto/util/quote.h"

enum { NAMES_SHOWN = 5 };

void
account_describe(const struct wordlist *list, struct buffer *out)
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
account_warn(struct wordlist *list, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	buffer_vprintf(&list->warnings, format, arguments);
	va_end(arguments);
	buffer_add_byte(&list->warnings, '\n');
}

void
account_note_warnings(const struct wordlist *list, const char *path, struct buffer *notes)
{
	struct text warnings = buffer_text(&list->warnings), warning;

	while (text_line(&warnings, &warning))
		buffer_printf(
		    notes, NOTE_WARNING "%s: %.*s\n", quote_name(path).text, TEXT_ARGS(warning));
}

const char *
account_mend(const struct wordlist *list, const char *options)
{
	if (list->role == ROLE_WORDS)
		return options;
	return wordlist_blocks(list) ? "put one word on each line"
	                             : "make it a table, with \"word\" above the words";
}

static const char *
mend_for_skipping(const struct wordlist *list)
{
	return account_mend(list,
	    "write format=words for several words on a line, format=table or column= for words with "
	    "notes, or join=yes for phrases");
}

static bool
refuse_wordless(struct wordlist *list, struct error *error)
{
	struct buffer account = { 0 };

	if (list->entries == 0)
		return FAIL(error, ERROR_DICT, "the list is empty; put one word on each line");
	account_describe(list, &account);
	if (list->not_words.count > 0)
		buffer_printf(&account, ", such as %s", buffer_string(&list->not_words.text));
	error_format(error, ERROR_DICT, "no entry is a word (%s); %s", buffer_string(&account),
	    list->skipped[SKIP_NAME] > 0          ? "try names=keep"
	        : list->skipped[SKIP_BLOCKED] > 0 ? "block fewer"
	                                          : mend_for_skipping(list));
	buffer_free(&account);
	return false;
}

struct lost_name {
	struct text spelling;
	double commonness;
};

/* Returns how many there are in all. */
static size_t
find_commonest_lost(const struct wordlist *list, struct lost_name *commonest)
{
	struct detail detail, spelt = { .word = NULL };
	size_t lost = 0;

	for (size_t next = 0; word_store_next_detail(&list->capitalised, &next, &detail);) {
		spelt = detail.kind == DETAIL_SPELLING ? detail : spelt;
		if (detail.kind != DETAIL_COUNT || wordlist_has(list, text_of(detail.word)))
			continue;
		const struct lost_name name = { spelt.word == detail.word ? spelt.text
			                                                  : text_of(detail.word),
			counts_commonness(&list->counts, detail.text) };
		size_t at = lost < NAMES_SHOWN ? lost : NAMES_SHOWN;
		for (; at > 0 && commonest[at - 1].commonness < name.commonness; at--)
			commonest[at] = commonest[at - 1];
		commonest[at] = name;
		lost++;
	}
	return lost;
}

/* A list of counts is made from text, where any word may begin a sentence. */
static void
warn_of_lost_names(struct wordlist *list)
{
	struct lost_name commonest[NAMES_SHOWN + 1];
	struct buffer shown = { 0 };
	const size_t lost = find_commonest_lost(list, commonest);

	for (size_t i = 0; i < lost && i < NAMES_SHOWN; i++)
		buffer_printf(&shown, "%s%s", i > 0 ? ", " : "", quote(commonest[i].spelling).text);
	if (lost > 0)
		account_warn(list,
		    "%zu entries with a capital were skipped as proper names, the commonest being %s; "
		    "if those are words, write names=keep",
		    lost, buffer_string(&shown));
	buffer_free(&shown);
}

bool
account_check(struct wordlist *list, enum names names, struct error *error)
{
	if (list->count == 0)
		return refuse_wordless(list, error);
	if (list->not_words.count > list->entries / 2)
		account_warn(list,
		    "%zu of its %zu entries were skipped, such as %s; if that is wrong, %s",
		    list->not_words.count, list->entries, buffer_string(&list->not_words.text),
		    mend_for_skipping(list));
	if (names == NAMES_BY_LIST && list->skipped[SKIP_NAME] > 0)
		warn_of_lost_names(list);
	return true;
}
