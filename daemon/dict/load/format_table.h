/* Word lists from spreadsheets: one column of a table, or all the cells of a single row. */
#ifndef DICT_LOAD_FORMAT_TABLE_H
#define DICT_LOAD_FORMAT_TABLE_H

#include "dict/load/format_clues.h"

bool format_read_table(
    struct wordlist *list, struct text text, char delimiter, struct error *error);
bool format_read_row(struct wordlist *list, struct text line, char delimiter, struct error *error);

#endif
