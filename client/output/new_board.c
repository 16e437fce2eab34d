#include "client/output/new_board.h"

#include <inttypes.h>

#include "client/output/columns.h"
#include "client/output/draw.h"
#include "client/output/json.h"
#include "client/output/output.h"

static void
print_paths(enum verb verb, const struct reply *reply)
{
	if (verb == VERB_ROLL)
		columns_print_rows(reply, COLUMNS(FIELD_PATH));
}

/* On a terminal the totals and the seed go beside the board; a pipe gets the board alone. */
void
new_board_print(enum verb verb, const struct reply *reply, bool json, bool is_alone)
{
	if (json) {
		json_print_reply(verb, reply);
		return;
	}
	if (!output_is_terminal()) {
		columns_print(reply->fields, COLUMNS(FIELD_BOARD));
		print_paths(verb, reply);
		return;
	}
	if (is_alone)
		draw_board(reply_field(reply->fields, FIELD_BOARD));
	output_printf("%.*s  %" PRIu64 " words, %" PRIu64 " points, seed=%.*s",
	    TEXT_ARGS(reply_field(reply->fields, FIELD_BOARD)),
	    reply_number(reply->fields, FIELD_COUNT), reply_number(reply->fields, FIELD_SCORE),
	    TEXT_ARGS(reply_field(reply->fields, FIELD_SEED)));
	columns_print(reply->fields, COLUMNS(FIELD_NONE));
	print_paths(verb, reply);
}
