/* Finds a table's header, its column of words, and any of counts and of definitions. */
#ifndef DICT_LOAD_FORMATS_LAYOUT_H
#define DICT_LOAD_FORMATS_LAYOUT_H

#include "dict/load/formats/clues.h"

struct table_layout {
	size_t first_row; /* of the words */
	bool has_header;
	size_t column;
	size_t count_column, definition_column; /* each is SIZE_MAX if there is none */
	bool definition_is_last; /* so any further cells are more of it, for want of quotes */
	bool counts_are_ranks;
	/* Where nothing named the column: how many look like words, and one of the others, from 1.
	 */
	size_t word_columns, dropped_column;
};

/* `column` is the option: a name, a number from 1, or NULL. */
bool layout_find(struct table_layout *layout, const struct wordlist *list, struct text text,
    char delimiter, const char *column, struct error *error);

#endif
