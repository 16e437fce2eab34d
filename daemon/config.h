/* The config file: lines of "key = value", where each key is one of the flags. */
#ifndef DAEMON_CONFIG_H
#define DAEMON_CONFIG_H

#include "flags.h"

/* Reads the file that the settings name. It passes over the keys that were given as flags. */
bool config_read(struct settings *settings, bool only_regular, struct error *error);

/* The same, given the file's contents. */
bool config_parse(struct settings *settings, struct buffer *contents, struct error *error);

#endif
