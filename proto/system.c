/* What differs between one Unix and another. configure.ac has the check for each HAVE_ name. */
#include "proto/system.h"

#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <unistd.h>

#ifdef HAVE_MALLOC_TRIM
#include <malloc.h>
#endif
#ifdef HAVE_PROC_PIDINFO
#include <libproc.h>
#endif

#include "proto/clock.h"
#include "proto/text.h"

/* ---- Memory ---- */

#ifndef HAVE_REALLOCARRAY
void *
reallocarray(void *old, size_t count, size_t size)
{
	size_t bytes;

	if (!__builtin_mul_overflow(count, size, &bytes))
		return realloc(old, bytes);
	errno = ENOMEM;
	return NULL;
}
#endif

/* Most of the time that it takes to fill fresh memory goes on the kernel's work for each page. */
void *
system_alloc_large(size_t size)
{
#ifdef HAVE_MADV_HUGEPAGE
	enum { HUGE_PAGE_BYTES = 2 << 20 };
	void *block;

	if (size >= HUGE_PAGE_BYTES && posix_memalign(&block, HUGE_PAGE_BYTES, size) == 0) {
		/* Only whole pages, so that no memory is wasted. */
		madvise(block, size - size % HUGE_PAGE_BYTES, MADV_HUGEPAGE);
		return block;
	}
#endif
	return malloc(size);
}

/* By default, glibc comes to keep up to 64 MB for each thread. */
void
system_keep_little_memory(void)
{
#ifdef HAVE_MALLOC_TRIM
	mallopt(M_MMAP_THRESHOLD, 1 << 20);
	mallopt(M_TRIM_THRESHOLD, 2 << 20);
#endif
}

void
system_return_free_memory(void)
{
#ifdef HAVE_MALLOC_TRIM
	malloc_trim(0);
#endif
}

/* Returns 0 if it is not known. */
static uint64_t
resident_now(void)
{
	uint64_t bytes = 0;
#if defined(HAVE_PROC_PIDINFO)
	struct proc_taskinfo task;

	if (proc_pidinfo(getpid(), PROC_PIDTASKINFO, 0, &task, sizeof(task)) > 0)
		bytes = task.pti_resident_size;
#elif defined(TRY_PROC_FILES)
	FILE *file = fopen("/proc/self/statm", "re");
	char pages[24];

	if (file == NULL)
		return 0;
	if (fscanf(file, "%*s %23s", pages) == 1)
		bytes = strtoull(pages, NULL, 10) * (uint64_t)sysconf(_SC_PAGESIZE);
	fclose(file);
#endif
	return bytes;
}

uint64_t
system_resident_bytes(void)
{
	const uint64_t now = resident_now();
	struct rusage usage;

	if (now > 0 || getrusage(RUSAGE_SELF, &usage) != 0)
		return now;
	return (uint64_t)usage.ru_maxrss * 1024;
}

/* ---- The process and its threads ---- */

uint64_t
system_cores(void)
{
#ifdef HAVE_SCHED_GETAFFINITY
	cpu_set_t set;

	if (sched_getaffinity(0, sizeof(set), &set) == 0)
		return (uint64_t)CPU_COUNT(&set);
#endif
	const long online = sysconf(_SC_NPROCESSORS_ONLN);
	return online > 0 ? (uint64_t)online : 1;
}

const char *
system_cgroups_file(void)
{
#ifdef TRY_PROC_FILES
	return "/proc/self/cgroup";
#else
	return NULL;
#endif
}

static bool
is_program(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

/* Finds a program as a shell does, and follows any links to it. */
static bool
find_in_path(const char *name, char *path)
{
	const char *folders = getenv("PATH");
	struct text rest = text_of(folders != NULL ? folders : ""), folder;
	char guess[PATH_MAX];

	while (text_split(&rest, ':', &folder)) {
		if (folder.length == 0)
			folder = TEXT(".");
		const int length =
		    snprintf(guess, sizeof(guess), "%.*s/%s", TEXT_ARGS(folder), name);
		if (length < PATH_MAX && is_program(guess))
			return realpath(guess, path) != NULL;
	}
	return false;
}

bool
system_own_path(const char *argv0, char *path)
{
#ifdef TRY_PROC_FILES
	const ssize_t length = readlink("/proc/self/exe", path, PATH_MAX - 1);

	if (length > 0) {
		path[length] = '\0';
		return true;
	}
#endif
	if (strchr(argv0, '/') != NULL)
		return realpath(argv0, path) != NULL;
	return find_in_path(argv0, path);
}

/* Some systems declare the group as an int. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-conversion"
bool
system_join_groups(const char *user, gid_t group)
{
	return initgroups(user, group) == 0;
}
#pragma GCC diagnostic pop

void
system_name_thread(pthread_t thread, const char *name)
{
#ifdef HAVE_PTHREAD_SETNAME_NP
	pthread_setname_np(thread, name);
#else
	(void)thread;
	(void)name;
#endif
}

bool
system_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, uint64_t deadline)
{
#ifdef HAVE_PTHREAD_COND_CLOCKWAIT
	const struct timespec when = clock_timespec(deadline);

	return pthread_cond_clockwait(condition, lock, CLOCK_MONOTONIC, &when) == 0;
#else
	/* This waits by the time of day, which may jump. So our own clock says if time is up. */
	const uint64_t now = clock_now(), left = deadline > now ? deadline - now : 0;
	const struct timespec when = clock_timespec(clock_of(CLOCK_REALTIME) + left);

	return pthread_cond_timedwait(condition, lock, &when) == 0 || clock_now() < deadline;
#endif
}

/* ---- Files and sockets ---- */

struct timespec
system_modified(const struct stat *status)
{
#ifdef HAVE_ST_MTIM
	return status->st_mtim;
#else
	return status->st_mtimespec;
#endif
}

/* Whether the path still names the open file. */
static bool
is_at_path(int fd, const char *path)
{
	struct stat opened, named;

	return fstat(fd, &opened) == 0 && stat(path, &named) == 0 &&
	    opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

int
system_open_locked(const char *path, int flags, mode_t mode)
{
	for (;;) {
		const int fd = open(path, flags | O_CREAT | O_NONBLOCK | O_CLOEXEC, mode);
		if (fd < 0)
			return -1;
		const int cause = flock(fd, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
		/* Its last owner may have removed it since we opened it. If so, try again. */
		if (cause == 0 && is_at_path(fd, path))
			return fd;
		close(fd);
		errno = cause;
		if (cause != 0)
			return -1;
	}
}

struct credentials
system_peer(int fd)
{
#ifdef HAVE_SO_PEERCRED
	struct ucred peer;
	socklen_t size = sizeof(peer);

	if (getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0)
		return (struct credentials){ peer.uid, peer.pid };
#else
	uid_t user;
	gid_t group;

	if (getpeereid(fd, &user, &group) == 0)
		return (struct credentials){ user, -1 };
#endif
	return (struct credentials){ (uid_t)-1, -1 };
}

int
system_unsent_bytes(int fd)
{
	int count = -1;

#if defined(HAVE_FIONWRITE)
	ioctl(fd, FIONWRITE, &count);
#elif defined(HAVE_SO_NWRITE)
	getsockopt(fd, SOL_SOCKET, SO_NWRITE, &count, &(socklen_t){ sizeof(count) });
#elif defined(HAVE_TIOCOUTQ)
	ioctl(fd, TIOCOUTQ, &count);
#else
	(void)fd;
#endif
	return count;
}
