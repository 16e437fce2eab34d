#include "search/coverage.h"
#include "service/reply.h"
#include "service/request_selection.h"

enum { LINE_EFFORT = 20 };

static void
write_cell(
    struct buffer *out, uint32_t cell, const struct tile *tile, const struct coverage *coverage)
{
	reply_data(out, TEXT(""));
	buffer_add_number(out, cell);
	reply_key(out, FIELD_TILE);
	tile_write(tile, out);
	REPLY_NUMBER(out, FIELD_STARTS, coverage->starts[cell]);
	REPLY_NUMBER(out, FIELD_USES, coverage->uses[cell]);
	reply_end(out);
}

static bool
run(struct call *call)
{
	struct request_context context;
	struct coverage coverage;

	if (!context_search(&context, call, true) || !request_select(&context, call) ||
	    !coverage_find(&context.search, &context.lexicon, &coverage) ||
	    !work_spend(call->work, (size_t)context.board.cells * LINE_EFFORT))
		return false;
	for (uint32_t cell = 0; cell < context.board.cells; cell++)
		if (!tile_is_hole(context.board.tiles[cell]))
			write_cell(call->out, cell, context.board.tiles[cell], &coverage);
	reply_ok(call->out);
	REPLY_NUMBER(call->out, FIELD_UNUSED, coverage_unused(&coverage, &context.board));
	return reply_end(call->out);
}

const struct command command_cells = {
	.synopsis = "[board] [except=cat,dog]",
	.summary = "count the words that start on, and use, each tile",
	.details =
	    "Every path of a word counts, and not only its best. With the words that were found\n"
	    "in except=, a tile that has no uses is used up.\n",
	.run = run,
};
