/* Reads a Hunspell dictionary: the stems of a .dic file, and the forms that its .aff gives. */
#ifndef LOAD_HUNSPELL_H
#define LOAD_HUNSPELL_H

#include "load/wordlist.h"

struct hunspell_files {
	struct text dic;      /* decoded */
	struct buffer *aff;   /* as it was saved; empty if there is none */
	const char *encoding; /* that the .dic had */
	uint64_t skip;        /* how many lines of the .dic to ignore */
	bool stems_only;
};

/* Whether a text looks like a .dic after `skip` lines: a count, and then stems with flags. */
bool hunspell_is_dic(struct text text, uint64_t skip);

/*
 * The encoding that the .aff names with SET, as iconv(3) spells it; or NULL. The buffer must have
 * ENCODING_NAME_BYTES_MAX.
 */
const char *hunspell_encoding(struct text aff, char *buffer);

/* Adds the stems and their forms to the list. */
bool hunspell_read(struct wordlist *list, const struct hunspell_files *files, struct error *error);

#endif
