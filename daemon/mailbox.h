/*
 * A mailbox lets any thread have an event loop call a function. Posting a message allocates
 * nothing, so it cannot fail.
 */
#ifndef MAILBOX_H
#define MAILBOX_H

#include <sys/queue.h>

#include <event2/event.h>
#include <pthread.h>
#include <stdbool.h>

/* The sender keeps it, usually inside the thing that it is about, until it is delivered. */
struct message {
	void (*deliver)(void *context);
	void *context;
	bool posted;
	TAILQ_ENTRY(message) entry;
};

struct mailbox {
	pthread_mutex_t lock;
	TAILQ_HEAD(, message) messages;
	int pipe[2];
	struct event *wakeup;
};

/* Call mailbox_free() whether or not it succeeds. That is also safe if the mailbox is all zero. */
bool mailbox_init(struct mailbox *mailbox, struct event_base *base);
void mailbox_free(struct mailbox *mailbox);

/* Messages arrive in order. One that is still waiting is not posted again. */
void mailbox_post(struct mailbox *mailbox, struct message *message);

#endif
