#include <inttypes.h>

#include "client/commands/single_request.h"
#include "client/output/columns.h"
#include "client/output/draw.h"

static void
print(const struct client *client, const struct reply *reply)
{
	(void)client;
	columns_print_rows(reply, COLUMNS(FIELD_TILE, FIELD_STARTS, FIELD_USES));
}

static void
draw(const struct answered *answered)
{
	draw_heat(answered->board, &answered->reply);
	output_printf("Beside each tile, the words that use it. Tiles in no word: %" PRIu64 ".\n",
	    reply_number(answered->reply.fields, FIELD_UNUSED));
}

static void
run(struct client *client)
{
	single_request_send_on_board(
	    client, &(struct single_request){ .print = print, .draw = draw });
}

const struct subcommand subcommand_cells = {
	.name = "cells",
	.verb = VERB_CELLS,
	.group = GROUP_SOLVING,
	.help_order = 3,
	.synopsis = "BOARD|-f FILE [except=WORD,WORD]",
	.summary = "count words by tile",
	.details = "Prints CELL TILE STARTS USES for each tile: how many words have a path that\n"
	           "starts there, and that passes through. On a terminal it draws a heat map.\n",
	.example = "bogglec cells CAX/TSZ",
	.flags = FLAG(FILE),
	.arguments_most = SIZE_MAX,
	.run = run,
};
