/* The table of settings. Each is a flag, --key, and most are also a key of the config file. */
#ifndef DAEMON_FLAGS_H
#define DAEMON_FLAGS_H

#include "settings.h"

struct flag {
	const char *key;
	const char *argument; /* its name in --help; NULL for a switch, which is set to "yes" */
	const char *help;
	bool (*set)(struct settings *settings, struct text value, struct error *error);
	bool repeats, flag_only;
	bool reloads; /* a change in the config file needs no restart */
};

extern const struct flag flags[];
extern const size_t flag_count;

/*
 * The flag's index; or -1, and an error that suggests the nearest. In errors, the prefix stands
 * before each key: "--" for the command line, and "" for the config file.
 */
int flag_find(struct text key, const char *prefix, struct error *error);
bool flag_apply(const struct flag *flag, struct settings *settings, struct text value,
    const char *prefix, struct error *error);

#endif
