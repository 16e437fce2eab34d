/*
 * What differs between one Unix and another. No other file asks which system it is on. Each
 * function uses the best call that configure found, and says what it does where there is none.
 */
#ifndef PROTO_SYSTEM_H
#define PROTO_SYSTEM_H

#include <sys/stat.h>
#include <sys/types.h>

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>

/* ---- Memory ---- */

#ifndef HAVE_REALLOCARRAY
void *reallocarray(void *old, size_t count, size_t size);
#endif

/* As malloc(3), for a large block that is filled at once. It is in huge pages if there are any. */
void *system_alloc_large(size_t size);

/* Each has malloc(3) give freed memory back, if it can be told to: from now on, and just now. */
void system_keep_little_memory(void);
void system_return_free_memory(void);

/* The process's resident memory, in bytes; or else the most that it has had. */
uint64_t system_resident_bytes(void);

/* ---- The process and its threads ---- */

/* The cores that this process may run on; or else all that are online. */
uint64_t system_cores(void);

/* The file that lists this process's control groups; or NULL. */
const char *system_cgroups_file(void);

/* Finds this program's file, if need be from its argv[0]. `path` has room for PATH_MAX bytes. */
bool system_own_path(const char *argv0, char *path);

/* As initgroups(3). */
bool system_join_groups(const char *user, gid_t group);

/* Names a thread for ps(1) and debuggers, if threads have names. */
void system_name_thread(pthread_t thread, const char *name);

/* As pthread_cond_wait(3), but it fails once clock_now() reaches the deadline. */
bool system_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, uint64_t deadline);

/* ---- Files and sockets ---- */

struct timespec system_modified(const struct stat *status);

/* Opens and locks a file, as flopen(3) does. If another process has it, errno is EWOULDBLOCK. */
int system_open_locked(const char *path, int flags, mode_t mode);

/* Who is at the other end of a Unix socket. Each is -1 if it is not known. */
struct credentials {
	uid_t uid;
	pid_t pid;
};

struct credentials system_peer(int fd);

/* The bytes that a TCP socket has taken, and its peer has not acknowledged; or -1 if not known. */
int system_unsent_bytes(int fd);

#endif
