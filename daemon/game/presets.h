/* The presets, which are the rules of named games; and the named sets of letter values. */
#ifndef GAME_PRESETS_H
#define GAME_PRESETS_H

#include <stdint.h>

#include "base/named.h"

struct value_set {
	const char *name;
	uint8_t a_to_z[26];
};

/* A preset's text is the keys that differ from the base, and perhaps dice=. */
extern const char preset_base[];
extern const struct named_list presets;

extern const struct value_set value_sets[];
extern const size_t value_set_count;

#endif
