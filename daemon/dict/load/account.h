/* What is said of a list once it is read: how, what was left out, and what is suspect in that. */
#ifndef DICT_LOAD_ACCOUNT_H
#define DICT_LOAD_ACCOUNT_H

#include "dict/load/wordlist.h"

/* A note is a line for the log. A warning begins with this. */
#define NOTE_WARNING "!"

void account_describe(const struct wordlist *list, struct buffer *out);

/* Adds a warning to the list's. */
void account_warn(struct wordlist *list, const char *format, ...) PRINTF_LIKE(2);

/* Appends a note for each of the list's warnings. */
void account_note_warnings(const struct wordlist *list, const char *path, struct buffer *notes);

/* The options that settle a doubt; or for the other files, which take none, what else does. */
const char *account_mend(const struct wordlist *list, const char *options);

/* For a finished list: fails if it has no word, and warns if it seems to have lost some. */
bool account_check(struct wordlist *list, enum names names, struct error *error);

#endif
