/* Starts the daemon, and looks after its process. */
#include <sys/resource.h>
#include <sys/wait.h>

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "log.h"
#include "proto/clock.h"
#include "proto/files/file.h"
#include "proto/system.h"
#include "reload.h"
#include "server.h"
#include "stats.h"
#include "systemd.h"
#include "thread.h"

/* ---- The process: its limits, the background, the pid file and the user ---- */

struct process {
	int parent; /* a pipe to the process that waits for us to be ready, or -1 */
	int pidfile_fd;
	const char *pidfile_path; /* NULL once it is removed */
};

/*
 * Raises the soft limit to the hard one. It is low only for select(2), which we do not use. Some
 * systems refuse even their own hard limit, so less is tried until it works.
 */
static void
raise_descriptor_limit(void)
{
	struct rlimit limit;

	if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
		return;
	for (rlim_t wanted = limit.rlim_max; wanted > limit.rlim_cur; wanted /= 2)
		if (setrlimit(RLIMIT_NOFILE, &(struct rlimit){ wanted, limit.rlim_max }) == 0)
			return;
}

/* Opens /dev/null on any closed standard descriptor, and ignores the signals of a failed write. */
static void
process_prepare(struct process *process)
{
	int fd;

	*process = (struct process){ .parent = -1 };
	while ((fd = open("/dev/null", O_RDWR)) >= 0 && fd <= STDERR_FILENO)
		continue;
	if (fd >= 0)
		close(fd);
	system_keep_little_memory();
	raise_descriptor_limit();
	signal(SIGPIPE, SIG_IGN);
	signal(SIGHUP, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);
}

/* In the parent: exits with success once the child is ready, or else with the child's failure. */
static _Noreturn void
wait_for_child(pid_t child, int pipe)
{
	char ready;
	int status = 0;

	if (read(pipe, &ready, 1) == 1)
		_exit(EXIT_SUCCESS);
	waitpid(child, &status, 0);
	_exit(WIFEXITED(status) && WEXITSTATUS(status) != 0 ? WEXITSTATUS(status) : EXIT_FAILURE);
}

/* Returns only in the child. Unlike with daemon(3), the parent waits to see whether it starts. */
static bool
process_daemonize(struct process *process, struct error *error)
{
	int ends[2];
	pid_t child = -1;

	if (pipe(ends) == 0)
		child = fork();
	if (child < 0)
		return FAIL(
		    error, ERROR_INTERNAL, "cannot go into the background: %s", strerror(errno));
	if (child > 0) {
		close(ends[1]);
		wait_for_child(child, ends[0]);
	}
	close(ends[0]);
	process->parent = ends[1];
	setsid();
	return true;
}

static bool
process_write_pidfile(struct process *process, const char *path, struct error *error)
{
	const int fd = system_open_locked(path, O_WRONLY, 0644);
	char line[24];
	uint64_t other = 0;

	if (fd < 0 && errno == EWOULDBLOCK) {
		text_number(file_first_line(path, line, sizeof(line)), 1, INT32_MAX, &other);
		return FAIL(error, ERROR_USAGE, "%s: boggled is already running, as process %d",
		    quote_name(path).text, (int)other);
	}
	if (fd >= 0 && ftruncate(fd, 0) == 0) {
		process->pidfile_fd = fd;
		process->pidfile_path = path;
		if (dprintf(fd, "%d\n", (int)getpid()) > 0)
			return true;
	}
	return FAIL(error, ERROR_USAGE, "%s: cannot write the pid file: %s", quote_name(path).text,
	    strerror(errno));
}

/* The groups come first, because only root may change them. */
static bool
set_ids(const char *user, uid_t uid, gid_t gid)
{
	if (!system_join_groups(user, gid))
		return false;
	if (setgid(gid) != 0)
		return false;
	return setuid(uid) == 0;
}

static bool
process_become(const char *user, struct error *error)
{
	const struct passwd *entry = getpwnam(user);

	if (entry == NULL)
		return FAIL(error, ERROR_USAGE, "there is no user %s", quote_name(user).text);
	const uid_t uid = entry->pw_uid;
	const gid_t gid = entry->pw_gid;
	if (getuid() == uid && geteuid() == uid)
		return true;
	if (set_ids(user, uid, gid))
		return true;
	return FAIL(error, ERROR_USAGE, "cannot become %s: %s; start as root, or leave --user out",
	    quote_name(user).text, strerror(errno));
}

/* After --daemonize: leaves the terminal, logs to syslog, and lets the parent exit. */
static void
process_ready(struct process *process)
{
	if (process->parent < 0)
		return;
	const int null = open("/dev/null", O_RDWR | O_CLOEXEC);
	log_flush();
	log_to_syslog();
	if (null >= 0) {
		for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
			dup2(null, fd);
		close(null);
	}
	if (write(process->parent, "", 1) != 1)
		log_warning("the process that started the daemon is gone");
	close(process->parent);
	process->parent = -1;
}

