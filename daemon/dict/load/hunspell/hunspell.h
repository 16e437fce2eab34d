/* A Hunspell dictionary: the stems of a .dic, under the rules of its .aff. */
#ifndef DICT_LOAD_HUNSPELL_HUNSPELL_H
#define DICT_LOAD_HUNSPELL_HUNSPELL_H

#include "dict/load/wordlist.h"

struct hunspell_files {
	struct text dic;      /* decoded */
	struct buffer *aff;   /* as it was saved; empty if there is none */
	const char *encoding; /* that the .dic had */
	uint64_t skip;        /* lines of the .dic */
	bool stems_only;
};

/* Whether a file with no .aff is a .dic, below so many lines: a count, then stems with flags. */
bool hunspell_is_dic(struct text text, uint64_t skip);

/* What SET names, as iconv(3) knows it, in a buffer of ENCODING_NAME_BYTES_MAX; or NULL. */
const char *hunspell_encoding(struct text aff, char *buffer);

bool hunspell_read(struct wordlist *list, const struct hunspell_files *files, struct error *error);

#endif
