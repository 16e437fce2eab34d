/* The daemon's command line. */
#ifndef DAEMON_ARGUMENTS_H
#define DAEMON_ARGUMENTS_H

#include "settings.h"

/*
 * Reads the arguments after the program's name, and the config file if they name one. Call
 * settings_free() whether or not it succeeds.
 */
bool arguments_parse(struct settings *settings, char *const *argv, struct error *error);
void arguments_write_help(struct buffer *out);

#endif
