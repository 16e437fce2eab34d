/* The presets, which are the rules of named games; and the named sets of letter values. */
#ifndef GAME_PRESETS_H
#define GAME_PRESETS_H

#include <stddef.h>
#include <stdint.h>

struct preset {
	const char *name;
	const char *keys; /* those that differ from preset_base */
	const char *dice; /* what ROLL shakes, in English */
};

struct value_set {
	const char *name;
	uint8_t a_to_z[26];
};

enum { PRESETS_MAX = 32 };

extern const char preset_base[];
extern const struct preset presets[];
extern const size_t preset_count;
extern const struct value_set value_sets[];
extern const size_t value_set_count;

#endif