/* It is safe in a signal handler. The lock lasts until we exit. */
static void
process_remove_pidfile(struct process *process)
{
	/* Empty it first. After --user we may be unable to remove it, and it must not name us. */
	if (process->pidfile_path != NULL && ftruncate(process->pidfile_fd, 0) == 0)
		unlink(process->pidfile_path);
	process->pidfile_path = NULL;
}

/* ---- Starting and stopping ---- */

enum { EXIT_USAGE = 2 };

/* It is global because the signal handler needs it, and because a reload may outlive main(). */
static struct {
	struct settings settings;
	struct process process;
	struct listeners listeners;
	struct service service;
	bool still_reloading;
} self;

/* It makes only calls that are safe in a signal handler. */
static void
remove_files(void)
{
	listeners_unlink(&self.listeners);     /* NOLINT */
	process_remove_pidfile(&self.process); /* NOLINT */
}

/* Handles a signal while the lists load, when there is no event loop and no client yet. */
static void
exit_at_once(int signal_number)
{
	(void)signal_number;
	remove_files();
	_exit(EXIT_SUCCESS);
}

/* It runs at any exit(3), because libevent calls that itself when it runs out of descriptors. */
static void
clean_up(void)
{
	signal(SIGTERM, SIG_IGN);
	signal(SIGINT, SIG_IGN);
	remove_files();
	log_flush();
}

/* For --parent. Nobody is left to want an answer, so not even a search or a load is finished. */
static void *
exit_with_parent(void *unused)
{
	const int fd = self.settings.parent;
	char byte;

	(void)unused;
	fcntl(fd, F_SETFL, 0);
	while (read(fd, &byte, 1) > 0)
		continue;
	_exit(EXIT_SUCCESS);
}

static bool
refuse_thread(struct error *error)
{
	return FAIL(error, ERROR_INTERNAL, "cannot start a thread: %s", strerror(errno));
}

static bool
serve(struct error *error)
{
	struct reloader *reloader = reloader_start(&self.service, &self.settings);

	if (reloader == NULL)
		return refuse_thread(error);
	struct server *server =
	    server_start(&self.settings.server, &self.service, &self.listeners, reloader, error);
	bool ok = server != NULL;
	if (ok) {
		process_ready(&self.process);
		ok = server_run(server, error);
	}
	reloader_stop(reloader);
	self.still_reloading = !reloader_free(reloader);
	return ok;
}

/*
 * The lists are loaded last. So a socket that is in use is reported without a wait, and the lists
 * are read by the same user as in a reload.
 */
static bool
start_and_serve(struct settings *settings, struct error *error)
{
	if (settings->daemonize && !process_daemonize(&self.process, error))
		return false;
	if (!log_start_writer())
		return refuse_thread(error);
	if (settings->parent != 0 && !thread_start_detached("parent", exit_with_parent, NULL))
		return refuse_thread(error);
	if (settings->pidfile != NULL &&
	    !process_write_pidfile(&self.process, settings->pidfile, error))
		return false;
	if (!listeners_open(&self.listeners, &settings->listen, !settings->server.stdio, error))
		return false;
	signal(SIGTERM, exit_at_once);
	signal(SIGINT, exit_at_once);
	if (settings->user != NULL && !process_become(settings->user, error))
		return false;
	stats.started = clock_now();
	if (!reload_start_service(&self.service, settings, error))
		return false;
	systemd_report_lists(self.service.catalog);
	return serve(error);
}

static bool
check_lists(const struct settings *settings, struct error *error)
{
	if (!reload_start_service(&self.service, settings, error))
		return false;
	log_info("the settings and the lists are good");
	return true;
}

static bool
print_help_or_version(const struct settings *settings, struct error *error)
{
	struct buffer text = { 0 };

	if (settings->help)
		settings_write_help(&text);
	else
		buffer_add_string(&text, "boggled " PACKAGE_VERSION "\n");
	const int written = fputs(buffer_string(&text), stdout);
	buffer_free(&text);
	if (written < 0 || fflush(stdout) != 0)
		return FAIL(error, ERROR_INTERNAL, "cannot write to standard output");
	return true;
}

/* Does what the flags ask for. */
static bool
run(struct settings *settings, struct error *error)
{
	if (settings->quiet)
		log_quietly();
	if (settings->help || settings->version)
		return print_help_or_version(settings, error);
	if (settings->check)
		return check_lists(settings, error);
	return start_and_serve(settings, error);
}

int
main(int argc, char **argv)
{
	struct error error;
	int status = EXIT_SUCCESS;

	process_prepare(&self.process);
	atexit(clean_up);
	if (!settings_read(&self.settings, argv + (argc > 0), &error))
		status = EXIT_USAGE;
	else if (!run(&self.settings, &error))
		status = EXIT_FAILURE;
	if (status != EXIT_SUCCESS)
		log_error("%s", error.text);
	clean_up();
	listeners_close(&self.listeners);
	if (!self.still_reloading) {
		service_free(&self.service);
		settings_free(&self.settings);
	}
	return status;
}
