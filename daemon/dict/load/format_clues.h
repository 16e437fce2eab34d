/* The clues by which a list's format is told: a sample of its lines, and what a cell looks like. */
#ifndef DICT_LOAD_FORMAT_CLUES_H
#define DICT_LOAD_FORMAT_CLUES_H

#include "dict/load/wordlist.h"

enum { SAMPLE_MAX = 1024 };

struct sample {
	struct text lines[SAMPLE_MAX];
	size_t count;
};

void sample_take(struct sample *sample, struct text text);

bool format_is_word(const struct wordlist *list, struct text text);
bool format_is_number(struct text text);

/* Whether a header or a JSON key names the words; or what stands beside them, such as a count. */
bool format_names_words(struct text name);
bool format_names_notes(struct text name);

/* How many different texts there are. It sorts them. */
size_t format_count_distinct(struct text *texts, size_t count);

#endif
