/*
 * The rules of a game, as data. A key, such as min=4, sets one rule. A preset, such as "boggle", is
 * a name for a list of keys.
 */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include <stdint.h>

#include "base/work.h"
#include "dict/fold.h"
#include "proto/buffer.h"
#include "proto/error.h"
#include "proto/wire.h"

/* ---- Lists of named texts, such as presets and sets of dice ---- */

struct named {
	const char *name, *text;
};

struct named_list {
	const struct named *each;
	size_t count;
};

/* Returns NULL if there is none of that name. Case does not matter. */
const struct named *named_find(struct named_list list, struct text name);

/* Appends a copy of the name and the text. The list's memory is all in the arena. */
bool named_add(struct named_list *list, struct text name, struct text text, struct arena *arena);

/* Writes the names in both lists, and `other` unless it is NULL, as "a, b or c". */
void named_write(
    struct buffer *out, struct named_list first, struct named_list second, const char *other);

/* Fails with the error "KEY must be a, b or c, not VALUE". */
bool named_refuse(const char *key, struct text value, struct named_list first,
    struct named_list second, const char *other, struct error *error);

/* ---- Rules ---- */

/* points=: what a word scores for its length. */
struct points {
	const uint64_t *by_length; /* for one letter, two, and so on */
	uint32_t count;
	bool stepped; /* further letters add `step` each, rather than repeating the last */
	uint64_t step;
};

enum { TIMES_ONE = 100 };

/* times=: the factor by which a word's score is multiplied, for each length. */
struct times {
	const uint64_t *by_length; /* in hundredths; further letters repeat the last */
	uint32_t count;            /* 0 if the factor is always 1 */
};

/* The letter values of a known game. */
struct value_set {
	const char *name;
	uint8_t a_to_z[26];
};

struct letter_value {
	letter_t letter;
	uint64_t value;
};

/* values=: what each letter is worth. It is a named set, a list, or neither. */
struct values {
	const struct value_set *set;     /* or NULL */
	const struct letter_value *list; /* sorted by letter */
	uint32_t count;
};

/* Directions are in reading order from the north-west, so d and DIRECTIONS - 1 - d are opposite. */
enum { DIRECTIONS = 8, ALL_DIRECTIONS = (1 << DIRECTIONS) - 1 };

enum moves { MOVES_KING, MOVES_ROOK, MOVES_LINE };

/* shared=: how a word's score in a round depends on whether other players found it too. */
enum shared { SHARED_CANCEL, SHARED_KEEP, SHARED_DOUBLE, SHARED_FIRST };

/* Copying the struct shares its lists, which live in some arena. */
struct rules {
	const char *name;      /* of the preset */
	const char *dice;      /* for ROLL: the name of a set, or the dice written out */
	bool dice_are_english; /* if so, another language takes only the board's size from them */
	uint32_t min, max;
	enum moves moves;
	bool reuse, wrap, bare_q_is_qu, lookup, fill;
	uint8_t directions; /* a bit for each */
	struct points points;
	struct times times;
	struct values values;
	enum shared shared;
};

#define RULES_DEFAULT "boggle"

/* The built-in presets. */
extern const struct named_list presets;

/* Sets all of the rules to those of a built-in preset. */
bool rules_preset(struct rules *rules, struct text name, struct work *work);

/* The same, but the name may also be one of `own`, the operator's presets. */
bool rules_named(struct rules *rules, struct text name, struct named_list own,
    struct folding folding, struct work *work);

/* Sets one rule. `folding` is for the letters of values=. Call rules_check() after the last key. */
bool rules_set(struct rules *rules, enum rule key, struct text value, struct folding folding,
    struct work *work);
bool rules_check(const struct rules *rules, struct work *work);

/* Reads the text of values=. A list goes in the request's memory. */
bool rules_read_values(
    struct values *values, struct text text, struct folding folding, struct work *work);

/* Rules for asking whether a word is on a board at all: any length counts, and earns no points. */
struct rules rules_for_any_length(const struct rules *rules);

/* Moves the lists into an arena that outlasts the request. */
bool rules_keep(struct rules *rules, struct arena *arena);

/* Writes what rules_set() reads. */
void rules_write_value(const struct rules *rules, enum rule key, struct buffer *out);

static inline bool
rules_have_values(const struct rules *rules)
{
	return rules->values.set != NULL || rules->values.count > 0;
}

#endif
