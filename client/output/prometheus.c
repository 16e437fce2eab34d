#include "client/output/prometheus.h"

#include <inttypes.h>

#include "client/output/output.h"
#include "proto/bounds.h"

#define PREFIX "boggled_"
#define DURATION PREFIX "request_duration_seconds"

/*
 * A metric with a label takes each counter whose name begins with its `stat`, and the rest of that
 * name is the label's value. The daemon's totals of those are left for Prometheus to add up.
 */
static const struct metric {
	const char *stat, *name, *type, *help, *label;
} metrics[] = {
	{ "uptime", "uptime_seconds", "gauge", .help = "Time since the daemon started." },
	{ "clients", "clients", "gauge", .help = "Connections that are open." },
	{ "connections", "connections_total", "counter", .help = "Connections accepted." },
	{ "requests.", "requests_total", "counter", "Requests answered, well or not.", "verb" },
	{ "errors.", "errors_total", "counter", "Errors sent.", "code" },
	{ "timeouts", "timeouts_total", "counter", .help = "Requests that ran out of time." },
	{ "reloads", "reloads_total", "counter", .help = "Reloads that succeeded." },
	{ "reloads.failed", "reloads_failed_total", "counter", .help = "Reloads that failed." },
	{ "memory", "memory_bytes", "gauge", .help = "Resident memory." },
	{ "memory.connections", "memory_connections_bytes", "gauge",
	    .help = "Memory that --max-memory counts." },
	{ "memory.work", "memory_work_bytes", "gauge",
	    .help = "Memory that --max-work-memory counts." },
	{ "workers.busy", "workers_busy", "gauge", .help = "Requests running on a worker." },
	{ "workers.queued", "workers_queued", "gauge", .help = "Requests waiting for a turn." },
	{ "log.dropped", "log_dropped_lines_total", "counter",
	    .help = "Lines left out of the log." },
};

/* Takes the next counter whose name begins so, and leaves the rest of that name in its head. */
static bool
next_with_prefix(struct text *data, const char *prefix, struct row *row)
{
	while (reply_next_row(data, row))
		if (text_skip(&row->head, text_of(prefix)) &&
		    (row->head.length == 0 || text_is_name(row->head, "._-", NAME_BYTES_MAX)))
			return true;
	return false;
}

static bool
find(struct text data, const char *stat, uint64_t *value)
{
	struct row row;

	while (next_with_prefix(&data, stat, &row))
		if (row.head.length == 0) {
			*value = reply_number(row.fields, FIELD_VALUE);
			return true;
		}
	return false;
}

static void
print_metric(const struct metric *metric, struct text data)
{
	uint64_t value = 0;
	struct row row;

	/* An older daemon lacks some. */
	if (metric->label == NULL && !find(data, metric->stat, &value))
		return;
	output_printf("# HELP " PREFIX "%s %s\n# TYPE " PREFIX "%s %s\n", metric->name,
	    metric->help, metric->name, metric->type);
	if (metric->label == NULL)
		output_printf(PREFIX "%s %" PRIu64 "\n", metric->name, value);
	while (metric->label != NULL && next_with_prefix(&data, metric->stat, &row))
		output_printf(PREFIX "%s{%s=\"%.*s\"} %" PRIu64 "\n", metric->name, metric->label,
		    TEXT_ARGS(row.head), reply_number(row.fields, FIELD_VALUE));
}

static void
print_histogram(struct text data)
{
	uint64_t count, microseconds;
	struct row row;

	if (!find(data, "latency.count", &count) ||
	    !find(data, "latency.microseconds", &microseconds))
		return;
	output_printf("# HELP " DURATION " Time from a request's turn to its reply.\n"
	              "# TYPE " DURATION " histogram\n");
	while (next_with_prefix(&data, "latency.le_", &row))
		output_printf(DURATION "_bucket{le=\"%.*s\"} %" PRIu64 "\n", TEXT_ARGS(row.head),
		    reply_number(row.fields, FIELD_VALUE));
	output_printf(DURATION "_bucket{le=\"+Inf\"} %" PRIu64 "\n", count);
	output_printf(DURATION "_sum %" PRIu64 ".%06" PRIu64 "\n", microseconds / 1000000,
	    microseconds % 1000000);
	output_printf(DURATION "_count %" PRIu64 "\n", count);
}

void
prometheus_print(const struct reply *stats)
{
	for (size_t i = 0; i < COUNT_OF(metrics); i++)
		print_metric(&metrics[i], stats->data);
	print_histogram(stats->data);
}
