#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "arguments.h"
#include "base/log.h"
#include "process.h"
#include "server/systemd.h"

enum { EXIT_USAGE = 2 };

/* At file scope for the signal handler's sake. */
static struct listeners listeners;

/* While the lists load there is no event loop to take a signal, and nothing to finish. */
static void
leave_at_once(int signal_number)
{
	(void)signal_number;
	listeners_unlink(&listeners); /* NOLINT: it calls only lstat(2) and unlink(2) */
	_exit(EXIT_SUCCESS);
}

static bool
serve(const struct settings *settings, struct service *service, struct process *process,
    struct error *error)
{
	struct server *server = server_start(&settings->server, service, &listeners, error);

	if (server == NULL)
		return false;
	process_ready(process);
	return server_run(server, error);
}

/* The lists are read last: as the user who will reload them, and not before a busy socket shows. */
static bool
run(struct settings *settings, struct process *process, struct error *error)
{
	struct service service;

	if ((settings->daemonize && !process_daemonize(process, error)) ||
	    (settings->pidfile != NULL &&
	        !process_write_pidfile(process, settings->pidfile, error)) ||
	    !listeners_open(&listeners, &settings->listen, !settings->server.stdio, error))
		return false;
	signal(SIGTERM, leave_at_once);
	signal(SIGINT, leave_at_once);
	if (settings->user != NULL && !process_become(settings->user, error))
		return false;
	settings->service.on_load = systemd_report_lists;
	const bool ok = service_init(&service, &settings->service, error) &&
	    serve(settings, &service, process, error);
	service_free(&service);
	return ok;
}

static bool
check(const struct settings *settings, struct error *error)
{
	struct service service;
	const bool ok = service_init(&service, &settings->service, error);

	service_free(&service);
	if (ok)
		log_info("the settings and the lists are good");
	return ok;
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
act(struct settings *settings, struct process *process, struct error *error)
{
	if (settings->quiet)
		log_quietly();
	if (settings->help || settings->version)
		return describe(settings, error);
	return settings->check ? check(settings, error) : run(settings, process, error);
}

int
main(int argc, char **argv)
{
	struct process process;
	struct settings settings;
	struct error error;
	int status = EXIT_USAGE;

	process_prepare(&process);
	if (arguments_parse(&settings, argv + (argc > 0), &error))
		status = act(&settings, &process, &error) ? EXIT_SUCCESS : EXIT_FAILURE;
	if (status != EXIT_SUCCESS)
		log_error("%s", error.text);
	signal(SIGTERM, SIG_IGN);
	signal(SIGINT, SIG_IGN);
	listeners_close(&listeners);
	process_end(&process);
	settings_free(&settings);
	return status;
}
