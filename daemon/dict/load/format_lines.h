/* Word lists that have an entry on each line, and perhaps a count or a definition beside it. */
#ifndef DICT_LOAD_FORMAT_LINES_H
#define DICT_LOAD_FORMAT_LINES_H

#include "dict/load/format_clues.h"

/* A line is an entry, and nothing else. */
extern const struct line_format format_plain;

/* The format that fits the sample best; format_plain if no other does. */
const struct line_format *format_of_lines(const struct wordlist *list, const struct sample *sample);
bool format_read_lines(struct wordlist *list, struct text text, const struct line_format *format);

bool format_is_hunspell(const struct sample *sample);
bool format_read_hunspell(struct wordlist *list, struct text text);

#endif
