/* Makes the forms of a stem: with a prefix, one or two suffixes, or both. It makes no compound. */
#ifndef DICT_LOAD_HUNSPELL_FORMS_H
#define DICT_LOAD_HUNSPELL_FORMS_H

#include "dict/load/hunspell/affixes.h"

struct stem {
	struct text text;
	struct flags flags;
};

struct form_visitor {
	/* If it fails, there are no more calls. */
	bool (*visit)(void *context, struct text form);
	void *context;
};

/* The stem itself is not among them, and one may come twice. It fails if the visitor did. */
bool forms_visit(
    const struct affixes *affixes, const struct stem *stem, const struct form_visitor *visitor);

#endif
