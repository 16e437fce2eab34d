/* The fields that a reply has only when show= asks for them. */
#ifndef SERVICE_SHOWN_H
#define SERVICE_SHOWN_H

#include "search/totals.h"
#include "service/command.h"

/* A set of them has these bits. */
enum {
	SHOW_RANK = 1 << 0,
	SHOW_TIER = 1 << 1,
	SHOW_SPELLING = 1 << 2,
	SHOW_LENGTHS = 1 << 3,
	SHOW_LETTERS = 1 << 4,
	SHOW_SENSES = 1 << 5,
	SHOW_OF_WORDS = SHOW_RANK | SHOW_TIER | SHOW_SPELLING,
};
typedef uint32_t shown_set;

/* What writing a word's fields counts as in work_spend(). */
enum { SHOWN_EFFORT = 60 };

bool shown_read(const struct call *call, shown_set allowed, shown_set *shown);

/* The number is NO_WORD for a word that counts only because of lookup=no. */
void shown_write_word(struct buffer *out, shown_set shown, const struct lexicon *lexicon,
    word_number_t number, struct text folded);

/* It writes nothing unless the totals have them. */
void shown_write_lengths(struct buffer *out, const struct totals *totals);

#endif
