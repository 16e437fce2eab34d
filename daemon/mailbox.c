/* A queue of messages under a lock, and a pipe that wakes the loop when the queue has any. */
#include "mailbox.h"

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

/* Only a full pipe refuses the byte, and then the loop will wake anyway. */
static void
wake(const struct mailbox *mailbox)
{
	const ssize_t written = write(mailbox->pipe[1], "", 1);

	(void)written;
}

static void
on_wakeup(evutil_socket_t wakeup_fd, short what, void *context)
{
	char bytes[64];

	(void)what;
	if (read(wakeup_fd, bytes, sizeof(bytes)) <= 0)
		return;
	for (int i = 0; i < DELIVERIES_PER_TURN; i++) {
		const struct message *message = take_message(context);
		if (message == NULL)
			return;
		message->deliver(message->context);
	}
	wake(context);
}

bool
mailbox_init(struct mailbox *mailbox, struct event_base *base)
{
	*mailbox = (struct mailbox){ .lock = PTHREAD_MUTEX_INITIALIZER };
	TAILQ_INIT(&mailbox->messages);
	if (pipe(mailbox->pipe) != 0)
		return false;
	for (size_t end = 0; end < 2; end++)
		if (evutil_make_socket_nonblocking(mailbox->pipe[end]) != 0)
			return false;
	mailbox->wakeup =
	    event_new(base, mailbox->pipe[0], EV_READ | EV_PERSIST, on_wakeup, mailbox);
	if (mailbox->wakeup == NULL)
		return false;
	return event_add(mailbox->wakeup, NULL) == 0;
}

void
mailbox_free(struct mailbox *mailbox)
{
	if (mailbox->wakeup != NULL)
		event_free(mailbox->wakeup);
	for (size_t end = 0; end < 2; end++)
		if (mailbox->pipe[end] > 0)
			close(mailbox->pipe[end]);
}

void
mailbox_post(struct mailbox *mailbox, struct message *message)
{
	pthread_mutex_lock(&mailbox->lock);
	if (TAILQ_EMPTY(&mailbox->messages))
		wake(mailbox);
	if (!message->posted)
		TAILQ_INSERT_TAIL(&mailbox->messages, message, entry);
	message->posted = true;
	pthread_mutex_unlock(&mailbox->lock);
}
