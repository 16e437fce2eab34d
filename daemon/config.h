/* The config file: lines of "key = value", where each key is one of the flags. */
#ifndef DAEMON_CONFIG_H
#define DAEMON_CONFIG_H

#include "flags.h"

/* Reads the file that the settings name. `overridden` says, by flag, whose lines to pass over. */
bool config_read(struct settings *settings, const bool *overridden, struct error *error);

/* The same, given the file's contents. */
bool config_parse(
    struct settings *settings, const bool *overridden, struct text bytes, struct error *error);

#endif
