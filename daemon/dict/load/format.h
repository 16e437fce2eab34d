/* The forms that a word list takes. A file has one, decided from a sample of its lines. */
#ifndef DICT_LOAD_FORMAT_H
#define DICT_LOAD_FORMAT_H

#include "dict/load/wordlist.h"

enum { SAMPLE_MAX = 1024 };

struct sample {
	struct text lines[SAMPLE_MAX];
	size_t count;
};

extern const struct line_format format_plain;

const struct line_format *format_of_lines(const struct wordlist *list, const struct sample *sample);
bool format_is_hunspell(const struct sample *sample);

/* Each gives the entries of UTF-8 text to wordlist_add(), and names the form in list->form. */
bool format_read(struct wordlist *list, struct text text, struct error *error);
bool format_read_lines(struct wordlist *list, struct text text, const struct line_format *format);
bool format_read_hunspell(struct wordlist *list, struct text text);
bool format_read_json(
    struct wordlist *list, struct text text, size_t lines_above, struct error *error);
bool format_read_columns(
    struct wordlist *list, struct text text, char delimiter, struct error *error);
bool format_read_row(struct wordlist *list, struct text line, char delimiter, struct error *error);

bool format_is_word(const struct wordlist *list, struct text text);
bool format_is_number(struct text text);

/* Whether a header or a JSON key names the words. */
bool format_names_words(struct text name);
bool format_names_notes(struct text name); /* or what stands beside them */

/* How many of the texts differ from all before them. It sorts them. */
size_t format_count_distinct(struct text *texts, size_t count);

#endif
