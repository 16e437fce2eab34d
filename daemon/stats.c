/* Adds up the counters of all threads, and writes them as the data lines of STATS. */
#include "stats.h"

#include <ctype.h>

#include "log.h"
#include "proto/clock.h"
#include "proto/system.h"
#include "verbs/reply.h"

struct stats stats;

struct counts {
	uint64_t requests[VERBS], errors[ERROR_CODES];
	uint64_t all_requests, all_errors;
};

static void
add_counts(struct counts *counts, struct executor *executor)
{
	for (size_t verb = 0; verb < VERBS; verb++) {
		const uint64_t count = executor->requests[verb];
		counts->requests[verb] += count;
		counts->all_requests += count;
	}
	for (size_t code = 0; code < ERROR_CODES; code++) {
		const uint64_t count = executor->errors[code];
		counts->errors[code] += count;
		counts->all_errors += count;
	}
}

/* Writes "* GROUPname value=N", with the name in lower case. */
static void
write_stat(struct buffer *out, const char *group, const char *name, uint64_t value)
{
	reply_data(out, text_of(group));
	for (; *name != '\0'; name++)
		buffer_add_byte(out, (char)tolower((unsigned char)*name));
	REPLY_NUMBER(out, FIELD_VALUE, value);
	reply_end(out);
}

/* Writes the histogram. As in Prometheus, each bucket also counts those before it. */
static void
write_latency(struct buffer *out)
{
	static const char *const names[LATENCY_BUCKETS] = { "le_0.0001", "le_0.001", "le_0.01",
		"le_0.1", "le_1", "le_10", "count" };
	uint64_t so_far = 0, nanoseconds = 0;

	for (size_t bucket = 0; bucket < LATENCY_BUCKETS; bucket++) {
		for (size_t loop = 0; loop < LOOPS_MAX; loop++)
			so_far += stats.latencies[loop].requests[bucket];
		write_stat(out, "latency.", names[bucket], so_far);
	}
	for (size_t loop = 0; loop < LOOPS_MAX; loop++)
		nanoseconds += stats.latencies[loop].nanoseconds;
	write_stat(out, "latency.", "microseconds", nanoseconds / 1000);
}

void
stats_write(struct buffer *out, struct service *service)
{
	struct counts counts = { .all_requests = 0 };

	pthread_mutex_lock(&service->lock);
	for (struct executor *executor = service->executors; executor != NULL;
	     executor = executor->next)
		add_counts(&counts, executor);
	pthread_mutex_unlock(&service->lock);
	write_stat(out, "", "uptime", (clock_now() - stats.started) / SECOND);
	write_stat(out, "", "clients", stats.clients);
	write_stat(out, "", "connections", stats.connections);
	write_stat(out, "", "requests", counts.all_requests);
	for (size_t verb = 0; verb < VERBS; verb++)
		write_stat(out, "requests.", verb_schemas[verb].name, counts.requests[verb]);
	write_stat(out, "", "errors", counts.all_errors);
	for (size_t code = 0; code < ERROR_CODES; code++)
		write_stat(out, "errors.", error_names[code], counts.errors[code]);
	write_stat(out, "", "timeouts", counts.errors[ERROR_TIMEOUT]);
	write_stat(out, "", "reloads", stats.reloads);
	write_stat(out, "reloads.", "failed", stats.failed_reloads);
	write_stat(out, "", "memory", system_resident_bytes());
	write_stat(out, "memory.", "connections", service->held);
	write_stat(out, "workers.", "busy", stats.workers_busy);
	write_stat(out, "workers.", "queued", stats.workers_queued);
	write_stat(out, "memory.", "work", service->work_memory.used);
	write_latency(out);
	write_stat(out, "log.", "dropped", log_dropped());
}
