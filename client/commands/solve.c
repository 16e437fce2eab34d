#include "client/commands/single_request.h"
#include "client/output/columns.h"
#include "client/output/draw.h"
#include "client/output/draw_words.h"

static bool
has_paths(const struct reply *reply)
{
	struct text data = reply->data;
	struct row row;

	return reply_next_row(&data, &row) && reply_field(row.fields, FIELD_PATH).length > 0;
}

static void
print(const struct client *client, const struct reply *reply)
{
	(void)client;
	columns_print_rows(
	    reply, has_paths(reply) ? COLUMNS(FIELD_POINTS, FIELD_PATH) : COLUMNS(FIELD_POINTS));
}

static void
draw(const struct answered *answered)
{
	const struct reply *reply = &answered->reply;

	draw_board(answered->board);
	if (has_paths(reply))
		draw_words_with_paths(reply,
		    path_style_of(
		        answered->board, connection_ask(answered->connection, "RULES").fields));
	else if (answered->client->shows)
		print(answered->client, reply);
	else
		draw_words(reply);
	draw_totals(reply->fields);
}

static void
run(struct client *client)
{
	const bool lists =
	    client->shows || strcasestr(buffer_string(&client->options), "paths=yes") != NULL;

	single_request_send_on_board(client,
	    &(struct single_request){
	        .print = print, .draw = draw, .to_draw = lists ? NULL : "show=tier,spelling" });
}

const struct subcommand subcommand_solve = {
	.name = "solve",
	.verb = VERB_SOLVE,
	.group = GROUP_SOLVING,
	.help_order = 1,
	.synopsis = "BOARD|-f FILE [limit=N] [paths=yes] [key=value]...",
	.summary = "list a board's words",
	.details = "Prints WORD POINTS for each word, and with paths=yes its cells. On a terminal\n"
	           "it draws the board, the words by their points or with arrows, and the totals.\n"
	           "  sort=points|alpha|length|rank\n"
	           "  only=common|bonus  common=N  show=rank,tier,spelling  skill=0..100  seed=S\n"
	           "  except=WORD,WORD  prefix=LETTERS  start=CELL  through=CELL\n"
	           "-f reads rows, a table, or a JSON grid; - is standard input.\n",
	.example = "bogglec solve PERS/LATG/SINE/TERS limit=10",
	.flags = FLAG(FILE),
	.arguments_most = SIZE_MAX,
	.run = run,
};
