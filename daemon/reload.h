/*
 * Loads the lists, at start-up and again for each reload. A reload first reads the config file
 * again, and has a thread of its own. Those who ask while it is at work share the one reload that
 * follows, so each is answered by a reload that began after it asked.
 */
#ifndef RELOAD_H
#define RELOAD_H

#include "mailbox.h"
#include "settings.h"

/* Starts the service with the lists that the settings name. Free it whether or not it succeeds. */
bool reload_start_service(
    struct service *service, const struct settings *settings, struct error *error);

/* The caller sets `mailbox` and `done`. The message is posted once the outcome is there. */
struct reload_waiter {
	struct mailbox *mailbox;
	struct message *done;
	struct reload_outcome outcome;
	uint64_t reload; /* the number of the one that it waits for; 0 when it is answered */
	TAILQ_ENTRY(reload_waiter) entry;
};

/* The settings are those of start-up. If it fails, errno says why. */
struct reloader *reloader_start(struct service *service, const struct settings *settings);

/* Asks for a reload. The waiter may be NULL, if nobody wants the outcome. */
void reloader_ask(struct reloader *reloader, struct reload_waiter *waiter);

/* Stops waiting. It fails if that is too late, as the waiter's message has been posted. */
bool reloader_withdraw(struct reloader *reloader, struct reload_waiter *waiter);

/* Answers all who wait, and all who ask later, that the daemon is stopping. */
void reloader_stop(struct reloader *reloader);

/* Call it after reloader_stop(). If a reload is still running, it fails, and frees nothing. */
bool reloader_free(struct reloader *reloader);

#endif
