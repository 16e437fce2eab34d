/* What `word` and `lookup` share: a request for each word, and a YES or a NO for each. */
#ifndef CLIENT_COMMANDS_CHECK_WORDS_H
#define CLIENT_COMMANDS_CHECK_WORDS_H

#include "client/commands/command.h"

/*
 * The words are the arguments, or else the lines of standard input. The board is in its canonical
 * form, or empty if there is none. It closes the connection.
 */
void check_words(struct client *client, struct text board, struct connection *connection);

#endif
