#include "server/server.h"

#include <sys/param.h>

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

#include "base/log.h"
#include "proto/util/clock.h"
#include "server/accept.h"
#include "server/console.h"
#include "server/systemd.h"

/* One for the oldest request, and one for the rest. */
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

/* libevent's own logger would block. */
static void
log_for_libevent(int severity, const char *message)
{
	(void)severity;
	log_warning("libevent: %s", message);
}

static void
stop(void *context)
{
	event_base_loopbreak(((struct server *)context)->base);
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
	stop(server);
}

/* The daemon is alive only if every loop is. */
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
		if (server->signals[i] == NULL || event_add(server->signals[i], NULL) != 0)
			return false;
	}
	server->watchdog = event_new(server->base, -1, EV_PERSIST, on_watchdog, server);
	return server->watchdog != NULL &&
	    (period == 0 || event_add(server->watchdog, &interval) == 0);
}

static bool
start_all(struct server *server)
{
	const struct server_settings *settings = server->settings;

	event_set_log_callback(log_for_libevent);
	server->base = event_base_new();
	if (!mailbox_init(&server->mailbox, server->base) || !watch_signals_and_time(server))
		return false;
	server->pool = pool_start(server->service, MAX(SLOTS_LEAST, settings->threads));
	if (server->pool == NULL)
		return false;
	for (size_t i = 0; i < settings->threads; i++)
		if (!loop_start(&server->loops[i], server->service, server->pool, server->reloader))
			return false;
	if (!acceptor_start(&server->acceptor, server->base, server->listeners))
		return false;
	server->has_console = settings->stdio &&
	    console_start(&server->loops[0].connections, &server->mailbox, &server->console_ended);
	return server->has_console == settings->stdio;
}

static bool
stop_all(struct server *server, struct error *error)
{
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
	const bool ok = !server->has_console || console_finish(error);
	for (size_t i = 0; i < COUNT_OF(signals); i++)
		if (server->signals[i] != NULL)
			event_free(server->signals[i]);
	if (server->watchdog != NULL)
		event_free(server->watchdog);
	mailbox_free(&server->mailbox);
	if (server->base != NULL)
		event_base_free(server->base);
	free(server);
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
	server->acceptor = (struct acceptor){ settings, service, .loops = server->loops };
	server->reloader = reloader;
	server->console_ended = (struct message){ .deliver = stop, .context = server };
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
