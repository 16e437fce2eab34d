/*
 * The rules of a Hunspell .aff file, and the forms that they make of a stem. An affix is a prefix
 * or a suffix. A flag names a class of affixes, or marks a stem or an affix. See hunspell(5).
 */
#ifndef LOAD_AFFIXES_H
#define LOAD_AFFIXES_H

#include "base/work.h"
#include "dict/fold.h"
#include "load/wordlist.h"

typedef uint32_t flag_t; /* never 0 */

struct flags {
	const flag_t *each;
	size_t count;
};

/* What a flag may mean, besides a class of affixes. */
enum mark {
	MARK_NEEDS_AFFIX,
	MARK_ONLY_IN_COMPOUND,
	MARK_CIRCUMFIX,
	MARK_FORBIDDEN,
	MARK_WARN,
	MARKS
};

struct affix_list {
	struct affix *each; /* sorted by flag */
	size_t count;
};

/* All zero has no rule. It points into the text that it was read from. */
struct affixes {
	struct affix_list prefixes, suffixes;
	enum { FLAGS_SHORT, FLAGS_LONG, FLAGS_NUMBERS } flag_form;
	bool was_converted;    /* to UTF-8, so each of its bytes has become a rune */
	bool flags_are_runes;  /* and not bytes */
	struct flags *aliases; /* from AF lines: a number may stand for a set of flags */
	size_t alias_count;
	flag_t marks[MARKS];
	bool full_strip, forbids_warned, complex_prefixes;
	struct text ignored;        /* the characters of IGNORE */
	struct word_set converted;  /* what ICONV changes in a word, as prefixes */
	bool begins_converted[256]; /* whether one of those begins with a byte */
	struct arena memory;
};

/* A line of a .dic file: a word, and the flags of the affixes that it takes. */
struct stem {
	struct text text;
	struct flags flags;
};

/* Is called with each form of a stem. If it fails, there are no more calls. */
struct form_visitor {
	bool (*visit)(void *context, struct text form);
	void *context;
};

/*
 * Reads an .aff file, leaving out the affixes that can make no word under that folding. Begin with
 * all zero but `was_converted`, and call affixes_free() whether or not it succeeds.
 */
bool affixes_parse(
    struct affixes *affixes, struct text text, struct folding folding, struct error *error);
void affixes_free(struct affixes *affixes);

/* Reads the flags that follow a slash, into the arena. It fails if there is no memory. */
bool affixes_read_flags(
    const struct affixes *affixes, struct text text, struct arena *arena, struct flags *flags);

/* Removes the characters that IGNORE names, in a copy in the arena. It fails with no memory. */
bool affixes_drop_ignored(const struct affixes *affixes, struct text *text, struct arena *arena);

/* Whether ICONV would change the word, so that Hunspell can never find it. */
bool affixes_would_convert(const struct affixes *affixes, struct text word);

/* Whether the text has a capital; or the µ of a unit, which has no capital of its own. */
bool affixes_case_matters(struct text text);

/*
 * Visits the forms of a stem: with a prefix, one or two suffixes, or both. It makes no compounds.
 * The stem itself is not visited, and a form may come twice. It fails if the visitor does.
 */
bool affixes_visit_forms(
    const struct affixes *affixes, const struct stem *stem, const struct form_visitor *visitor);

static inline bool
flags_have(struct flags flags, flag_t flag)
{
	for (size_t i = 0; i < flags.count; i++)
		if (flags.each[i] == flag)
			return true;
	return false;
}

#endif
