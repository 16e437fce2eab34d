#include <ctype.h>
#include <unistd.h>

#include "base/log.h"
#include "proto/files/file.h"
#include "proto/util/clock.h"
#include "service/command.h"
#include "service/reply.h"

enum { STATS_EFFORT = 5000 };

struct counts {
	uint64_t requests[VERBS], errors[ERROR_CODES];
	uint64_t all_requests, all_errors;
	uint64_t latencies[LATENCY_BUCKETS], nanoseconds;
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
	for (size_t bucket = 0; bucket < LATENCY_BUCKETS; bucket++)
		counts->latencies[bucket] += executor->latency.requests[bucket];
	counts->nanoseconds += executor->latency.nanoseconds;
}

/* 0 where the system does not say. */
static uint64_t
resident_bytes(void)
{
	char line[128];
	struct text rest = file_first_line("/proc/self/statm", line, sizeof(line)), field;
	uint64_t pages = 0;

	for (int i = 0; i < 2 && text_token(&rest, &field); i++)
		text_number(field, 0, UINT64_MAX, &pages);
	return pages * (uint64_t)sysconf(_SC_PAGESIZE);
}

static void
write_stat(struct buffer *out, const char *group, const char *name, uint64_t value)
{
	reply_data(out, text_of(group));
	for (; *name != '\0'; name++)
		buffer_add_byte(out, (char)tolower((unsigned char)*name));
	REPLY_NUMBER(out, FIELD_VALUE, value);
	reply_end(out);
}

static void
write_latency(struct buffer *out, const struct counts *counts)
{
	static const char *const names[LATENCY_BUCKETS] = { "le_0.0001", "le_0.001", "le_0.01",
		"le_0.1", "le_1", "le_10", "count" };
	uint64_t so_far = 0;

	for (size_t bucket = 0; bucket < LATENCY_BUCKETS; bucket++) {
		so_far += counts->latencies[bucket];
		write_stat(out, "latency.", names[bucket], so_far);
	}
	write_stat(out, "latency.", "microseconds", counts->nanoseconds / 1000);
}

static bool
run(struct call *call)
{
	struct service *service = call->executor->service;
	struct buffer *out = call->out;
	struct counts counts = { .all_requests = 0 };

	if (!work_spend(call->work, STATS_EFFORT))
		return false;
	pthread_mutex_lock(&service->lock);
	for (struct executor *executor = service->executors; executor != NULL;
	     executor = executor->next)
		add_counts(&counts, executor);
	pthread_mutex_unlock(&service->lock);
	write_stat(out, "", "uptime", (clock_now() - service->started) / SECOND);
	write_stat(out, "", "clients", service->clients);
	write_stat(out, "", "connections", service->connections);
	write_stat(out, "", "requests", counts.all_requests);
	for (size_t verb = 0; verb < VERBS; verb++)
		write_stat(out, "requests.", verb_schemas[verb].name, counts.requests[verb]);
	write_stat(out, "", "errors", counts.all_errors);
	for (size_t code = 0; code < ERROR_CODES; code++)
		write_stat(out, "errors.", error_names[code], counts.errors[code]);
	write_stat(out, "", "timeouts", counts.errors[ERROR_TIMEOUT]);
	write_stat(out, "", "reloads", service->reloads);
	write_stat(out, "reloads.", "failed", service->failed_reloads);
	write_stat(out, "", "memory", resident_bytes());
	write_stat(out, "memory.", "connections", service->held);
	write_stat(out, "workers.", "busy", service->workers_busy);
	write_stat(out, "workers.", "queued", service->workers_queued);
	write_stat(out, "memory.", "work", service->work_memory.used);
	write_latency(out, &counts);
	write_stat(out, "log.", "dropped", log_dropped());
	reply_ok(out);
	return reply_end(out);
}

const struct command command_stats = {
	.synopsis = "",
	.summary = "show the daemon's counters",
	.details = "uptime is in seconds, and memory in bytes.\n"
	           "latency.le_0.01 is how many requests took at most 0.01 seconds.\n",
	.run = run,
};
