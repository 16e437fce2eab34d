/* The running daemon. The main thread accepts clients and takes signals; the loops do the rest. */
#ifndef SERVER_H
#define SERVER_H

#include "reload.h"

/* Once this returns, the daemon is ready and has said so. */
struct server *server_start(const struct server_settings *settings, struct service *service,
    struct listeners *listeners, struct reloader *reloader, struct error *error);

/* Serves until a signal, or the end of --stdio; then stops, and frees the server. */
bool server_run(struct server *server, struct error *error);

#endif
