/* The forms that a word list takes. A file has one, decided from a sample of its lines. */
#ifndef DICT_FORM_H
#define DICT_FORM_H

#include "dict/wordlist.h"

/* Each gives the entries of UTF-8 text to wordlist_add(), and names the form in list->form. */
bool form_read(struct wordlist *list, struct text text, struct error *error);
bool form_read_json(struct wordlist *list, struct text text, struct error *error);
bool form_read_columns(
    struct wordlist *list, struct text text, char delimiter, struct error *error);

/* Takes the next line that is neither blank nor a comment, without its padding. */
bool form_next_line(struct text *rest, struct text *line);

bool form_is_word(const struct wordlist *list, struct text text);
bool form_is_number(struct text text);

/* Whether a header or a JSON key names the words. */
bool form_names_words(struct text name);

/* How many of the texts differ from all before them. It sorts them. */
size_t form_count_distinct(struct text *texts, size_t count);

#endif
