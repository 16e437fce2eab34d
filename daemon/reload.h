/* A reload: the config file is read again, and then the lists that it now names. */
#ifndef DAEMON_RELOAD_H
#define DAEMON_RELOAD_H

#include "settings.h"

/* The caller sets `service` and `first`, and clears `latest`. */
struct reloading {
	struct service *service;
	const struct settings *first; /* those of start-up, which rule all but the lists */
	struct settings latest;       /* those of the last good reload that read the file, if any */
};

/* A `struct reload_action`, whose context is one of those. */
void reload_run(void *context, struct reload_outcome *outcome);
void reloading_free(struct reloading *reloading);

#endif
