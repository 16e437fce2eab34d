/* The main thread: it starts and stops the others, accepts clients, and takes signals. */
#include "server.h"

#include <sys/param.h>
#include <sys/resource.h>

#include <netinet/tcp.h>

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "connection.h"
#include "crew.h"
#include "listen.h"
#include "log.h"
#include "proto/clock.h"
#include "proto/files/file.h"
#include "proto/system.h"
#include "stats.h"
#include "systemd.h"
#include "thread.h"
#include "verbs/reply.h"

/* ---- Accepting clients ---- */

/* Takes new clients from the listening sockets, and shares them out among the loops. */
struct acceptor {
	const struct server_settings *settings;
	struct loop *loops;
	size_t next_loop;
	uint64_t max_clients;
	struct error full;     /* what a client over the limit is told */
	atomic_size_t refused; /* how many such clients are still connected */
	struct event **events; /* one for each listener */
	size_t count;
	struct event *pause; /* the timer that ends a pause in accepting */
	bool warned;         /* of the pause, in the log */
};

#define PAUSE (100 * MILLISECOND)

enum {
	CLIENTS_DEFAULT = 10000,
	ACCEPTS_PER_TURN = 64,
	REFUSED_MAX = 16,
	SPARE_DESCRIPTORS = REFUSED_MAX + 4, /* a reload and STATS open files, too */
};

/* Descriptors are given out lowest first, so the next one tells how many are in use. */
static uint64_t
descriptors_in_use(void)
{
	const int fd = open("/dev/null", O_RDONLY | O_CLOEXEC);

	if (fd < 0)
		return 0;
	close(fd);
	return (uint64_t)fd;
}

/* The number of clients that was asked for, or fewer if the limit on open files needs that. */
static uint64_t
client_limit(uint64_t asked)
{
	const uint64_t wanted = asked > 0 ? asked : CLIENTS_DEFAULT;
	const uint64_t reserved = descriptors_in_use() + SPARE_DESCRIPTORS;
	struct rlimit limit;

	if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
		return wanted;
	const uint64_t most = (uint64_t)limit.rlim_cur;
	const uint64_t fitting = most > reserved ? most - reserved : 1;
	if (asked > fitting)
		log_warning("the limit on open files allows only %" PRIu64
		            " clients; raise ulimit -n",
		    fitting);
	return MIN(fitting, wanted);
}

/* The loop with the fewest connections. Among equals, the search starts at each loop in turn. */
static struct loop *
least_loaded(struct acceptor *acceptor)
{
	const size_t count = acceptor->settings->threads;
	struct loop *best = &acceptor->loops[acceptor->next_loop++ % count];

	for (size_t i = 0; i < count; i++)
		if (acceptor->loops[i].load < best->load)
			best = &acceptor->loops[i];
	return best;
}

static struct new_client
describe_client(const struct acceptor *acceptor, int fd, const struct address *address)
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
		.counter = &stats.clients };
}

/* Refuses a client when there is no descriptor to spare for lingering. The reply may be lost. */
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

/* Gives a new client to a loop. One that is over the limit goes there only to be refused. */
static void
admit(struct acceptor *acceptor, int fd, const struct address *address)
{
	struct new_client client = describe_client(acceptor, fd, address);
	const bool full = stats.clients >= acceptor->max_clients;

	fcntl(fd, F_SETFL, O_NONBLOCK);
	stats.connections++;
	if (full) {
		client.refusal = &acceptor->full;
		client.counter = &acceptor->refused;
	}
	const size_t others = atomic_fetch_add(client.counter, 1);
	const bool has_room = !full || others < REFUSED_MAX;
	if (has_room && loop_add_client(least_loaded(acceptor), &client))
		return;
	atomic_fetch_sub(client.counter, 1);
	refuse_abruptly(acceptor, fd);
}

static void
admit_inherited(struct acceptor *acceptor, int fd)
{
	struct address peer = { .size = sizeof(peer.local) };

	if (getpeername(fd, &peer.any, &peer.size) != 0) {
		log_warning("--client %d cannot be served: %s", fd, strerror(errno));
		return;
	}
	admit(acceptor, fd, &peer);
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

/* Stops accepting for a moment after a failure. The listener stays readable, so we would spin. */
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
		const int fd = accept(listener, &peer.any, &peer.size);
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
	accept_some(context, listener, ACCEPTS_PER_TURN);
}

