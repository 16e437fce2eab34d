#include "service/reply.h"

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

	REPLY_TEXT(out, FIELD_WORD, word->length > 0 ? word_spell(word, bytes) : TEXT("-"));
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
