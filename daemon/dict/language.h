/* The languages that `lang=` can name, and how each treats its accents and capitals. */
#ifndef DICT_LANGUAGE_H
#define DICT_LANGUAGE_H

#include "proto/error.h"
#include "proto/util/text.h"

struct language {
	const char *name;
	const char *debian_files; /* the names of its lists in /usr/share/dict */
	const char *own_letters;  /* those that keep their accents when others lose them */
	enum script { SCRIPT_NONE, SCRIPT_LATIN, SCRIPT_GREEK, SCRIPT_HEBREW, SCRIPT_ANY } strips;
	bool debian_is_latin1;
	bool german;   /* umlauts are spelt out, and every noun has a capital */
	bool dotted_i; /* i is İ */
	/* A vowel sign is a tile by itself; but not where that would change a seed's board. */
	bool marks_are_tiles;
};

const struct language *language_default(void);
bool language_find(struct text name, const struct language **language, struct error *error);

/* Whether it is the language of that code, or one of its dialects. */
bool language_is(const struct language *language, const char *code);

/* NULL if there is none such. */
const struct language *language_of_code(struct text code);

/* The language of one of Debian's lists, by its name; or NULL. */
const struct language *language_of_list(struct text name);

/* That of a Hunspell dictionary, by its name: de_DE, or fr; or NULL. */
const struct language *language_of_hunspell(struct text name);

#endif
