/*
 * The thread that reloads. Those who ask while it is at work share the one reload that follows, so
 * each is answered by a reload that began after it asked.
 */
#ifndef SERVER_JOBS_RELOADER_H
#define SERVER_JOBS_RELOADER_H

#include "server/mailbox.h"
#include "service/service.h"

/* What a reload does. It may block for ever, on a file. */
struct reload_action {
	void (*run)(void *context, struct reload_outcome *outcome);
	void *context;
};

/* The caller sets `mailbox` and `done`. The message is posted once the outcome is there. */
struct reload_waiter {
	struct mailbox *mailbox;
	struct message *done;
	struct reload_outcome outcome;
	uint64_t reload; /* the number of the one that it waits for; 0 when it is answered */
	TAILQ_ENTRY(reload_waiter) entry;
};

/* If it fails, errno says why. */
struct reloader *reloader_start(struct reload_action action);

/* The waiter may be NULL. */
void reloader_ask(struct reloader *reloader, struct reload_waiter *waiter);

/* Fails if the message has been posted. */
bool reloader_withdraw(struct reloader *reloader, struct reload_waiter *waiter);

/* Answers all who wait, and all who ask later, that the daemon is stopping. */
void reloader_stop(struct reloader *reloader);

/* Call it after reloader_stop(). It fails, rather than wait, if a reload is still running; then
 * nothing is freed. */
bool reloader_free(struct reloader *reloader);

#endif
