/* The flags of the client's command line. */
#ifndef CLIENT_FLAGS_H
#define CLIENT_FLAGS_H

#include "client/commands/command.h"

struct flag_row {
	const char *name;
	const char *value;   /* what it takes, in a word; or NULL */
	const char *summary; /* for --help; NULL if it is left to the commands that take it */
};

extern const struct flag_row flag_rows[FLAGS];

/* Takes one; and its value from the rest of the word, as in -j4 and --timeout=5, or else the next.
 */
void flags_take(struct client *client, const char *word, char ***next);

/* Refuses those that do not go with the command, or with each other. */
void flags_check(const struct client *client);

#endif
