/* Words to leave out of a list. A prefix stands for all that begin with it. */
#ifndef DICT_LOAD_WORD_SET_H
#define DICT_LOAD_WORD_SET_H

#include "proto/util/buffer.h"

/* All zero is empty. */
struct word_set {
	struct sorted_strings {
		struct buffer bytes; /* each with a NUL */
		const char **each;
		size_t count;
	} words, prefixes;
};

void word_set_add(struct word_set *set, struct text word);
void word_set_add_prefix(struct word_set *set, struct text prefix);

/* Call it after the last word, and before any look-up. It fails if there is no memory. */
bool word_set_finish(struct word_set *set);
bool word_set_has(const struct word_set *set, struct text word);
void word_set_free(struct word_set *set);

#endif
