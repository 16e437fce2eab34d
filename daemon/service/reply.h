/* The pieces of a reply. A line is a beginning, any number of fields, and reply_end(). */
#ifndef SERVICE_REPLY_H
#define SERVICE_REPLY_H

#include "game/notation.h"
#include "search/solve.h"

void reply_error(struct buffer *out, const struct error *error);
void reply_path(struct buffer *out, struct cells path);
void reply_word(struct buffer *out, const struct word *word);
void reply_board(struct buffer *out, const struct board *board);

/* score= longest= count= */
void reply_totals(struct buffer *out, const struct totals *totals);

static inline void
reply_ok(struct buffer *out)
{
	buffer_add(out, TEXT("OK"));
}

static inline void
reply_data(struct buffer *out, struct text head)
{
	buffer_add(out, TEXT("* "));
	buffer_add(out, head);
}

/* Gives true, so that a command can end with it. */
static inline bool
reply_end(struct buffer *out)
{
	buffer_add_byte(out, '\n');
	return true;
}

/* The key is a literal, so that " key=" is one constant. */
#define REPLY_KEY(out, key) buffer_add((out), TEXT(" " key "="))
#define REPLY_TEXT(out, key, value) (REPLY_KEY(out, key), buffer_add((out), (value)))
#define REPLY_STRING(out, key, value) REPLY_TEXT(out, key, text_of(value))
#define REPLY_NUMBER(out, key, value) (REPLY_KEY(out, key), buffer_add_number((out), (value)))

#endif
