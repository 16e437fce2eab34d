/*
 * A client that only makes load, and times it. Each line of FILE is a request; with "redis" they
 * are sent in Redis's protocol, so that one client can measure both servers.
 *
 *	load pipeline ADDRESS FILE [redis]
 *		prints: seconds, replies, errors, bytes, count of yeses
 *	load versus ADDRESS FILE OTHER
 *		pipelines a few milliseconds of it to each in turn; prints: the seconds of each,
 *		and the median of how many times as fast the other is. Their replies must be of
 *		one size
 *	load each ADDRESS FILE
 *		prints for each request: its milliseconds, whether it was refused, and the request
 *	load serial ADDRESS FILE [redis]
 *		prints: the median, p99 and worst round trip in µs, errors
 *	load paced ADDRESS FILE
 *		the same, with a millisecond between requests
 *	load behind ADDRESS FILE COUNT REQUEST
 *		as serial, just after sending REQUEST on COUNT other connections
 *	load beside ADDRESS FILE COUNT REQUEST
 *		the same, but a second after; then it also prints how many of those got an answer
 *	load burst ADDRESS FILE
 *		each request on a connection of its own; prints: seconds for all, errors
 *	load idle ADDRESS COUNT
 *		pings on each, prints how many answered, and holds them until standard input ends
 */
#include <sys/param.h>
#include <sys/resource.h>

#include <netinet/tcp.h>

#include <err.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "proto/address.h"
#include "proto/clock.h"
#include "proto/files/file.h"

enum { FILE_MIB_MAX = 1024, READ_BYTES = 256 << 10, SILENCE_MILLISECONDS = 60000 };

struct requests {
	struct buffer bytes;
	size_t *ends, count;
};

struct replies {
	struct buffer pending;
	size_t count, errors, bytes, yeses;
};

static int
connect_to(const char *spelling)
{
	struct addresses found;
	struct error error;
	const int on = 1;

	if (!address_resolve(spelling, &found, &error))
		errx(EXIT_FAILURE, "%s", error.text);
	const int fd = socket(found.each[0].any.sa_family, SOCK_STREAM, 0);
	if (fd < 0 || connect(fd, &found.each[0].any, found.each[0].size) != 0)
		err(EXIT_FAILURE, "%s", spelling);
	setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof(on));
	return fd;
}

static void
add_for_redis(struct buffer *out, struct text line)
{
	struct text token;
	size_t count = 0;

	for (struct text rest = line; text_token(&rest, &token);)
		count++;
	buffer_printf(out, "*%zu\r\n", count);
	while (text_token(&line, &token))
		buffer_printf(out, "$%zu\r\n%.*s\r\n", token.length, TEXT_ARGS(token));
}

static void
read_requests(struct requests *requests, const char *path, bool redis)
{
	struct buffer contents = { 0 };
	struct error error;
	struct text line;

	if (!file_read(
	        path, (struct file_limits){ .mib_max = FILE_MIB_MAX }, &contents, NULL, &error))
		errx(EXIT_FAILURE, "%s: %s", path, error.text);
	requests->ends = calloc(buffer_length(&contents) + 1, sizeof(size_t));
	for (struct text rest = buffer_text(&contents);
	     requests->ends != NULL && text_line(&rest, &line);) {
		if (redis)
			add_for_redis(&requests->bytes, line);
		else
			buffer_printf(&requests->bytes, "%.*s\n", TEXT_ARGS(line));
		requests->ends[requests->count++] = buffer_length(&requests->bytes);
	}
	if (requests->count == 0)
		errx(EXIT_FAILURE, "%s: no requests", path);
	buffer_free(&contents);
}

static void
receive(int fd, struct replies *replies)
{
	char *room = buffer_reserve(&replies->pending, READ_BYTES);
	const ssize_t count = room != NULL ? read(fd, room, READ_BYTES) : -1;
	struct text line;

	if (count <= 0)
		errx(EXIT_FAILURE, "the server is gone after %zu replies", replies->count);
	buffer_commit(&replies->pending, room + count);
	replies->bytes += (size_t)count;
	for (struct text rest = buffer_text(&replies->pending);
	     text_split(&rest, '\n', &line) && rest.at != NULL;) {
		buffer_consume(&replies->pending, line.length + 1);
		if (line.length < 2 || line.at[0] == '*')
			continue;
		replies->count++;
		replies->errors += line.at[0] == 'E' || line.at[0] == '-';
		/* ":1" is Redis's yes; only a found word has a path, which ends in a digit. */
		replies->yeses += line.at[0] == ':'
		    ? line.at[1] == '1'
		    : ascii_is_digit(text_byte(line, line.length - 1));
	}
}

