/* The client's avoid=, which may name a file, and which adds to what a command avoids unasked. */
#ifndef CLIENT_COMMANDS_AVOID_H
#define CLIENT_COMMANDS_AVOID_H

#include "client/commands/command.h"

/*
 * Appends the request's options for it. `unasked` is "@rude" or the like, or NULL. A file's words
 * become the connection's own, and so that leaves the connection with the dictionary "empty".
 */
void avoid_prepare(struct connection *connection, const struct client *client, const char *unasked,
    struct buffer *options);

/* Gives the connection back the dictionary that it had before those options were prepared. */
void avoid_finish(struct connection *connection, struct text options);

#endif
