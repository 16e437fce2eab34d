#include "process.h"

#include <sys/resource.h>
#include <sys/wait.h>

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <libutil.h>
#include <malloc.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/log.h"
#include "proto/util/quote.h"

/* Left to itself, glibc learns from one large block to keep up to 64 MB for each thread. */
static void
limit_idle_memory(void)
{
#ifdef __GLIBC__
	mallopt(M_MMAP_THRESHOLD, 1 << 20);
	mallopt(M_TRIM_THRESHOLD, 2 << 20);
#endif
}

/* The soft limit is low only for the sake of select(2), which the daemon does not use. */
static void
raise_descriptor_limit(void)
{
	struct rlimit limit;

	if (getrlimit(RLIMIT_NOFILE, &limit) == 0)
		setrlimit(RLIMIT_NOFILE, &(struct rlimit){ limit.rlim_max, limit.rlim_max });
}

void
process_prepare(struct process *process)
{
	int fd;

	*process = (struct process){ .parent = -1 };
	while ((fd = open("/dev/null", O_RDWR)) >= 0 && fd <= STDERR_FILENO)
		continue;
	if (fd >= 0)
		close(fd);
	limit_idle_memory();
	raise_descriptor_limit();
	signal(SIGPIPE, SIG_IGN);
	signal(SIGHUP, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);
}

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

/* Not daemon(3), whose parent exits before anything could have gone wrong. */
bool
process_daemonize(struct process *process, struct error *error)
{
	int ends[2];
	const pid_t child = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;

	if (child < 0)
		return FAIL(
		    error, ERROR_INTERNAL, "cannot go into the background: %s", strerror(errno));
	close(ends[child > 0]);
	if (child > 0)
		wait_for_child(child, ends[0]);
	process->parent = ends[1];
	setsid();
	return true;
}

bool
process_write_pidfile(struct process *process, const char *path, struct error *error)
{
	pid_t other = -1;

	process->pidfile = pidfile_open(path, 0644, &other);
	if (process->pidfile == NULL && errno == EEXIST)
		return FAIL(error, ERROR_USAGE, "%s: boggled is already running, as process %d",
		    quote_name(path).text, (int)other);
	if (process->pidfile != NULL) {
		process->pidfile_fd = pidfile_fileno(process->pidfile);
		process->pidfile_path = path;
	}
	return (process->pidfile != NULL && pidfile_write(process->pidfile) == 0) ||
	    FAIL(error, ERROR_USAGE, "%s: cannot write the pid file: %s", quote_name(path).text,
	        strerror(errno));
}

bool
process_become(const char *user, struct error *error)
{
	const struct passwd *entry = getpwnam(user);

	if (entry == NULL)
		return FAIL(error, ERROR_USAGE, "there is no user %s", quote_name(user).text);
	const uid_t uid = entry->pw_uid;
	const gid_t gid = entry->pw_gid;
	if (getuid() == uid && geteuid() == uid)
		return true;
	return (initgroups(user, gid) == 0 && setresgid(gid, gid, gid) == 0 &&
	           setresuid(uid, uid, uid) == 0) ||
	    FAIL(error, ERROR_USAGE, "cannot become %s: %s; start as root, or leave --user out",
	        quote_name(user).text, strerror(errno));
}

void
process_ready(struct process *process)
{
	if (process->parent < 0)
		return;
	const int null = open("/dev/null", O_RDWR | O_CLOEXEC);
	log_flush();
	log_to_syslog();
	for (int fd = STDIN_FILENO; fd <= STDERR_FILENO && null >= 0; fd++)
		dup2(null, fd);
	if (null >= 0)
		close(null);
	if (write(process->parent, "", 1) != 1)
		log_warning("the process that started the daemon is gone");
	close(process->parent);
	process->parent = -1;
}

/* Not pidfile_remove(3), which frees memory. The lock lasts until the process ends. */
void
process_remove_pidfile(struct process *process)
{
	/* After --user the file may be beyond removing, but must not name a dead process. */
	if (process->pidfile_path != NULL && ftruncate(process->pidfile_fd, 0) == 0)
		unlink(process->pidfile_path);
	process->pidfile_path = NULL;
}
