#include "client/commands/command.h"
#include "client/net/stream.h"
#include "client/output/json.h"
#include "proto/line.h"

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

/* The daemon answers no comment, and nothing after QUIT. */
static bool
request(void *context, struct text line, struct buffer *out)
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
answer(void *context, struct text line, const struct reply *reply)
{
	struct client *client = ((struct sending *)context)->client;
	struct text verb = line;

	text_token(&line, &verb);
	client_note(client, reply->ok ? STATUS_OK : STATUS_ERROR);
	if (client->json)
		json_print_reply(verb_find(verb), reply);
	else
		output_printf("%.*s\n", TEXT_ARGS(reply->status));
}

static void
run(struct client *client)
{
	struct buffer joined = { 0 };
	struct connection connection;

	for (size_t i = 0; i < client->count; i++)
		buffer_printf(&joined, "%s%s", i > 0 ? " " : "", client->arguments[i]);
	struct sending sending = { client,
		{ &connection, 1, client->count > 0 ? next_line : NULL, request, answer, &sending,
		    .raw = true },
		buffer_text(&joined) };
	connection_open(&connection, &client->daemon);
	connection.watch = client->json ? NULL : print_data;
	stream_run(&sending.stream);
	connection_close(&connection);
	buffer_free(&joined);
}

const struct subcommand subcommand_send = {
	.name = "send",
	.verb = VERB_UNKNOWN,
	.group = GROUP_DAEMON,
	.help_order = 5,
	.synopsis = "[REQUEST]",
	.summary = "send raw requests",
	.details =
	    "With no request, each line of standard input is one. It exits 2 after any ERR.\n"
	    "\"bogglec send HELP\" lists the daemon's commands.\n",
	.example = "bogglec send SOLVE CA/TS limit=2",
	.arguments_most = SIZE_MAX,
	.arguments = ARGUMENTS_RAW,
	.run = run,
};
