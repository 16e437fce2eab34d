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
draw(const struct client *client, struct text board, const struct reply *reply)
{
	draw_board(board);
	if (client->shows || has_paths(reply))
		print(client, reply);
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
	.help_order = 10,
	.synopsis = "BOARD|-f FILE [sort=points|alpha|length|rank] [limit=N] [paths=yes]",
	.summary = "list the words on a board",
	.details = "Prints WORD POINTS for each word, and with paths=yes its cells. On a terminal\n"
	           "it draws the board, the words by their points, and the totals.\n"
	           "  only=common|bonus  common=N  show=rank,tier,spelling  skill=0..100  seed=S\n"
	           "  except=WORD,WORD  prefix=LETTERS  start=CELL  through=CELL\n"
	           "-f reads rows, a table, or a JSON grid; - is standard input.\n",
	.example = "bogglec solve PERS/LATG/SINE/TERS limit=10",
	.flags = "f",
	.arguments_most = SIZE_MAX,
	.run = run,
};
