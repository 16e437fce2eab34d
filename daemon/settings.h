/* The daemon's settings, from its flags and its config file. */
#ifndef DAEMON_SETTINGS_H
#define DAEMON_SETTINGS_H

#include "server/server.h"

struct settings {
	struct service_settings service;
	struct server_settings server;
	struct listen_settings listen;
	const char *user, *pidfile;
	bool check, daemonize, quiet, help, version;
	struct arena memory;
};

/* Takes the arguments after the name. Call options_free() whether or not it succeeds. */
bool settings_parse(struct settings *settings, char *const *argv, struct error *error);
void settings_free(struct settings *settings);
void settings_write_help(struct buffer *out);

/* The same for a config file's contents alone. */
bool settings_parse_config(struct settings *settings, struct text bytes, struct error *error);

#endif
