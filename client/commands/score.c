#include <inttypes.h>

#include "client/commands/single_request.h"
#include "client/net/stream.h"
#include "client/output/columns.h"
#include "client/output/fail.h"
#include "client/output/json.h"
#include "proto/files/decode.h"

/* More lines than this are surely boards, even if they are as many as a board has letters. */
enum { GRID_ROWS_MAX = 10 };

struct scoring {
	struct client *client;
	uint64_t line;
	size_t rows,
	    width; /* while the lines look like the rows of one board; else the width is 0 */
};

static void
print(const struct client *client, const struct reply *reply)
{
	(void)client;
	columns_print(reply->fields, COLUMNS(FIELD_SCORE, FIELD_LONGEST, FIELD_COUNT));
}

static bool
request(void *context, struct text line, struct buffer *out)
{
	const struct scoring *scoring = context;

	buffer_add(out, TEXT("SCORE"));
	buffer_add(out, buffer_text(&scoring->client->options));
	buffer_add(out, TEXT(" -- "));
	decode_add_plain_spaces(out, line);
	return true;
}

static void
report(struct scoring *scoring, struct text line, const struct reply *reply)
{
	const struct text message =
	    line.length > 0 ? reply->message : TEXT("the line is blank; put a board on each");

	if (scoring->client->json)
		json_print_error(line.length > 0 ? reply->code : TEXT("board"), message);
	else
		output_printf("- - -\n");
	complain("line %" PRIu64 ": %s: %.*s", scoring->line, quote(line).text, TEXT_ARGS(message));
	client_note(scoring->client, STATUS_ERROR);
}

static void
note_row(struct scoring *scoring, struct text line)
{
	size_t width = 0;

	if (line.length == 0 || (scoring->rows > 0 && scoring->width == 0))
		return;
	for (struct text rest = line; rest.length > 0;)
		width += text_skip(&rest, TEXT("Qu")) ||
		    !text_has(TEXT(" \t,;"), (char)(text_rune(&rest) < 0x80 ? rest.at[-1] : 'x'));
	const bool fits = (scoring->rows++ == 0 || width == scoring->width) &&
	    scoring->rows <= GRID_ROWS_MAX && !text_has(line, '/');
	scoring->width = fits ? width : 0;
}

static void
answer(void *context, struct text line, const struct reply *reply)
{
	struct scoring *scoring = context;

	scoring->line++;
	note_row(scoring, line);
	if (!reply->ok)
		report(scoring, line, reply);
	else if (scoring->client->json)
		json_print_reply(VERB_SCORE, reply);
	else
		print(scoring->client, reply);
}

/* A bad option is told once, here, and not for every line. */
static void
check_options(const struct client *client, struct connection *connection)
{
	if (buffer_length(&client->options) == 0)
		return;
	const struct reply reply =
	    connection_ask(connection, "SCORE%.*s -- A", TEXT_ARGS(buffer_text(&client->options)));
	require_usable(&reply);
}

static void
score_lines(struct client *client)
{
	struct connection connections[CONNECTIONS_MAX];
	struct scoring scoring = { .client = client };
	struct stream stream = { connections, 1, NULL, request, answer, &scoring,
		.unit = "boards" };

	connection_open(&connections[0], &client->daemon);
	check_options(client, &connections[0]);
	/* A private daemon has the one connection. */
	while (stream.connection_count < client->jobs && connections[0].peer.child == 0)
		connection_open(&connections[stream.connection_count++], &client->daemon);
	stream_run(&stream);
	if (scoring.rows > 1 && scoring.rows == scoring.width)
		complain(
		    "warning: each line was taken for a board; if they are the rows of one, use -f FILE, or -f - for standard input");
	for (size_t i = 0; i < stream.connection_count; i++)
		connection_close(&connections[i]);
}

static void
run(struct client *client)
{
	if (board_is_given(client))
		single_request_send_on_board(client, &(struct single_request){ .print = print });
	else
		score_lines(client);
}

const struct subcommand subcommand_score = {
	.name = "score",
	.verb = VERB_SCORE,
	.group = GROUP_SOLVING,
	.help_order = 2,
	.synopsis = "[BOARD | -f FILE | -j N] [show=lengths]",
	.summary = "total one board, or many",
	.details =
	    "Prints SCORE LONGEST COUNT. With no board, it does so for each line of standard\n"
	    "input, in order, over N connections; a bad or blank line gives \"- - -\".\n"
	    "  only=common|bonus  except=WORD,WORD  prefix=LETTERS  start=CELL  through=CELL\n",
	.example = "echo perslatgsineters | bogglec score",
	.flags = FLAG(FILE) | FLAG(JOBS),
	.arguments_most = SIZE_MAX,
	.run = run,
};
