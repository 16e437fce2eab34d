/* The log. One thread writes it, so no other can block on it. */
#include "log.h"

#include <errno.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <syslog.h>
#include <unistd.h>

#include "proto/clock.h"
#include "proto/files/file.h"
#include "proto/system.h"
#include "thread.h"

#define FLUSH_WAIT (500 * MILLISECOND)

enum { LINE_BYTES = 1024, QUEUE_BYTES = 128 << 10, LINES_PER_SECOND = 10 };

static atomic_bool use_syslog, quiet;

/* The lines that wait for the writer. */
static struct {
	pthread_mutex_t lock;
	pthread_cond_t has_work, caught_up;
	bool has_writer;
	struct buffer lines; /* for each: its priority as a byte, its text and a NUL */
	bool writing;        /* the writer has taken lines, and is not done with them */
	bool stuck;          /* log_flush() has given up waiting for those lines */
	uint64_t dropped;
	uint64_t overflowed, over_rate; /* the dropped lines that are not yet reported, by cause */
	uint64_t second_ends, lines_this_second; /* for the limit on lines that clients cause */
} queue = { PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER,
	.has_writer = false };

void
log_quietly(void)
{
	atomic_store(&quiet, true);
}

void
log_to_syslog(void)
{
	openlog("boggled", LOG_PID | LOG_NDELAY, LOG_DAEMON);
	atomic_store(&use_syslog, true);
}

/* Writes one line now. It avoids stdio, whose lock a blocked writer would still hold at exit. */
static void
write_line(int priority, const char *text)
{
	const char *label = "";
	char line[2 * LINE_BYTES];

	if (atomic_load(&use_syslog)) {
		syslog(priority, "%s", text);
		return;
	}
	if (priority == LOG_WARNING)
		label = "boggled: warning: ";
	else if (priority == LOG_ERR)
		label = "boggled: ";
	if (snprintf(line, sizeof(line), "%s%s\n", label, text) > 0)
		file_write(STDERR_FILENO, text_of(line));
}

static void
write_lines(struct buffer *lines)
{
	struct text rest = buffer_text(lines), line;

	while (rest.length > 0 && text_split(&rest, '\0', &line))
		write_line(line.at[0], line.at + 1);
	buffer_free(lines);
}

static void
report_dropped(uint64_t count, const char *cause)
{
	char line[LINE_BYTES];

	if (count == 0)
		return;
	snprintf(line, sizeof(line), "dropped %" PRIu64 " log line%s, as %s", count,
	    count == 1 ? "" : "s", cause);
	write_line(LOG_WARNING, line);
}

static bool
rate_report_is_due(void)
{
	return queue.over_rate > 0 && clock_now() >= queue.second_ends;
}

static bool
has_work(void)
{
	return buffer_length(&queue.lines) > 0 || queue.overflowed > 0 || rate_report_is_due();
}

/* Writes the queued lines, and how many were dropped. The lock is held, but not while it writes. */
static void
write_waiting(void)
{
	struct buffer lines = queue.lines;
	const uint64_t overflowed = queue.overflowed;
	const uint64_t over_rate = rate_report_is_due() ? queue.over_rate : 0;

	queue.lines = (struct buffer){ 0 };
	queue.overflowed = 0;
	queue.over_rate -= over_rate;
	queue.writing = true;
	pthread_mutex_unlock(&queue.lock);
	write_lines(&lines);
	report_dropped(overflowed, "the log was not being read");
	report_dropped(over_rate, "there were too many slow requests in a second");
	pthread_mutex_lock(&queue.lock);
	queue.writing = queue.stuck = false;
	pthread_cond_broadcast(&queue.caught_up);
}

static void *
run_writer(void *unused)
{
	pthread_mutex_lock(&queue.lock);
	for (;;)
		if (has_work())
			write_waiting();
		else if (queue.over_rate > 0)
			system_wait_until(&queue.has_work, &queue.lock, queue.second_ends);
		else
			pthread_cond_wait(&queue.has_work, &queue.lock);
	return unused;
}

bool
log_start_writer(void)
{
	pthread_t writer;

	queue.has_writer = thread_start(&writer, "log", run_writer, NULL);
	if (queue.has_writer)
		pthread_detach(writer);
	return queue.has_writer;
}

void
log_flush(void)
{
	const uint64_t deadline = clock_now() + FLUSH_WAIT;

	pthread_mutex_lock(&queue.lock);
	queue.second_ends = 0;
	pthread_cond_signal(&queue.has_work);
	while (queue.has_writer && !queue.stuck && (queue.writing || has_work()))
		queue.stuck = !system_wait_until(&queue.caught_up, &queue.lock, deadline);
	pthread_mutex_unlock(&queue.lock);
}

/* Queues a line for the writer, or drops it if the queue is full. A NUL follows the text. */
static void
enqueue(int priority, struct text text)
{
	char *end = NULL;
	pthread_mutex_lock(&queue.lock);
	if (buffer_length(&queue.lines) < QUEUE_BYTES)
		end = buffer_reserve(&queue.lines, text.length + 2);
	if (end != NULL) {
		*end = (char)priority;
		buffer_commit(&queue.lines, text_put(end + 1, text_first(text, text.length + 1)));
	} else {
		queue.overflowed++;
		queue.dropped++;
	}
	pthread_cond_signal(&queue.has_work);
	pthread_mutex_unlock(&queue.lock);
}

__attribute__((format(printf, 2, 0))) static void
log_line(int priority, const char *format, va_list arguments)
{
	char line[LINE_BYTES];

	if (priority == LOG_INFO && atomic_load(&quiet))
		return;
	vsnprintf(line, sizeof(line), format, arguments);
	if (queue.has_writer)
		enqueue(priority, text_of(line));
	else
		write_line(priority, line);
}

#define LOGGER(name, priority) \
	void name(const char *format, ...) \
	{ \
		va_list arguments; \
\
		va_start(arguments, format); \
		log_line(priority, format, arguments); \
		va_end(arguments); \
	}

LOGGER(log_info, LOG_INFO)
LOGGER(log_notice, LOG_NOTICE)
LOGGER(log_warning, LOG_WARNING)
LOGGER(log_error, LOG_ERR)

bool
log_allow_client_line(void)
{
	pthread_mutex_lock(&queue.lock);
	/* A new second begins only once the last one's count is reported. */
	if (queue.over_rate == 0 && clock_now() >= queue.second_ends) {
		queue.second_ends = clock_now() + SECOND;
		queue.lines_this_second = 0;
	}
	const bool within = queue.lines_this_second++ < LINES_PER_SECOND;
	if (!within) {
		if (queue.over_rate == 0)
			pthread_cond_signal(&queue.has_work);
		queue.over_rate++;
		queue.dropped++;
	}
	pthread_mutex_unlock(&queue.lock);
	return within;
}

uint64_t
log_dropped(void)
{
	pthread_mutex_lock(&queue.lock);
	const uint64_t dropped = queue.dropped;
	pthread_mutex_unlock(&queue.lock);
	return dropped;
}
