#include "server/accept.h"

#include <sys/param.h>
#include <sys/resource.h>

#include <netinet/tcp.h>

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/log.h"
#include "proto/util/clock.h"
#include "service/reply.h"

#define PAUSE (100 * MILLISECOND)

enum {
	CLIENTS_DEFAULT = 10000,
	ACCEPTS_A_TURN = 64,
	REFUSED_MAX = 16,
	SPARE_DESCRIPTORS = REFUSED_MAX + 4, /* a reload and STATS open files, too */
};

/* Descriptors are given out lowest first, so the next one tells how many are in use. */
static uint64_t
descriptors_in_use(void)
{
	const int fd = open("/dev/null", O_RDONLY | O_CLOEXEC);

	if (fd >= 0)
		close(fd);
	return fd >= 0 ? (uint64_t)fd : 0;
}

/* How many clients the limit on descriptors allows. */
static uint64_t
room_for(uint64_t asked)
{
	const uint64_t wanted = asked > 0 ? asked : CLIENTS_DEFAULT;
	const uint64_t reserved = descriptors_in_use() + SPARE_DESCRIPTORS;
	struct rlimit limit;

	if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
		return wanted;
	const uint64_t fitting = limit.rlim_cur > reserved ? limit.rlim_cur - reserved : 1;
	if (asked > fitting)
		log_warning("the limit on open files allows only %" PRIu64
		            " clients; raise ulimit -n",
		    fitting);
	return MIN(fitting, wanted);
}

static struct connection_group *
least_loaded(struct acceptor *acceptor)
{
	const size_t count = acceptor->settings->threads;
	struct connection_group *best = &acceptor->loops[acceptor->next_loop++ % count].connections;

	for (size_t i = 0; i < count; i++)
		if (acceptor->loops[i].connections.load < best->load)
			best = &acceptor->loops[i].connections;
	return best;
}

static struct new_client
describe(const struct acceptor *acceptor, int fd, const struct address *address)
{
	const struct server_settings *settings = acceptor->settings;
	const struct peer peer = peer_of(fd, address);
	const bool tcp = peer.kind == PEER_TCP;
	const int on = 1;

	/* Without this, a reply that spills into a second packet waits 40 ms. */
	if (tcp)
		setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof(on));
	return (struct new_client){ fd, peer,
		.idle_timeout = tcp ? settings->idle_tcp : settings->idle_unix,
		.counter = &acceptor->service->clients };
}

/* In a flood there are no descriptors to linger with, and the reply must take its chance. */
static void
refuse_abruptly(const struct acceptor *acceptor, int fd)
{
	struct buffer reply = { 0 };
	char unread[4096];

	reply_error(&reply, &acceptor->full);
	send(fd, buffer_text(&reply).at, buffer_length(&reply), MSG_NOSIGNAL);
	recv(fd, unread, sizeof(unread), 0);
	buffer_free(&reply);
	close(fd);
}

static void
admit(struct acceptor *acceptor, int fd, const struct address *address)
{
	struct new_client client = describe(acceptor, fd, address);
	const bool full = acceptor->service->clients >= acceptor->max_clients;

	acceptor->service->connections++;
	if (full) {
		client.refusal = &acceptor->full;
		client.counter = &acceptor->refused;
	}
	const size_t others = atomic_fetch_add(client.counter, 1);
	if ((full && others >= REFUSED_MAX) ||
	    !connection_hand_over(&client, least_loaded(acceptor))) {
		atomic_fetch_sub(client.counter, 1);
		refuse_abruptly(acceptor, fd);
	}
}

static void
on_pause_over(evutil_socket_t fd, short what, void *context)
{
	const struct acceptor *acceptor = context;

	(void)fd;
	(void)what;
	for (size_t i = 0; i < acceptor->count; i++)
		event_add(acceptor->events[i], NULL);
}

/* A listener stays readable while it cannot be served, so to go on watching it is to spin. */
static void
pause_accepting(struct acceptor *acceptor)
{
	const struct timeval pause = clock_timeval(PAUSE);

	if (!acceptor->warned)
		log_warning("new clients must wait: %s", strerror(errno));
	acceptor->warned = true;
	for (size_t i = 0; i < acceptor->count; i++)
		event_del(acceptor->events[i]);
	event_add(acceptor->pause, &pause);
}

static void
accept_some(struct acceptor *acceptor, int listener, int most)
{
	for (int i = 0; i < most; i++) {
		struct address peer = { .size = sizeof(peer.local) };
		const int fd =
		    accept4(listener, &peer.any, &peer.size, SOCK_NONBLOCK | SOCK_CLOEXEC);
		if (fd >= 0) {
			admit(acceptor, fd, &peer);
		} else if (errno == EAGAIN) {
			acceptor->warned = false;
			return;
		} else if (errno != EINTR && errno != ECONNABORTED) {
			pause_accepting(acceptor);
			return;
		}
	}
}

static void
on_client(evutil_socket_t listener, short what, void *context)
{
	(void)what;
	accept_some(context, listener, ACCEPTS_A_TURN);
}

bool
acceptor_start(
    struct acceptor *acceptor, struct event_base *base, const struct listeners *listeners)
{
	acceptor->max_clients = room_for(acceptor->settings->max_clients);
	error_format(&acceptor->full, ERROR_FULL,
	    "the daemon has its limit of %" PRIu64 " clients; try again, or raise --max-clients",
	    acceptor->max_clients);
	acceptor->pause = evtimer_new(base, on_pause_over, acceptor);
	acceptor->events = calloc(listeners->count + 1, sizeof(struct event *));
	if (acceptor->pause == NULL || acceptor->events == NULL)
		return false;
	for (size_t i = 0; i < listeners->count; i++) {
		struct event *event = event_new(
		    base, listeners->each[i].fd, EV_READ | EV_PERSIST, on_client, acceptor);
		if (event == NULL)
			return false;
		acceptor->events[acceptor->count++] = event;
		if (event_add(event, NULL) != 0)
			return false;
	}
	return true;
}

void
acceptor_stop(struct acceptor *acceptor)
{
	for (size_t i = 0; i < acceptor->count; i++)
		accept_some(acceptor, event_get_fd(acceptor->events[i]), LISTEN_BACKLOG);
	for (size_t i = 0; i < acceptor->count; i++)
		event_free(acceptor->events[i]);
	if (acceptor->pause != NULL)
		event_free(acceptor->pause);
	free(acceptor->events);
}
