/*
 * Serves standard input and output as one more connection. They may be files, which epoll refuses,
 * or a terminal, which must not be left non-blocking. So two threads copy them, with plain blocking
 * calls, to and from a socket.
 */
#ifndef SERVER_CONSOLE_H
#define SERVER_CONSOLE_H

#include "server/connection.h"

/* The message is posted once the last reply is written. */
bool console_start(struct connection_group *group, struct mailbox *mailbox, struct message *ended);

/* Waits a moment for the last replies, once the loop has ended; and reports any failure. */
bool console_finish(struct error *error);

#endif