/* Sends so many more requests at once, and returns the seconds until all are answered. */
static double
exchange(int fd, const struct requests *requests, size_t count, struct replies *replies)
{
	const size_t from = replies->count, to = MIN(from + count, requests->count);
	struct text unsent =
	    text_after(text_first(buffer_text(&requests->bytes), requests->ends[to - 1]),
	        from > 0 ? requests->ends[from - 1] : 0);
	const uint64_t started = clock_now();

	while (replies->count < to) {
		struct pollfd wait = { fd, unsent.length > 0 ? POLLIN | POLLOUT : POLLIN, 0 };
		if (poll(&wait, 1, SILENCE_MILLISECONDS) <= 0)
			errx(EXIT_FAILURE, "the server is silent");
		const ssize_t sent =
		    wait.revents & POLLOUT ? send(fd, unsent.at, unsent.length, MSG_DONTWAIT) : 0;
		unsent = text_after(unsent, sent > 0 ? (size_t)sent : 0);
		if (wait.revents & ~POLLOUT)
			receive(fd, replies);
	}
	return clock_seconds(clock_now() - started);
}

static void
run_pipeline(int fd, const struct requests *requests, struct replies *replies)
{
	const double seconds = exchange(fd, requests, requests->count, replies);

	printf("%.6f %zu %zu %zu %zu\n", seconds, replies->count, replies->errors, replies->bytes,
	    replies->yeses);
}

static void
run_each(int fd, const struct requests *requests, struct replies *replies)
{
	for (size_t i = 0, start = 0; i < requests->count; start = requests->ends[i++]) {
		const size_t errors = replies->errors;
		const double seconds = exchange(fd, requests, 1, replies);
		printf("%.3f %s %.*s", seconds * 1e3, replies->errors > errors ? "ERR" : "OK",
		    (int)(requests->ends[i] - start), requests->bytes.bytes + start);
	}
}

static int
compare_ratios(const void *a, const void *b)
{
	return (*(const double *)a > *(const double *)b) -
	    (*(const double *)a < *(const double *)b);
}

/* A batch grows until it takes a few milliseconds. The machine's speed hardly changes in that time.
 */
static void
run_versus(const int *fds, const struct requests *requests)
{
	struct replies replies[2] = { { .count = 0 } };
	double *ratios = calloc(requests->count, sizeof(*ratios)), totals[2] = { 0 }, seconds[2];
	size_t rounds = 0;

	if (ratios == NULL)
		err(EXIT_FAILURE, NULL);
	for (size_t batch = 1; replies[0].count < requests->count; rounds++) {
		for (size_t turn = 0; turn < 2; turn++) {
			const size_t side = (rounds + turn) % 2;
			seconds[side] = exchange(fds[side], requests, batch, &replies[side]);
			totals[side] += seconds[side];
		}
		ratios[rounds] = seconds[0] / seconds[1];
		batch *= seconds[1] < 0.005 ? 2 : 1;
	}
	if (replies[0].bytes != replies[1].bytes || replies[0].errors > 0)
		errx(EXIT_FAILURE, "the replies differ, or are errors");
	qsort(ratios, rounds, sizeof(*ratios), compare_ratios);
	printf("%.6f %.6f %.3f\n", totals[0], totals[1], ratios[rounds / 2]);
	buffer_free(&replies[0].pending);
	buffer_free(&replies[1].pending);
	free(ratios);
}

static int
compare_times(const void *a, const void *b)
{
	return (*(const uint64_t *)a > *(const uint64_t *)b) -
	    (*(const uint64_t *)a < *(const uint64_t *)b);
}

static void
run_serial(int fd, const struct requests *requests, struct replies *replies, bool paced)
{
	const size_t count = requests->count;
	uint64_t *times = calloc(count, sizeof(*times));

	if (times == NULL)
		err(EXIT_FAILURE, NULL);
	for (size_t i = 0, start = 0; i < count; start = requests->ends[i++]) {
		if (paced)
			nanosleep(&(struct timespec){ 0, MILLISECOND }, NULL);
		times[i] = clock_now();
		if (write(fd, requests->bytes.bytes + start, requests->ends[i] - start) < 0)
			err(EXIT_FAILURE, "write");
		while (replies->count <= i)
			receive(fd, replies);
		times[i] = clock_now() - times[i];
	}
	qsort(times, count, sizeof(*times), compare_times);
	const size_t median = count / 2, p99 = count * 99 / 100;
	printf("%.1f %.1f %.1f %zu\n", (double)times[median] / 1e3, (double)times[p99] / 1e3,
	    (double)times[count - 1] / 1e3, replies->errors);
	free(times);
}

