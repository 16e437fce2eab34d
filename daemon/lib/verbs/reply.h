/*
 * Writes a reply. A line is reply_ok() or reply_data(), any number of fields, and reply_end(). A
 * buffer remembers that it ran out of memory, so the caller checks only once, at the end.
 */
#ifndef VERBS_REPLY_H
#define VERBS_REPLY_H

#include "game/notation.h"
#include "search/listing.h"
#include "search/solve.h"
#include "verbs/request.h"

/* Writes a whole ERR line. */
void reply_error(struct buffer *out, const struct error *error);

/* Each writes the field of its name. */
void reply_path(struct buffer *out, struct cells path);
void reply_word(struct buffer *out, const struct word *word);
void reply_size(struct buffer *out, const struct board *board);
void reply_board(struct buffer *out, const struct board *board);

/* Writes score=, longest= and count=. */
void reply_totals(struct buffer *out, const struct totals *totals);

/* Begins the status line, which is the last of a reply. */
static inline void
reply_ok(struct buffer *out)
{
	buffer_add(out, TEXT("OK"));
}

/* Begins a data line. Its head is the part before the fields. */
static inline void
reply_data(struct buffer *out, struct text head)
{
	buffer_add(out, TEXT("* "));
	buffer_add(out, head);
}

/* Ends the line. Returns true, so that a command can end with it. */
static inline bool
reply_end(struct buffer *out)
{
	buffer_add_byte(out, '\n');
	return true;
}

/* Begins a field, whose value the caller then appends. */
ALWAYS_INLINE void
reply_key(struct buffer *out, enum field field)
{
	buffer_add(out, field_schema(field)->label);
}

/* The most bytes that reply_write_path() writes. */
static inline size_t
reply_path_bytes(struct cells path)
{
	return field_schema(FIELD_PATH)->label.length + path.count * sizeof("65535");
}

/* Writes path= into room that the caller has reserved, and returns its end. */
static inline char *
reply_write_path(char *out, struct cells path)
{
	const struct text label = field_schema(FIELD_PATH)->label;

	out = text_put(out, label);
	for (uint32_t i = 0; i < path.count; i++) {
		out = number_write(out, path.each[i]);
		*out++ = ',';
	}
	return out - 1;
}

/* Each writes a whole field. It does not compile unless the schema gives the field that type. */
#define REPLY_TEXT(out, field, text) REPLY_FIELD(out, field, TYPE_STRING, buffer_add(out, text))
#define REPLY_STRING(out, field, string) REPLY_TEXT(out, field, text_of(string))
#define REPLY_NUMBER(out, field, number) \
	REPLY_FIELD(out, field, TYPE_NUMBER, buffer_add_number(out, number))
#define REPLY_YES_NO(out, field, yes) \
	REPLY_FIELD(out, field, TYPE_YES_NO, \
	    (yes) ? buffer_add(out, TEXT("yes")) : buffer_add(out, TEXT("no")))

#define REPLY_FIELD(out, field, type, add_value) \
	do { \
		_Static_assert(TYPE_OF_##field == (int)(type), \
		    #field " has another type in proto/schema.def"); \
		reply_key(out, field); \
		add_value; \
	} while (false)

/* ---- The fields that show= asks for ---- */

/* What to give work_spend() for one call of reply_word_details(). */
enum { WORD_DETAILS_EFFORT = 60 };

/*
 * Writes rank=, tier= and spelling=, as far as they are shown. The number is NO_WORD for a word
 * that counts only because of lookup=no.
 */
void reply_word_details(struct buffer *out, show_set shown, const struct lexicon *lexicon,
    word_number_t number, struct text folded);

/* Writes lengths=, if the search counted the words of each length. */
void reply_lengths(struct buffer *out, const struct totals *totals);

#endif
