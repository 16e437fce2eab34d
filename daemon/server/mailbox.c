#include "server/mailbox.h"

#include <sys/eventfd.h>

#include <unistd.h>

/* More than this many at once, and the loop's clients would wait. */
enum { DELIVERIES_A_TURN = 64 };

static struct message *
take(struct mailbox *mailbox)
{
	pthread_mutex_lock(&mailbox->lock);
	struct message *message = TAILQ_FIRST(&mailbox->messages);
	if (message != NULL) {
		TAILQ_REMOVE(&mailbox->messages, message, link);
		message->posted = false;
	}
	pthread_mutex_unlock(&mailbox->lock);
	return message;
}

static void
on_ring(evutil_socket_t bell, short what, void *context)
{
	eventfd_t rings;

	(void)what;
	eventfd_read(bell, &rings);
	for (int i = 0; i < DELIVERIES_A_TURN; i++) {
		const struct message *message = take(context);
		if (message == NULL)
			return;
		message->deliver(message->context);
	}
	eventfd_write(bell, 1);
}

bool
mailbox_init(struct mailbox *mailbox, struct event_base *base)
{
	*mailbox = (struct mailbox){ .lock = PTHREAD_MUTEX_INITIALIZER };
	TAILQ_INIT(&mailbox->messages);
	mailbox->bell = base != NULL ? eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC) : -1;
	if (mailbox->bell >= 0)
		mailbox->rung =
		    event_new(base, mailbox->bell, EV_READ | EV_PERSIST, on_ring, mailbox);
	return mailbox->rung != NULL && event_add(mailbox->rung, NULL) == 0;
}

void
mailbox_free(struct mailbox *mailbox)
{
	if (mailbox->rung != NULL)
		event_free(mailbox->rung);
	if (mailbox->bell > 0)
		close(mailbox->bell);
}

void
mailbox_post(struct mailbox *mailbox, struct message *message)
{
	pthread_mutex_lock(&mailbox->lock);
	if (TAILQ_EMPTY(&mailbox->messages))
		eventfd_write(mailbox->bell, 1);
	if (!message->posted)
		TAILQ_INSERT_TAIL(&mailbox->messages, message, link);
	message->posted = true;
	pthread_mutex_unlock(&mailbox->lock);
}
