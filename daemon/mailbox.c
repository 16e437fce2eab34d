/* A queue of messages under a lock, and an eventfd that wakes the loop when the queue has any. */
#include "mailbox.h"

#include <sys/eventfd.h>

#include <unistd.h>

/* After so many messages, the loop serves its clients before it delivers more. */
enum { DELIVERIES_PER_TURN = 64 };

static struct message *
take_message(struct mailbox *mailbox)
{
	pthread_mutex_lock(&mailbox->lock);
	struct message *message = TAILQ_FIRST(&mailbox->messages);
	if (message != NULL) {
		TAILQ_REMOVE(&mailbox->messages, message, entry);
		message->posted = false;
	}
	pthread_mutex_unlock(&mailbox->lock);
	return message;
}

static void
on_wakeup(evutil_socket_t wakeup_fd, short what, void *context)
{
	eventfd_t count;

	(void)what;
	eventfd_read(wakeup_fd, &count);
	for (int i = 0; i < DELIVERIES_PER_TURN; i++) {
		const struct message *message = take_message(context);
		if (message == NULL)
			return;
		message->deliver(message->context);
	}
	eventfd_write(wakeup_fd, 1);
}

bool
mailbox_init(struct mailbox *mailbox, struct event_base *base)
{
	*mailbox = (struct mailbox){ .lock = PTHREAD_MUTEX_INITIALIZER };
	TAILQ_INIT(&mailbox->messages);
	mailbox->wakeup_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
	if (mailbox->wakeup_fd < 0)
		return false;
	mailbox->wakeup =
	    event_new(base, mailbox->wakeup_fd, EV_READ | EV_PERSIST, on_wakeup, mailbox);
	if (mailbox->wakeup == NULL)
		return false;
	return event_add(mailbox->wakeup, NULL) == 0;
}

void
mailbox_free(struct mailbox *mailbox)
{
	if (mailbox->wakeup != NULL)
		event_free(mailbox->wakeup);
	if (mailbox->wakeup_fd > 0)
		close(mailbox->wakeup_fd);
}

void
mailbox_post(struct mailbox *mailbox, struct message *message)
{
	pthread_mutex_lock(&mailbox->lock);
	if (TAILQ_EMPTY(&mailbox->messages))
		eventfd_write(mailbox->wakeup_fd, 1);
	if (!message->posted)
		TAILQ_INSERT_TAIL(&mailbox->messages, message, entry);
	message->posted = true;
	pthread_mutex_unlock(&mailbox->lock);
}
