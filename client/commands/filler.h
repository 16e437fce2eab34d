/*
 * Chooses how a word search's phrases are folded, and what fills its other cells. That follows the
 * dictionary; but where that lacks their letters, or lang= is given, it follows the phrases
 * themselves.
 */
#ifndef CLIENT_COMMANDS_FILLER_H
#define CLIENT_COMMANDS_FILLER_H

#include "client/commands/command.h"
#include "client/input/phrases.h"

/*
 * Appends the folded phrases, with commas between; and letters= and avoid= to the options of a
 * request. It removes any phrase that folds like an earlier one, and changes the connection's
 * dictionary.
 */
void filler_prepare(struct connection *connection, const struct client *client,
    struct phrases *phrases, struct buffer *folded, struct buffer *options);

#endif
