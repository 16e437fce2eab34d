/* An operator's own presets and dice, from --preset and --dice. */
#ifndef SERVICE_OWN_GAMES_H
#define SERVICE_OWN_GAMES_H

#include "dict/library.h"

/* Each checks a flag's value, NAME=KEY=VALUE... or NAME=FILE, and adds it to the list. */
bool own_games_add_preset(
    struct named_list *list, struct text value, struct arena *arena, struct error *error);
bool own_games_add_dice(
    struct named_list *list, struct text value, struct arena *arena, struct error *error);

/* Gives the library its copy of the presets, and the dice that are in those files. */
bool own_games_load(struct library *library, struct named_list own, struct named_list dice_files,
    bool only_regular, struct error *error);

#endif
