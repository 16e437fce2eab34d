/* The daemon's settings, from its flags and its config file. */
#ifndef DAEMON_SETTINGS_H
#define DAEMON_SETTINGS_H

#include "server/server.h"

enum { FLAGS_MAX = 32 };

struct settings {
	struct service_settings service;
	struct server_settings server;
	struct listen_settings listen;
	const char *config, *user, *pidfile;
	bool check, daemonize, quiet, help, version;
	bool given[FLAGS_MAX]; /* by flag: on the command line, which overrides the file */
	uint64_t config_hashes[FLAGS_MAX]; /* of its values in the file, to see a change by */
	struct arena memory;
};

/* Sets the defaults. */
void settings_init(struct settings *settings);

/* After the flags and the file: checks them together, and fills in the defaults they decide. */
bool settings_finish(struct settings *settings, struct error *error);

/* Just the default list, if none was named. */
bool settings_choose_lists(struct settings *settings, struct error *error);
void settings_free(struct settings *settings);

#endif
