/* Writes the fields that several verbs have in their replies. */
#include "verbs/reply.h"

#include "proto/error.h"

void
reply_error(struct buffer *out, const struct error *error)
{
	buffer_printf(out, "ERR %s %s\n", error_names[error->code], error->text);
}

void
reply_path(struct buffer *out, struct cells path)
{
	char *end = buffer_reserve(out, reply_path_bytes(path));

	if (end != NULL)
		buffer_commit(out, reply_write_path(end, path));
}

void
reply_word(struct buffer *out, const struct word *word)
{
	char bytes[WORD_BYTES_MAX];

	REPLY_TEXT(out, FIELD_WORD, word->length > 0 ? word_to_utf8(word, bytes) : TEXT("-"));
}

void
reply_size(struct buffer *out, const struct board *board)
{
	reply_key(out, FIELD_SIZE);
	buffer_add_number(out, board->rows);
	buffer_add_byte(out, 'x');
	buffer_add_number(out, board->columns);
}

void
reply_board(struct buffer *out, const struct board *board)
{
	reply_key(out, FIELD_BOARD);
	board_write(board, out);
}

void
reply_totals(struct buffer *out, const struct totals *totals)
{
	REPLY_NUMBER(out, FIELD_SCORE, totals->score);
	REPLY_TEXT(out, FIELD_LONGEST, totals->count > 0 ? totals->longest : TEXT("-"));
	REPLY_NUMBER(out, FIELD_COUNT, totals->count);
}

/* ---- The fields that show= asks for ---- */

/* Writes the word as its list spelled it. Only unusual spellings are stored; the rest are made. */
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
		word_from_utf8(&word, folded);
		spellings = spelling_plain(lexicon->folding, &word, dict->usual_case, bytes);
	}
	reply_key(out, FIELD_SPELLING);
	buffer_add(out, spellings);
}

void
reply_word_details(struct buffer *out, show_set shown, const struct lexicon *lexicon,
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
reply_lengths(struct buffer *out, const struct totals *totals)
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
