#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/log.h"
#include "process.h"
#include "server/systemd.h"
#include "settings.h"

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
serve(const struct options *options, struct service *service, struct process *process,
    struct error *error)
{
	struct server *server = server_start(&options->server, service, &listeners, error);

	if (server == NULL)
		return false;
	process_ready(process);
	return server_run(server, error);
}

/* The lists are read last: as the user who will reload them, and not before a busy socket shows. */
static bool
run(struct options *options, struct process *process, struct error *error)
{
	struct service service;

	if ((options->daemonize && !process_daemonize(process, error)) ||
	    (options->pidfile != NULL &&
	        !process_write_pidfile(process, options->pidfile, error)) ||
	    !listeners_open(&listeners, &options->listen, !options->server.stdio, error))
		return false;
	signal(SIGTERM, leave_at_once);
	signal(SIGINT, leave_at_once);
	if (options->user != NULL && !process_become(options->user, error))
		return false;
	options->service.on_reload = systemd_report_lists;
	const bool ok = service_init(&service, &options->service, error) &&
	    serve(options, &service, process, error);
	service_free(&service);
	return ok;
}

static bool
check(const struct options *options, struct error *error)
{
	struct service service;
	const bool ok = service_init(&service, &options->service, error);

	service_free(&service);
	if (ok)
		log_info("the settings and the lists are good");
	return ok;
}

static bool
describe(const struct options *options, struct error *error)
{
	struct buffer text = { 0 };

	if (options->help)
		options_write_help(&text);
	else
		buffer_add_string(&text, "boggled " PACKAGE_VERSION "\n");
	const bool ok = fputs(buffer_string(&text), stdout) >= 0 && fflush(stdout) == 0;
	buffer_free(&text);
	return ok || FAIL(error, ERROR_INTERNAL, "cannot write to standard output");
}

static bool
act(struct options *options, struct process *process, struct error *error)
{
	if (options->quiet)
		log_quietly();
	if (options->help || options->version)
		return describe(options, error);
	return options->check ? check(options, error) : run(options, process, error);
}

int
main(int argc, char **argv)
{
	struct process process;
	struct options options;
	struct error error;
	int status = EXIT_USAGE;

	process_prepare(&process);
	if (options_parse(&options, argv + (argc > 0), &error))
		status = act(&options, &process, &error) ? EXIT_SUCCESS : EXIT_FAILURE;
	if (status != EXIT_SUCCESS)
		log_error("%s", error.text);
	signal(SIGTERM, SIG_IGN);
	signal(SIGINT, SIG_IGN);
	listeners_close(&listeners);
	process_end(&process);
	options_free(&options);
	return status;
}
