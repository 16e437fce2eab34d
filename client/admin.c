/* The commands that are about the daemon itself: dicts, stats, ping, reload and send. */
#include <inttypes.h>

#include "client/request.h"
#include "client/stream.h"
#include "proto/bounds.h"

/* ---- The reply to STATS, in Prometheus's text format ---- */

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

/* Takes the next counter whose name has the prefix. The row's head is the rest of the name. */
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
find_counter(struct text data, const char *stat, uint64_t *value)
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
	if (metric->label == NULL && !find_counter(data, metric->stat, &value))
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

	if (!find_counter(data, "latency.count", &count))
		return;
	if (!find_counter(data, "latency.microseconds", &microseconds))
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

static void
print_prometheus(const struct reply *stats)
{
	for (size_t i = 0; i < COUNT_OF(metrics); i++)
		print_metric(&metrics[i], stats->data);
	print_histogram(stats->data);
}

/* ---- dicts, stats, ping and reload ---- */

static void
print_dicts(const struct reply *reply)
{
	columns_print_rows(reply, COLUMNS(FIELD_WORDS, FIELD_LANG, FIELD_SKIPPED, FIELD_DIGEST));
}

static void
run_dicts(struct client *client)
{
	single_request_send(client, NULL, &(struct single_request){ .print = print_dicts });
}

static void
print_stats(const struct reply *reply)
{
	columns_print_rows(reply, COLUMNS(FIELD_VALUE));
}

static void
run_stats(struct client *client)
{
	single_request_send(client, NULL,
	    &(struct single_request){
	        .print = client->flags & FLAG(PROMETHEUS) ? print_prometheus : print_stats });
}

static void
print_ok(const struct reply *reply)
{
	(void)reply;
	output_printf("OK\n");
}

static void
print_token(const struct reply *reply)
{
	columns_print(reply->fields, COLUMNS(FIELD_TOKEN));
}

static void
run_ping(struct client *client)
{
	const char *token = client->count > 0 ? client->arguments[0] : "";

	require_one_token(token);
	single_request_send(client, NULL,
	    &(struct single_request){
	        .arguments = text_of(token), .print = client->count > 0 ? print_token : print_ok });
}

static void
print_reload(const struct reply *reply)
{
	const struct text keys = reply_field(reply->fields, FIELD_RESTART);

	columns_print(reply->fields, COLUMNS(FIELD_COUNT));
	if (keys.length > 0)
		complain(
		    "warning: these keys of the config file have changed, and need a restart: %s",
		    quote_bare(keys).text);
}

static void
run_reload(struct client *client)
{
	single_request_send(client, NULL, &(struct single_request){ .print = print_reload });
}

/* ---- send: passes on raw requests ---- */

struct sending {
	struct client *client;
	struct stream stream;
	struct text lines; /* of the arguments */
};

static bool
next_line(void *context, struct text *line)
{
	if (!text_split(&((struct sending *)context)->lines, '\n', line))
		return false;
	*line = line_content(*line);
	return true;
}

static bool
is_quit(struct text line)
{
	struct text verb;

	return text_token(&line, &verb) && text_is(verb, "QUIT") &&
	    (line.length == 0 || text_is(text_trim(line), "--"));
}

/* Skips comments, and stops after QUIT or a line of HTTP, as the daemon would not answer. */
static bool
write_raw_request(void *context, struct text line, struct buffer *out)
{
	struct sending *sending = context;

	if (!line_is_request(line_content(line)))
		return false;
	sending->stream.ended = is_quit(line) || line_looks_like_http(line);
	buffer_add(out, line);
	return true;
}

static void
print_data(void *context, struct text line)
{
	(void)context;
	if (line.length > 0)
		output_printf("%.*s\n", (int)quote_first_unsafe(line), line.at);
}

static void
show_raw_reply(void *context, struct text line, const struct reply *reply)
{
	struct client *client = ((struct sending *)context)->client;
	struct text verb = line;

	text_token(&line, &verb);
	client_raise_status(client, reply->ok ? STATUS_OK : STATUS_ERROR);
	if (client->json)
		json_print_reply(verb_find(verb), reply);
	else
		output_printf("%.*s\n", TEXT_ARGS(reply->status));
}

static void
run_send(struct client *client)
{
	struct buffer joined = { 0 };
	struct connection connection;

	client_join_arguments(client, client->count, &joined);
	struct sending sending = { client,
		{ &connection, 1, client->count > 0 ? next_line : NULL, write_raw_request,
		    show_raw_reply, &sending, .raw = true },
		buffer_text(&joined) };
	connection_open(&connection, &client->daemon);
	connection.watch = client->json ? NULL : print_data;
	stream_run(&sending.stream);
	connection_close(&connection);
	buffer_free(&joined);
}

/* ---- The commands ---- */

const struct command admin_commands[] = {
	{
	    .name = "dicts",
	    .verb = VERB_DICTS,
	    .group = GROUP_DAEMON,
	    .synopsis = "",
	    .summary = "list its dictionaries",
	    .details = "Prints NAME WORDS LANG SKIPPED DIGEST for each.\n",
	    .example = "bogglec dicts",
	    .run = run_dicts,
	},
	{
	    .name = "stats",
	    .verb = VERB_STATS,
	    .group = GROUP_DAEMON,
	    .synopsis = "[--prometheus]",
	    .summary = "show its counters",
	    .details = "Prints NAME VALUE for each. It never starts a private daemon.\n"
	               "With --prometheus it prints them as metrics, for Prometheus to collect.\n",
	    .example = "bogglec stats",
	    .flags = FLAG(PROMETHEUS),
	    .daemon = DAEMON_RUNNING,
	    .run = run_stats,
	},
	{
	    .name = "ping",
	    .verb = VERB_PING,
	    .group = GROUP_DAEMON,
	    .synopsis = "[TOKEN]",
	    .summary = "check that it answers",
	    .details = "Prints OK, or the token. It never starts a private daemon.\n",
	    .example = "bogglec --timeout 2 ping",
	    .arguments_most = 1,
	    .daemon = DAEMON_RUNNING,
	    .run = run_ping,
	},
	{
	    .name = "reload",
	    .verb = VERB_RELOAD,
	    .group = GROUP_DAEMON,
	    .synopsis = "",
	    .summary = "have it reread its lists",
	    .details =
	        "Waits until the new lists serve, and prints how many dictionaries there are.\n"
	        "It is for root or the daemon's own user, on a Unix socket.\n",
	    .example = "bogglec reload",
	    .daemon = DAEMON_RUNNING,
	    .is_open_ended = true,
	    .run = run_reload,
	},
	{
	    .name = "send",
	    .verb = VERB_UNKNOWN,
	    .group = GROUP_DAEMON,
	    .synopsis = "[REQUEST]",
	    .summary = "send raw requests",
	    .details =
	        "With no request, each line of standard input is one. It exits 2 after any ERR.\n"
	        "\"bogglec send HELP\" lists the daemon's commands.\n",
	    .example = "bogglec send SOLVE CA/TS limit=2",
	    .arguments_most = SIZE_MAX,
	    .arguments = ARGUMENTS_RAW,
	    .run = run_send,
	},
	{ .name = NULL },
};