/* Reads a count of clients, and allows descriptors for them. */
static size_t
allow_clients(const char *number)
{
	uint64_t count;
	struct rlimit limit;

	if (!text_number(text_of(number), 1, 1000000, &count) ||
	    getrlimit(RLIMIT_NOFILE, &limit) != 0)
		errx(EXIT_FAILURE, "%s is no count of clients", number);
	limit.rlim_cur = limit.rlim_max;
	setrlimit(RLIMIT_NOFILE, &limit);
	return (size_t)count;
}

static void
run_in_crowd(const char *address, const struct requests *requests, size_t count,
    const char *request, bool waits)
{
	struct replies replies = { .count = 0 }, crowd_replies = { .count = 0 };
	int *crowd = calloc(count, sizeof(*crowd));

	if (crowd == NULL)
		err(EXIT_FAILURE, NULL);
	for (size_t i = 0; i < count; i++)
		dprintf(crowd[i] = connect_to(address), "%s\n", request);
	if (waits)
		sleep(1);
	run_serial(connect_to(address), requests, &replies, false);
	for (size_t i = 0; waits && i < count; i++)
		while (crowd_replies.count <= i)
			receive(crowd[i], &crowd_replies);
	if (waits)
		printf("%zu\n", crowd_replies.count - crowd_replies.errors);
	buffer_free(&replies.pending);
	buffer_free(&crowd_replies.pending);
	free(crowd);
}

static void
run_burst(const char *address, const struct requests *requests, struct replies *replies)
{
	const uint64_t began = clock_now();
	int *crowd = calloc(requests->count, sizeof(*crowd));

	if (crowd == NULL)
		err(EXIT_FAILURE, NULL);
	for (size_t i = 0, start = 0; i < requests->count; start = requests->ends[i++]) {
		crowd[i] = connect_to(address);
		if (write(crowd[i], requests->bytes.bytes + start, requests->ends[i] - start) < 0)
			err(EXIT_FAILURE, "write");
	}
	for (size_t i = 0; i < requests->count; i++)
		while (replies->count <= i)
			receive(crowd[i], replies);
	printf("%.6f %zu\n", (double)(clock_now() - began) / (double)SECOND, replies->errors);
	free(crowd);
}

static void
run_idle(const char *address, size_t count, struct replies *replies)
{
	for (size_t i = 0; i < count; i++) {
		const int fd = connect_to(address);
		send(fd, "PING\n", 5, MSG_NOSIGNAL);
		while (replies->count <= i)
			receive(fd, replies);
	}
	printf("%zu\n", replies->count - replies->errors);
	fflush(stdout);
	while (getchar() != EOF)
		continue;
}

int
main(int argc, char **argv)
{
	static struct requests requests;
	static struct replies replies;

	if (argc < 4)
		errx(EXIT_FAILURE,
		    "usage: load MODE ADDRESS FILE|COUNT ...; load.c lists the modes");
	if (strcmp(argv[1], "idle") == 0) {
		run_idle(argv[2], allow_clients(argv[3]), &replies);
		return EXIT_SUCCESS;
	}
	read_requests(&requests, argv[3], argc == 5 && strcmp(argv[4], "redis") == 0);
	if (argc > 5)
		run_in_crowd(argv[2], &requests, allow_clients(argv[4]), argv[5],
		    strcmp(argv[1], "beside") == 0);
	else if (strcmp(argv[1], "versus") == 0 && argc == 5)
		run_versus((int[]){ connect_to(argv[2]), connect_to(argv[4]) }, &requests);
	else if (strcmp(argv[1], "each") == 0)
		run_each(connect_to(argv[2]), &requests, &replies);
	else if (strcmp(argv[1], "burst") == 0)
		run_burst(argv[2], &requests, &replies);
	else if (strcmp(argv[1], "pipeline") == 0)
		run_pipeline(connect_to(argv[2]), &requests, &replies);
	else
		run_serial(connect_to(argv[2]), &requests, &replies, strcmp(argv[1], "paced") == 0);
	return EXIT_SUCCESS;
}