/* The caller has set `settings` and `loops`. Call acceptor_stop() whether or not it succeeds. */
static bool
acceptor_start(
    struct acceptor *acceptor, struct event_base *base, const struct listeners *listeners)
{
	acceptor->max_clients = client_limit(acceptor->settings->max_clients);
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

/* It first takes the clients that are waiting: they may have sent requests already. */
static void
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

/* ---- The console, for --stdio ---- */

/*
 * Standard input and output are served as one more client. They may be files, which epoll refuses,
 * or a terminal, which must not be left non-blocking. So two threads copy them, with plain blocking
 * calls, to and from a socket.
 */

#define LAST_REPLIES_WAIT SECOND

enum { COPY_BYTES = 64 << 10 };

/* It is never freed, because a thread that is blocked on a terminal outlives the server. */
static struct {
	int socket;
	atomic_int read_error, write_error;
	pthread_mutex_t lock; /* over the rest */
	pthread_cond_t finished;
	bool has_finished;
	struct mailbox *mailbox;
	struct message *ended;
} console = { .lock = PTHREAD_MUTEX_INITIALIZER, .finished = PTHREAD_COND_INITIALIZER };

/* After a failed read. It waits for input, as another process may have set O_NONBLOCK. */
static bool
should_read_again(int fd)
{
	struct pollfd wait = { .fd = fd, .events = POLLIN };

	if (errno == EAGAIN)
		return poll(&wait, 1, -1) >= 0;
	return errno == EINTR;
}

enum copy_end { COPY_ENDED, COPY_READ_FAILED, COPY_WRITE_FAILED };

/* Copies until the end of the input, or until a failure, whose cause is then in errno. */
static enum copy_end
copy(int from, int to)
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
	const enum copy_end end = copy(STDIN_FILENO, console.socket);

	if (end == COPY_READ_FAILED && errno != ECONNRESET)
		console.read_error = errno;
	shutdown(console.socket, SHUT_WR);
	return unused;
}

static void *
copy_replies(void *unused)
{
	const enum copy_end end = copy(console.socket, STDOUT_FILENO);

	/* It is not an error if the program that reads our output has stopped, as head(1) does. */
	if (end == COPY_WRITE_FAILED && errno != EPIPE && errno != ECONNRESET)
		console.write_error = errno;
	shutdown(console.socket, SHUT_RDWR);
	pthread_mutex_lock(&console.lock);
	if (console.mailbox != NULL)
		mailbox_post(console.mailbox, console.ended);
	console.has_finished = true;
	pthread_cond_signal(&console.finished);
	pthread_mutex_unlock(&console.lock);
	return unused;
}

/* The message is posted once the last reply is written. */
static bool
console_start(struct loop *loop, struct mailbox *mailbox, struct message *ended)
{
	int ends[2];

	if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
		return false;
	const struct new_client client = { ends[0], { .kind = PEER_CONSOLE },
		.counter = &stats.clients };
	console.socket = ends[1];
	console.mailbox = mailbox;
	console.ended = ended;
	atomic_fetch_add(client.counter, 1);
	if (fcntl(client.fd, F_SETFL, O_NONBLOCK) != 0)
		return false;
	if (!loop_add_client(loop, &client))
		return false;
	if (!thread_start_detached("stdin", copy_requests, NULL))
		return false;
	return thread_start_detached("stdout", copy_replies, NULL);
}

/* Waits a moment for the last replies, once the loop has ended; and reports any failure. */
static bool
console_finish(struct error *error)
{
	const uint64_t deadline = clock_now() + LAST_REPLIES_WAIT;

	pthread_mutex_lock(&console.lock);
	while (!console.has_finished)
		if (!system_wait_until(&console.finished, &console.lock, deadline))
			break;
	console.mailbox = NULL;
	pthread_mutex_unlock(&console.lock);
	if (console.read_error != 0)
		return FAIL(error, ERROR_INTERNAL, "cannot read standard input: %s",
		    strerror(console.read_error));
	if (console.write_error != 0)
		return FAIL(error, ERROR_INTERNAL, "cannot write to standard output: %s",
		    strerror(console.write_error));
	return true;
}

/* ---- The server ---- */

/* At least so many jobs can run at once, so that one slow request never holds up all the others. */
enum { SLOTS_LEAST = 2 };

static const int signals[] = { SIGTERM, SIGINT, SIGHUP };

struct server {
	const struct server_settings *settings;
	struct service *service;
	struct listeners *listeners;
	struct event_base *base;
	struct mailbox mailbox;
	struct event *signals[COUNT_OF(signals)], *watchdog;
	struct acceptor acceptor;
	struct pool *pool;
	struct reloader *reloader;
	struct message console_ended;
	bool has_console;
	struct loop loops[];
};

/* Takes the place of libevent's own logger, which can block. */
static void
log_for_libevent(int severity, const char *message)
{
	(void)severity;
	log_warning("libevent: %s", message);
}

static void
stop_main_loop(void *context)
{
	const struct server *server = context;

	event_base_loopbreak(server->base);
}

