#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "arguments.h"
#include "base/log.h"
#include "process.h"
#include "reload.h"
#include "server/systemd.h"

enum { EXIT_USAGE = 2 };

/* At file scope for the sake of the signal handler, and of a reload that outlives main(). */
static struct {
	struct settings settings;
	struct process process;
	struct listeners listeners;
	struct service service;
	struct reloading reloading;
	bool still_reloading;
} self;

/* It makes only calls that are safe in a signal handler. */
static void
remove_files(void)
{
	listeners_unlink(&self.listeners);     /* NOLINT */
	process_remove_pidfile(&self.process); /* NOLINT */
}

/* While the lists load there is no event loop to take a signal, and nothing to finish. */
static void
leave_at_once(int signal_number)
{
	(void)signal_number;
	remove_files();
	_exit(EXIT_SUCCESS);
}

/* Also when libevent calls exit(3), as it does for want of a descriptor. */
static void
at_exit(void)
{
	signal(SIGTERM, SIG_IGN);
	signal(SIGINT, SIG_IGN);
	remove_files();
	log_flush();
}

static bool
refuse_thread(struct error *error)
{
	return FAIL(error, ERROR_INTERNAL, "cannot start a thread: %s", strerror(errno));
}

static bool
serve(struct error *error)
{
	self.reloading = (struct reloading){ &self.service, .first = &self.settings };
	struct reloader *reloader =
	    reloader_start((struct reload_action){ reload_run, &self.reloading });
	if (reloader == NULL)
		return refuse_thread(error);
	struct server *server =
	    server_start(&self.settings.server, &self.service, &self.listeners, reloader, error);
	if (server != NULL)
		process_ready(&self.process);
	const bool ok = server != NULL && server_run(server, error);
	reloader_stop(reloader);
	self.still_reloading = !reloader_free(reloader);
	return ok;
}

/* The lists are read last: as the user who will reload them, and not before a busy socket shows. */
static bool
run(struct settings *settings, struct error *error)
{
	if ((settings->daemonize && !process_daemonize(&self.process, error)) ||
	    !(log_start_writer() || refuse_thread(error)) ||
	    (settings->pidfile != NULL &&
	        !process_write_pidfile(&self.process, settings->pidfile, error)) ||
	    !listeners_open(&self.listeners, &settings->listen, !settings->server.stdio, error))
		return false;
	signal(SIGTERM, leave_at_once);
	signal(SIGINT, leave_at_once);
	settings->service.on_load = systemd_report_lists;
	return (settings->user == NULL || process_become(settings->user, error)) &&
	    service_init(&self.service, &settings->service, error) && serve(error);
}

static bool
check(const struct settings *settings, struct error *error)
{
	if (!service_init(&self.service, &settings->service, error))
		return false;
	log_info("the settings and the lists are good");
	return true;
}

static bool
describe(const struct settings *settings, struct error *error)
{
	struct buffer text = { 0 };

	if (settings->help)
		arguments_write_help(&text);
	else
		buffer_add_string(&text, "boggled " PACKAGE_VERSION "\n");
	const bool ok = fputs(buffer_string(&text), stdout) >= 0 && fflush(stdout) == 0;
	buffer_free(&text);
	return ok || FAIL(error, ERROR_INTERNAL, "cannot write to standard output");
}

static bool
act(struct settings *settings, struct error *error)
{
	if (settings->quiet)
		log_quietly();
	if (settings->help || settings->version)
		return describe(settings, error);
	return settings->check ? check(settings, error) : run(settings, error);
}

int
main(int argc, char **argv)
{
	struct error error;
	int status = EXIT_USAGE;

	process_prepare(&self.process);
	atexit(at_exit);
	if (arguments_parse(&self.settings, argv + (argc > 0), &error))
		status = act(&self.settings, &error) ? EXIT_SUCCESS : EXIT_FAILURE;
	if (status != EXIT_SUCCESS)
		log_error("%s", error.text);
	at_exit();
	listeners_close(&self.listeners);
	if (!self.still_reloading) {
		reloading_free(&self.reloading);
		service_free(&self.service);
		settings_free(&self.settings);
	}
	return status;
}
