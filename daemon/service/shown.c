#include "service/shown.h"

#include "proto/choose.h"
#include "service/reply.h"

bool
shown_read(const struct call *call, shown_set allowed, shown_set *shown)
{
	static const char *const all[] = { "rank", "tier", "spelling", "lengths", "letters",
		"senses" };
	const char *names[COUNT_OF(all)];
	shown_set bits[COUNT_OF(all)];
	struct text name;
	size_t count = 0;

	*shown = 0;
	if (!request_has(&call->request, OPTION_SHOW))
		return true;
	for (; allowed != 0; allowed &= allowed - 1) {
		names[count] = all[bits_lowest(allowed)];
		bits[count++] = bit32(bits_lowest(allowed));
	}
	for (struct text rest = call->request.options[OPTION_SHOW];
	     text_split(&rest, ',', &name);) {
		const int choice = choose("show", name, names, count, &call->work->error);
		if (choice < 0)
			return false;
		*shown |= bits[choice];
	}
	return true;
}

static void
write_spellings(
    struct buffer *out, const struct lexicon *lexicon, word_number_t number, struct text folded)
{
	const struct dict *dict = lexicon->dict;
	struct text_cursor stored =
	    word_texts_of(&dict->spellings, lexicon_node(lexicon, number, folded));
	char bytes[WORD_BYTES_MAX];
	struct text spellings;
	struct word word;

	if (!word_texts_next(&stored, &spellings)) {
		word_read(&word, folded);
		spellings = spelling_plain(lexicon->folding, &word, dict->usual_case, bytes);
	}
	reply_key(out, FIELD_SPELLING);
	buffer_add(out, spellings);
}

void
shown_write_word(struct buffer *out, shown_set shown, const struct lexicon *lexicon,
    word_number_t number, struct text folded)
{
	if (shown & SHOW_RANK)
		REPLY_NUMBER(out, FIELD_RANK, lexicon_rank(lexicon, number));
	if (shown & SHOW_TIER)
		REPLY_STRING(out, FIELD_TIER,
		    lexicon_tier(lexicon, number) == TIER_COMMON ? "common" : "bonus");
	if (shown & SHOW_SPELLING)
		write_spellings(out, lexicon, number, folded);
}

void
shown_write_lengths(struct buffer *out, const struct totals *totals)
{
	const char *separator = "";

	if (totals->by_length == NULL)
		return;
	reply_key(out, FIELD_LENGTHS);
	buffer_add_string(out, totals->count == 0 ? "-" : "");
	for (uint32_t length = 1; length <= totals->longest_length; length++)
		if (totals->by_length[length] > 0) {
			buffer_add_string(out, separator);
			buffer_add_number(out, length);
			buffer_add_byte(out, ':');
			buffer_add_number(out, totals->by_length[length]);
			separator = ",";
		}
}