static void
on_signal(evutil_socket_t number, short what, void *context)
{
	struct server *server = context;

	(void)what;
	if (number == SIGHUP) {
		reloader_ask(server->reloader, NULL);
		return;
	}
	log_info("stopping");
	stop_main_loop(server);
}

/* Tells systemd that the daemon is alive, if every loop is. */
static void
on_watchdog(evutil_socket_t fd, short what, void *context)
{
	struct server *server = context;
	bool alive = true;

	(void)fd;
	(void)what;
	for (size_t i = 0; i < server->settings->threads; i++)
		alive &= loop_is_alive(&server->loops[i]);
	if (alive)
		systemd_report_alive();
}

static bool
watch_signals_and_time(struct server *server)
{
	const uint64_t period = systemd_watchdog_period();
	const struct timeval interval = clock_timeval(period);

	for (size_t i = 0; i < COUNT_OF(signals); i++) {
		server->signals[i] = evsignal_new(server->base, signals[i], on_signal, server);
		if (server->signals[i] == NULL)
			return false;
		if (event_add(server->signals[i], NULL) != 0)
			return false;
	}
	server->watchdog = event_new(server->base, -1, EV_PERSIST, on_watchdog, server);
	if (server->watchdog == NULL)
		return false;
	if (period == 0)
		return true;
	return event_add(server->watchdog, &interval) == 0;
}

static bool
start_all(struct server *server)
{
	const struct server_settings *settings = server->settings;

	event_set_log_callback(log_for_libevent);
	server->base = event_base_new();
	if (server->base == NULL)
		return false;
	if (!mailbox_init(&server->mailbox, server->base))
		return false;
	if (!watch_signals_and_time(server))
		return false;
	server->service->settings.crew = crew_of(settings->threads);
	server->pool = pool_start(server->service, MAX(SLOTS_LEAST, settings->threads));
	if (server->pool == NULL)
		return false;
	for (size_t i = 0; i < settings->threads; i++) {
		const struct pipeline_host host = { executor_new(server->service),
			{ server->pool, server->reloader, NULL }, &stats.latencies[i],
			settings->log_slow };
		if (!loop_start(&server->loops[i], host))
			return false;
	}
	if (!acceptor_start(&server->acceptor, server->base, server->listeners))
		return false;
	if (settings->stdio) {
		server->has_console =
		    console_start(&server->loops[0], &server->mailbox, &server->console_ended);
		if (!server->has_console)
			return false;
	}
	for (size_t i = 0; i < settings->inherited_count; i++)
		admit_inherited(&server->acceptor, settings->inherited[i]);
	return true;
}

static void
free_server(struct server *server)
{
	for (size_t i = 0; i < COUNT_OF(signals); i++)
		if (server->signals[i] != NULL)
			event_free(server->signals[i]);
	if (server->watchdog != NULL)
		event_free(server->watchdog);
	mailbox_free(&server->mailbox);
	if (server->base != NULL)
		event_base_free(server->base);
	free(server);
}

/* Stops whatever was started, and frees the server. It fails only if the console did. */
static bool
stop_all(struct server *server, struct error *error)
{
	bool ok = true;
	reloader_stop(server->reloader);
	listeners_unlink(server->listeners);
	acceptor_stop(&server->acceptor);
	listeners_close(server->listeners);
	for (size_t i = 0; i < server->settings->threads; i++)
		loop_stop(&server->loops[i]);
	for (size_t i = 0; i < server->settings->threads; i++)
		loop_finish(&server->loops[i]);
	if (server->pool != NULL)
		pool_stop(server->pool);
	if (server->has_console)
		ok = console_finish(error);
	free_server(server);
	return ok;
}

struct server *
server_start(const struct server_settings *settings, struct service *service,
    struct listeners *listeners, struct reloader *reloader, struct error *error)
{
	struct server *server =
	    calloc(1, sizeof(*server) + settings->threads * sizeof(struct loop));

	if (server == NULL) {
		(void)FAIL_NO_MEMORY(error);
		return NULL;
	}
	server->settings = settings;
	server->service = service;
	server->listeners = listeners;
	server->acceptor = (struct acceptor){ settings, .loops = server->loops };
	server->reloader = reloader;
	server->console_ended = (struct message){ .deliver = stop_main_loop, .context = server };
	if (!start_all(server)) {
		error_format(error, ERROR_INTERNAL, "cannot start: %s; try fewer --threads",
		    strerror(errno));
		stop_all(server, error);
		return NULL;
	}
	listeners_announce(listeners);
	systemd_report_ready();
	return server;
}

bool
server_run(struct server *server, struct error *error)
{
	event_base_dispatch(server->base);
	systemd_report_stopping();
	return stop_all(server, error);
}
