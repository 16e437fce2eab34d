/* Word lists from spreadsheets: one column of a table, or all the cells of a single row. */
#ifndef DICT_LOAD_FORMATS_TABLE_H
#define DICT_LOAD_FORMATS_TABLE_H

#include "dict/load/formats/clues.h"

/* `column` is the option, or NULL. */
bool table_read_column(struct wordlist *list, struct lines lines, char delimiter,
    const char *column, struct error *error);

/* Whether the file is one row of words, perhaps below a title. */
bool table_is_one_row(const struct wordlist *list, struct lines lines, bool may_have_title);
bool table_read_row(struct wordlist *list, struct lines lines, struct error *error);

#endif
