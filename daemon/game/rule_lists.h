/* The rule keys whose values are lists: points=, times= and values=. */
#ifndef GAME_RULE_LISTS_H
#define GAME_RULE_LISTS_H

#include "base/work.h"
#include "dict/fold.h"

struct points {
	const uint64_t *by_length; /* for one letter, two, and so on */
	uint32_t count;
	bool stepped; /* further letters add `step` each, rather than repeating the last */
	uint64_t step;
};

enum { TIMES_ONE = 100 };

struct times {
	const uint64_t *by_length; /* in hundredths; further letters repeat the last */
	uint32_t count;            /* 0 if every word counts once */
};

struct letter_value {
	letter_t letter;
	uint64_t value;
};

struct values {
	const struct value_set *set;     /* or NULL, and perhaps a list */
	const struct letter_value *list; /* ascending */
	uint32_t count;
};

/* The lists go in the request's memory. */
bool points_read(struct points *points, struct text list, struct work *work);
bool times_read(struct times *times, struct text list, struct work *work);
bool values_read(
    struct values *values, struct text text, struct folding folding, struct work *work);

void points_write(const struct points *points, struct buffer *out);
void times_write(const struct times *times, struct buffer *out);
void values_write(const struct values *values, struct buffer *out);

#endif
