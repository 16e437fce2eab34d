#include "service/new_board.h"

#include "game/notation_scan.h"
#include "proto/util/quote.h"
#include "service/reply.h"
#include "service/request_words.h"

enum { STRANDS_ROWS = 8, STRANDS_COLUMNS = 6 };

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
check_clashes(const struct call *call)
{
	static const option_set clashes[] = { TAKES(SIZE) | TAKES(SHAPE) | TAKES(FROM),
		TAKES(DICE) | TAKES(LETTERS) | TAKES(FROM), TAKES(WITH) | TAKES(FROM) };

	for (size_t i = 0; i < COUNT_OF(clashes); i++) {
		const option_set given = call->request.given & clashes[i];
		if (bits_count(given) > 1)
			return WORK_FAIL(call->work, ERROR_USAGE,
			    "%s= and %s= both say what the board is; give one",
			    option_names[bits_lowest(given)],
			    option_names[bits_lowest(given & (given - 1))]);
	}
	return true;
}

/* It leaves the shape with no cells, if nothing but the dice can say what it is. */
static bool
read_given_shape(
    struct board *shape, const struct request_context *context, const struct call *call)
{
	const struct request *request = &call->request;

	shape->cells = 0;
	if (request_has(request, OPTION_SIZE))
		return read_size(shape, request->options[OPTION_SIZE], call->work);
	if (request_has(request, OPTION_SHAPE))
		return read_shape(
		    shape, request->options[OPTION_SHAPE], context->notation, call->work);
	if (request_has(request, OPTION_FROM))
		return board_read(
		    shape, request->options[OPTION_FROM], context->notation, call->work);
	return !context->rules.fill || !request_has(request, OPTION_WITH) ||
	    fill_rectangle(shape, STRANDS_ROWS, STRANDS_COLUMNS, call->work);
}

static bool
read_dice(struct dice *dice, struct text text, uint32_t cells,
    const struct request_context *context, const struct call *call)
{
	struct text spelling;

	return dice_find(&spelling, text, call->library->dice, &call->work->error) &&
	    dice_read(dice, spelling, cells, context->notation, call->work);
}

static bool
fill_square(struct board *shape, uint32_t cells, struct work *work)
{
	uint32_t side = 1;

	while (side * side < cells)
		side++;
	if (side * side != cells)
		return WORK_FAIL(
		    work, ERROR_USAGE, "%u dice make no square; give size= or shape= too", cells);
	return fill_rectangle(shape, side, side, work);
}

/* The rules' dice give the size, unless the request does; and dice= may have a set for that size.
 */
static bool
choose_dice(struct draft *draft, const struct request_context *context, const struct call *call,
    bool shakes_dice)
{
	const struct request *request = &call->request;
	const bool has_own = request_has(request, OPTION_DICE);
	struct dice dice = { NULL, 0 };
	struct board shape;

	if (!read_given_shape(&shape, context, call) ||
	    (shape.cells > 0 ? !draft_begin(draft, &shape, call->work)
	                     : !read_dice(&dice, text_of(context->rules.dice), 0, context, call)) ||
	    (has_own &&
	        !read_dice(&dice, request->options[OPTION_DICE],
	            shape.cells > 0 ? draft->tile_count : dice.count, context, call)) ||
	    (shape.cells == 0 &&
	        (!fill_square(&shape, dice.count, call->work) ||
	            !draft_begin(draft, &shape, call->work))))
		return false;
	if (has_own && dice.count != draft->tile_count)
		return WORK_FAIL(call->work, ERROR_USAGE,
		    "there are %u dice, but the board has %u cells; change one", dice.count,
		    draft->tile_count);
	if (has_own ||
	    (shakes_dice && !request_has(request, OPTION_LETTERS) &&
	        (!context->rules.dice_are_english ||
	            language_is(context->notation.folding.language, "en"))))
		draft->dice = dice;
	return true;
}

/* Built-in lists, and at most one dictionary; or "none". */
static bool
read_avoided(struct avoided *avoided, struct folding folding, const struct call *call)
{
	struct text list = call->request.options[OPTION_AVOID], item;
	struct error *error = &call->work->error;
	enum label widest = LABEL_NONE, label;

	avoided->asked = list;
	while (!text_is(avoided->asked, "none") && text_split(&list, ',', &item)) {
		if (item.length > 0 && item.at[0] == '@') {
			if (!label_find(item, &label, error))
				return false;
			widest = label > widest ? label : widest;
			continue;
		}
		const struct dict *dict = library_find(call->library, item, error);
		if (dict == NULL)
			return false;
		if (avoided->count > 0)
			return FAIL(error, ERROR_USAGE,
			    "avoid= takes one dictionary, besides @offensive or @rude; merge them with also=");
		avoided->lists[avoided->count++].words = session_lexicon_of(call->session, dict);
	}
	return widest == LABEL_NONE || avoided_add_labelled(avoided, widest, folding, call->work);
}

static bool
read_contents(struct new_board *new_board, const struct call *call)
{
	const struct request *request = &call->request;
	struct contents *contents = &new_board->contents;

	*contents = (struct contents){ .with = NULL };
	if (!request_flag(request, OPTION_ONCE, &contents->once, call->work))
		return false;
	if (request_has(request, OPTION_AVOID) &&
	    !read_avoided(&contents->avoid, new_board->context.lexicon.folding, call))
		return false;
	return request_with(&new_board->context, call, &contents->with, &contents->with_count);
}

bool
new_board_begin(struct new_board *new_board, const struct call *call, bool is_roll)
{
	struct request_context *context = &new_board->context;
	struct draft *draft = &new_board->draft;

	new_board->evaluator = (struct evaluator){ &context->lexicon, &context->rules,
		&call->executor->scratch, .work = call->work };
	if (!context_begin(context, call))
		return false;
	context->rules.fill &= is_roll;
	if (!choose_seed(new_board, call) || !check_clashes(call) ||
	    !choose_dice(draft, context, call, is_roll) || !read_contents(new_board, call))
		return false;
	if (draft->tile_count == 0)
		return WORK_FAIL(call->work, ERROR_BOARD, "the board is all holes; give it a tile");
	if (request_has(&call->request, OPTION_LETTERS))
		return bag_read(&draft->bag, call->request.options[OPTION_LETTERS],
		    context->notation, call->work);
	return draft->dice.count > 0 ||
	    (context->rules.fill && new_board->contents.with_count > 0) ||
	    bag_fill(&draft->bag, &context->lexicon, context->notation, call->work);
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
