/* The daemon's settings, from its flags and its config file. */
#ifndef DAEMON_SETTINGS_H
#define DAEMON_SETTINGS_H

#include "server/server.h"

struct settings {
	struct service_settings service;
	struct server_settings server;
	struct listen_settings listen;
	const char *config, *user, *pidfile;
	bool check, daemonize, quiet, help, version;
	struct arena memory;
};

/* Sets the defaults. */
void settings_init(struct settings *settings);

/* After the flags and the file: checks them together, and fills in the defaults they decide. */
bool settings_finish(struct settings *settings, struct error *error);
void settings_free(struct settings *settings);

#endif
