#include "service/new_board.h"

#include "game/notation_scan.h"
#include "game/presets.h"
#include "proto/util/quote.h"
#include "service/reply.h"

static bool
choose_seed(struct new_board *new_board, const struct call *call)
{
	if (!request_seed(&call->request, new_board->seed, call->work))
		return false;
	new_board->random = random_from(text_of(new_board->seed));
	return true;
}

static bool
fill_rectangle(struct board *shape, uint64_t rows, uint64_t columns, struct work *work)
{
	if (!board_allot(shape, rows, columns, work))
		return false;
	for (uint32_t cell = 0; cell < shape->cells; cell++)
		shape->tiles[cell] = &tile_wildcard;
	return true;
}

static bool
read_size(struct board *shape, struct text size, struct work *work)
{
	uint64_t rows, columns;

	if (!board_read_size(size, &rows, &columns))
		return WORK_FAIL(work, ERROR_USAGE,
		    "size must be rows by columns, such as 4x5, not %s", quote(size).text);
	return fill_rectangle(shape, rows, columns, work);
}

static bool
read_shape(
    struct board *shape, struct text text, struct notation_options notation, struct work *work)
{
	for (size_t i = 0; i < text.length; i++)
		if (!text_has(TEXT("xX._/;"), text.at[i]))
			return WORK_FAIL(work, ERROR_USAGE,
			    "shape must be rows of x for a tile and . for a hole, such as .xx./xxxx, not %s",
			    quote(text).text);
	return board_read(shape, text, notation, work);
}

static bool
choose_shape(struct board *shape, const struct new_board *new_board, const struct call *call,
    const struct dice_set **dice)
{
	const struct request *request = &call->request;
	const option_set given =
	    request->given & (TAKES(DICE) | TAKES(SIZE) | TAKES(SHAPE) | TAKES(FROM));
	const struct notation_options notation = new_board->context.notation;

	if (bits_count(given) > 1)
		return WORK_FAIL(call->work, ERROR_USAGE,
		    "%s= and %s= both say what the board is; give one",
		    option_names[bits_lowest(given)],
		    option_names[bits_lowest(given & (given - 1))]);
	if (given == TAKES(SIZE))
		return read_size(shape, request->options[OPTION_SIZE], call->work);
	if (given == TAKES(SHAPE))
		return read_shape(shape, request->options[OPTION_SHAPE], notation, call->work);
	if (given == TAKES(FROM))
		return board_read(shape, request->options[OPTION_FROM], notation, call->work);
	const struct dice_set *set =
	    dice_find(given != 0 ? request->options[OPTION_DICE]
	                         : text_of(new_board->context.rules.preset->dice),
	        &call->work->error);
	if (given != 0 || notation.folding.language == language_default())
		*dice = set;
	return set != NULL && fill_rectangle(shape, set->side, set->side, call->work);
}

bool
new_board_begin(struct new_board *new_board, const struct call *call, bool shakes_dice)
{
	struct request_context *context = &new_board->context;
	const struct dice_set *dice = NULL;
	struct board shape;

	new_board->evaluator = (struct evaluator){ &context->lexicon, &context->rules,
		&call->executor->scratch, .work = call->work };
	if (!context_begin(context, call) || !choose_seed(new_board, call) ||
	    !choose_shape(&shape, new_board, call, &dice) ||
	    !draft_begin(&new_board->draft, &shape, call->work))
		return false;
	if (new_board->draft.tile_count == 0)
		return WORK_FAIL(call->work, ERROR_BOARD, "the board is all holes; give it a tile");
	if (dice == NULL || !shakes_dice)
		return bag_fill(
		    &new_board->draft.bag, &context->lexicon, context->notation, call->work);
	new_board->draft.dice = dice_make(dice, call->work);
	return new_board->draft.dice != NULL;
}

bool
new_board_finish(struct new_board *new_board, const struct call *call, struct board *board,
    const struct summary *summary)
{
	const struct totals totals = summary_totals(summary);
	struct buffer *out = call->out;

	board_survey(board);
	reply_ok(out);
	reply_key(out, FIELD_BOARD);
	const size_t before = buffer_length(out);
	board_write(board, out);
	if (out->failed)
		return FAIL_NO_MEMORY(&call->work->error);
	if (!session_set_board(call->session, board, text_after(buffer_text(out), before),
	        new_board->context.notation, call->work))
		return false;
	REPLY_STRING(out, FIELD_SEED, new_board->seed);
	reply_totals(out, &totals);
	return true;
}
