/*
 * The rules of a Hunspell .aff file. An affix is a prefix or a suffix; a flag names a class of
 * them, or marks a stem or an affix. See hunspell(5).
 */
#ifndef DICT_LOAD_HUNSPELL_AFFIXES_H
#define DICT_LOAD_HUNSPELL_AFFIXES_H

#include "base/arena.h"
#include "dict/fold.h"
#include "dict/load/word_set.h"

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

/* One character of a condition. "." is none, negated. */
struct character_set {
	struct text characters;
	bool negated;
};

struct affix {
	flag_t flag;
	struct text strip, add;
	const struct character_set *condition; /* on the word's start or end, in reading order */
	uint32_t condition_length;
	int edge_byte;             /* that a word must begin or end with, or -1 */
	struct flags continuation; /* the flags that the form then has */
	bool crosses;              /* it may go with an affix at the other end */
	bool needs_affix, is_circumfix;
};

struct affix_list {
	struct affix *each; /* by flag */
	size_t count;
};

/* All zero has no rule. It points into the text that it was read from. */
struct affixes {
	struct affix_list prefixes, suffixes;
	enum { FLAGS_SHORT, FLAGS_LONG, FLAGS_NUMBERS } flag_form;
	bool was_converted;   /* to UTF-8, so each of its bytes has become a rune */
	bool flags_are_runes; /* and not bytes */
	struct flags *aliases;
	size_t alias_count;
	flag_t marks[MARKS];
	bool full_strip, forbids_warned, complex_prefixes;
	struct text ignored;
	struct word_set
	    converted; /* what ICONV changes in a word before it is looked up, as prefixes */
	bool begins_converted[256];
	struct arena memory;
};

/*
 * Set `was_converted` first. It leaves out the affixes
 * that can make no word under that folding. Call affixes_free() whether or not it succeeds.
 */
bool affixes_parse(
    struct affixes *affixes, struct text text, struct folding folding, struct error *error);
void affixes_free(struct affixes *affixes);

/* Reads what follows the slash of a stem, into the arena. It fails if there is no memory. */
bool affixes_read_flags(
    const struct affixes *affixes, struct text text, struct arena *arena, struct flags *flags);

/* The text without the characters that IGNORE names, in the arena if it had any. */
bool affixes_drop_ignored(const struct affixes *affixes, struct text *text, struct arena *arena);

/* The affixes of one class. */
struct affix_list affixes_of(struct affix_list all, flag_t flag);

/* Whether ICONV would change the word, so that Hunspell can never find it. */
bool affixes_convert(const struct affixes *affixes, struct text word);

/* Whether the text has a capital, or the µ of a unit, which has none of its own. */
bool affixes_case_matters(struct text text);

static inline bool
flags_have(struct flags flags, flag_t flag)
{
	for (size_t i = 0; i < flags.count; i++)
		if (flags.each[i] == flag)
			return true;
	return false;
}

#endif
