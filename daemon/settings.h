/* The daemon's settings, from its flags and its config file. */
#ifndef DAEMON_SETTINGS_H
#define DAEMON_SETTINGS_H

#include "server/server.h"

struct options {
	struct service_settings service;
	struct server_settings server;
	struct listen_settings listen;
	const char *user, *pidfile;
	bool check, daemonize, quiet, help, version;
	struct arena memory;
};

/* Takes the arguments after the name. Call options_free() whether or not it succeeds. */
bool options_parse(struct options *options, char *const *argv, struct error *error);
void options_free(struct options *options);
void options_write_help(struct buffer *out);

/* The same for a config file's contents alone. */
bool options_parse_config(struct options *options, struct text bytes, struct error *error);

#endif
