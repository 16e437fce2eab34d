#include "server/console.h"

#include <sys/socket.h>

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "base/thread.h"
#include "proto/files/file.h"

enum { COPY_BYTES = 64 << 10, LAST_REPLIES_SECONDS = 1 };

/* At file scope: a thread that is blocked on a terminal outlives everything else. */
static struct {
	int socket;
	pthread_t reader, writer;
	atomic_int read_error, write_error;
	pthread_mutex_t lock; /* over the two below */
	struct mailbox *mailbox;
	struct message *ended;
} console = { .lock = PTHREAD_MUTEX_INITIALIZER };

/* Whoever shares the descriptor may have made it non-blocking. */
static bool
should_read_again(int fd)
{
	struct pollfd wait = { .fd = fd, .events = POLLIN };

	return errno == EINTR || (errno == EAGAIN && poll(&wait, 1, -1) >= 0);
}

/* Copies until the end, or until a failure; then errno is its cause. */
static enum copy_end { COPY_ENDED, COPY_READ_FAILED, COPY_WRITE_FAILED } copy(int from, int to)
{
	char bytes[COPY_BYTES];

	for (;;) {
		const ssize_t count = read(from, bytes, sizeof(bytes));
		if (count == 0)
			return COPY_ENDED;
		if (count < 0 && !should_read_again(from))
			return COPY_READ_FAILED;
		if (count > 0 && !file_write(to, (struct text){ bytes, (size_t)count }))
			return COPY_WRITE_FAILED;
	}
}

static void *
copy_requests(void *unused)
{
	if (copy(STDIN_FILENO, console.socket) == COPY_READ_FAILED && errno != ECONNRESET)
		console.read_error = errno;
	shutdown(console.socket, SHUT_WR);
	return unused;
}

/* A reader that has gone away has merely had enough. */
static void *
copy_replies(void *unused)
{
	if (copy(console.socket, STDOUT_FILENO) == COPY_WRITE_FAILED && errno != EPIPE &&
	    errno != ECONNRESET)
		console.write_error = errno;
	shutdown(console.socket, SHUT_RDWR);
	pthread_mutex_lock(&console.lock);
	if (console.mailbox != NULL)
		mailbox_post(console.mailbox, console.ended);
	pthread_mutex_unlock(&console.lock);
	return unused;
}

bool
console_start(struct connection_group *group, struct mailbox *mailbox, struct message *ended)
{
	int ends[2];

	if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
		return false;
	const struct new_client client = { ends[0], { .kind = PEER_CONSOLE },
		.counter = &group->host.executor->service->clients };
	console.socket = ends[1];
	console.mailbox = mailbox;
	console.ended = ended;
	atomic_fetch_add(client.counter, 1);
	return fcntl(client.fd, F_SETFL, O_NONBLOCK) == 0 && connection_hand_over(&client, group) &&
	    thread_start(&console.reader, "stdin", copy_requests, NULL) &&
	    pthread_detach(console.reader) == 0 &&
	    thread_start(&console.writer, "stdout", copy_replies, NULL);
}

bool
console_finish(struct error *error)
{
	struct timespec deadline;

	clock_gettime(CLOCK_REALTIME, &deadline);
	deadline.tv_sec += LAST_REPLIES_SECONDS;
	pthread_timedjoin_np(console.writer, NULL, &deadline);
	pthread_mutex_lock(&console.lock);
	console.mailbox = NULL;
	pthread_mutex_unlock(&console.lock);
	if (console.read_error != 0)
		return FAIL(error, ERROR_INTERNAL, "cannot read standard input: %s",
		    strerror(console.read_error));
	return console.write_error == 0 ||
	    FAIL(error, ERROR_INTERNAL, "cannot write to standard output: %s",
	        strerror(console.write_error));
}
