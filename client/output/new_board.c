#include "client/output/new_board.h"

#include <inttypes.h>

#include "client/output/columns.h"
#include "client/output/json.h"
#include "client/output/output.h"

/* On a terminal the totals and the seed go beside the board; a pipe gets the board alone. */
void
new_board_print(struct text verb, const struct reply *reply, bool json)
{
	if (json) {
		json_print_reply(verb, reply);
		return;
	}
	if (!output_is_terminal()) {
		columns_print(reply->fields, "board");
		return;
	}
	output_printf("%.*s  %" PRIu64 " words, %" PRIu64 " points, seed=%.*s\n",
	    TEXT_ARGS(reply_field(reply->fields, "board")), reply_number(reply->fields, "count"),
	    reply_number(reply->fields, "score"), TEXT_ARGS(reply_field(reply->fields, "seed")));
}
