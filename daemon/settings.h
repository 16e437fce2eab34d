/* The daemon's settings, from its flags, its config file and its control group. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "listen.h"
#include "verbs/service.h"

enum { FLAGS_MAX = 32, INHERITED_MAX = 64 };

struct server_settings {
	size_t threads;
	uint64_t max_clients;         /* 0 for the default */
	uint64_t idle_tcp, idle_unix; /* how long a client may be idle; 0 is for ever */
	uint64_t log_slow;            /* 0 for never */
	bool stdio;
	int inherited[INHERITED_MAX]; /* the sockets of --client */
	size_t inherited_count;
};

struct settings {
	struct catalog_plan plan;
	struct service_settings service;
	struct server_settings server;
	struct listen_settings listen;
	const char *cache, *config, *user, *pidfile;
	int parent; /* a descriptor; 0 for none */
	bool check, daemonize, quiet, help, version;
	bool given[FLAGS_MAX];             /* by flag: whether it was on the command line */
	uint64_t config_hashes[FLAGS_MAX]; /* by flag: to notice a change in the file */
	struct arena memory;
};

/*
 * Reads the arguments after the program's name, and the config file if they name one. A flag
 * overrides the file. Call settings_free() whether or not it succeeds.
 */
bool settings_read(struct settings *settings, char *const *argv, struct error *error);
void settings_free(struct settings *settings);

/* Writes the text of --help. */
void settings_write_help(struct buffer *out);

/*
 * Reads the config file again, for a reload. The lists, presets and dice that were given as flags
 * are kept from `first`. Call settings_free() whether or not it succeeds.
 */
bool settings_read_again(struct settings *fresh, const struct settings *first, struct error *error);

/* Lists the keys that have changed in the file but that a reload cannot apply. Returns how many. */
size_t settings_needing_restart(
    const struct settings *fresh, const struct settings *first, const char *keys[FLAGS_MAX]);

/* For the fuzzer: the first sets the defaults, and the second applies a config file's contents. */
void settings_init(struct settings *settings);
bool settings_parse_config(struct settings *settings, struct buffer *contents, struct error *error);

#endif
