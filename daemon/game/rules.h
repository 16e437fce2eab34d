/* The rules of a game, as data. A preset is a row of keys in presets.c. */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include "base/named.h"
#include "game/rule_lists.h"
#include "proto/schema.h"

/* Directions are in reading order from the north-west, so d and DIRECTIONS - 1 - d are opposite. */
enum { DIRECTIONS = 8, ALL_DIRECTIONS = (1 << DIRECTIONS) - 1 };

enum moves { MOVES_KING, MOVES_ROOK, MOVES_LINE };
enum shared { SHARED_CANCEL, SHARED_KEEP, SHARED_DOUBLE, SHARED_FIRST };

/* Copying the struct shares its lists, which live in some arena. */
struct rules {
	const char *name;      /* of the preset */
	const char *dice;      /* what ROLL shakes: a name, or their spelling */
	bool dice_are_english; /* so that other languages take only their size */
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

/* A preset that is built in; or else one of the operator's own, whose letters are folded so. */
bool rules_preset(struct rules *rules, struct text name, struct work *work);
bool rules_named(struct rules *rules, struct text name, struct named_list own,
    struct folding folding, struct work *work);

/* The folding is for the letters in `values`. Call rules_check() after the last key. */
bool rules_set(struct rules *rules, enum rule key, struct text value, struct folding folding,
    struct work *work);
bool rules_check(const struct rules *rules, struct work *work);

/* The same game, but a word of any length counts, and its length for no points: is it there at all?
 */
struct rules rules_counting_all(const struct rules *rules);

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
