/* The verbs that make a board. */
#include "game/notation.h"
#include "make/best.h"
#include "make/planter.h"
#include "make/roll.h"
#include "proto/bounds.h"
#include "proto/error.h"
#include "prove/prove.h"
#include "verbs/context.h"
#include "verbs/reply.h"

/* ---- What ROLL and BEST share ---- */

/* A board that is being made: its seed, its shape, and the words that it must have or lack. */
struct new_board {
	struct request_context context;
	char seed[SEED_BYTES_MAX + 1];
	struct random random;
	struct draft draft;
	struct evaluator evaluator;
	struct contents contents;
};

enum { STRANDS_ROWS = 8, STRANDS_COLUMNS = 6 };

/* Makes a shape with no holes. */
static bool
fill_rectangle(struct board *shape, uint64_t rows, uint64_t columns, struct work *work)
{
	if (!board_allocate(shape, rows, columns, work))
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

/* Refuses two options that decide the same thing. */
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

/* Reads the shape that the request asks for. If it asks for none, the shape gets no cells. */
static bool
read_asked_shape(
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
	if (context->rules.fill && request_has(request, OPTION_WITH))
		return fill_rectangle(shape, STRANDS_ROWS, STRANDS_COLUMNS, call->work);
	return true;
}

/* Reads dice, named or spelled out. If a name has sets of several sizes, `cells` picks one. */
static bool
read_dice(struct dice *dice, struct text text, uint32_t cells,
    const struct request_context *context, const struct call *call)
{
	struct text spelling;

	if (!dice_find(&spelling, text, call->catalog->dice, &call->work->error))
		return false;
	return dice_read(dice, spelling, cells, context->notation, call->work);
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

/* Begins a draft of the asked shape, and reads dice= if it is given. */
static bool
draft_from_shape(struct draft *draft, struct board *shape, struct dice *dice,
    const struct request_context *context, const struct call *call)
{
	if (!draft_begin(draft, shape, call->work))
		return false;
	if (!request_has(&call->request, OPTION_DICE))
		return true;
	return read_dice(
	    dice, call->request.options[OPTION_DICE], draft->tile_count, context, call);
}

/* Begins a square draft, with a cell for each die of dice=, or else of the rules. */
static bool
draft_from_dice(struct draft *draft, struct board *shape, struct dice *dice,
    const struct request_context *context, const struct call *call)
{
	const struct request *request = &call->request;

	if (!read_dice(dice, text_of(context->rules.dice), 0, context, call))
		return false;
	if (request_has(request, OPTION_DICE) &&
	    !read_dice(dice, request->options[OPTION_DICE], dice->count, context, call))
		return false;
	if (!fill_square(shape, dice->count, call->work))
		return false;
	return draft_begin(draft, shape, call->work);
}

/* Gives the draft its shape, and its dice if it is to have any. */
static bool
begin_draft(struct draft *draft, const struct request_context *context, const struct call *call,
    bool is_roll)
{
	const struct request *request = &call->request;
	struct dice dice = { NULL, 0 };
	struct board shape;

	if (!read_asked_shape(&shape, context, call))
		return false;
	if (shape.cells > 0) {
		if (!draft_from_shape(draft, &shape, &dice, context, call))
			return false;
	} else if (!draft_from_dice(draft, &shape, &dice, context, call)) {
		return false;
	}
	if (request_has(request, OPTION_DICE)) {
		if (dice.count != draft->tile_count)
			return WORK_FAIL(call->work, ERROR_USAGE,
			    "there are %u dice, but the board has %u cells; change one", dice.count,
			    draft->tile_count);
		draft->dice = dice;
		return true;
	}
	/* Without dice=, only ROLL uses the rules' dice, and only if they suit the language. */
	const bool suit_language = !context->rules.dice_are_english ||
	    language_is(context->notation.folding.language, "en");
	if (is_roll && suit_language && !request_has(request, OPTION_LETTERS))
		draft->dice = dice;
	return true;
}

/* Reads avoid=, which has built-in lists and at most one dictionary, or is "none". */
static bool
read_avoided(struct avoided *avoided, struct folding folding, const struct call *call)
{
	struct text list = call->request.options[OPTION_AVOID], item;
	struct error *error = &call->work->error;
	enum label widest = LABEL_NONE, label;

	avoided->asked = list;
	if (text_is(list, "none"))
		return true;
	while (text_split(&list, ',', &item)) {
		if (item.length > 0 && item.at[0] == '@') {
			if (!label_find(item, &label, error))
				return false;
			widest = label > widest ? label : widest;
			continue;
		}
		const struct dict *dict = catalog_find(call->catalog, item, error);
		if (dict == NULL)
			return false;
		if (avoided->count > 0)
			return FAIL(error, ERROR_USAGE,
			    "avoid= takes one dictionary, besides @offensive or @rude; merge them with also=");
		avoided->lists[avoided->count++].words = session_lexicon_of(call->session, dict);
	}
	if (widest == LABEL_NONE)
		return true;
	return avoided_add_labelled(avoided, widest, folding, call->work);
}

/* Reads once=, avoid= and with=. */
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
	return context_read_with(&new_board->context, call, &contents->with, &contents->with_count);
}

/* Reads the options that the two verbs share. Only ROLL uses the rules' dice and fill=. */
static bool
new_board_begin(struct new_board *new_board, const struct call *call, bool is_roll)
{
	struct request_context *context = &new_board->context;
	struct draft *draft = &new_board->draft;

	new_board->evaluator = (struct evaluator){ &context->lexicon, &context->rules,
		&call->executor->scratch, .work = call->work };
	if (!context_begin(context, call))
		return false;
	if (!is_roll)
		context->rules.fill = false;
	if (!request_seed(&call->request, new_board->seed, call->work))
		return false;
	new_board->random = random_from(text_of(new_board->seed));
	if (!check_clashes(call))
		return false;
	if (!begin_draft(draft, context, call, is_roll))
		return false;
	if (!read_contents(new_board, call))
		return false;
	if (draft->tile_count == 0)
		return WORK_FAIL(call->work, ERROR_BOARD, "the board is all holes; give it a tile");
	if (request_has(&call->request, OPTION_LETTERS))
		return bag_read(&draft->bag, call->request.options[OPTION_LETTERS],
		    context->notation, call->work);
	/* The letters come from dice, or all from with=; or else from the dictionary's weights. */
	if (draft->dice.count > 0 || (context->rules.fill && new_board->contents.with_count > 0))
		return true;
	return bag_fill(&draft->bag, &context->lexicon, context->notation, call->work);
}

/* Makes the board the session's, and writes "OK board= seed= score= longest= count=". */
static bool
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

/* ---- ROLL ---- */

/* Parses MIN-MAX, MIN-, -MAX, or one number for both. An end that is left out is not changed. */
static bool
parse_range(struct text text, struct range *range)
{
	struct text most = text, least;

	text_split(&most, '-', &least);
	if (most.at == NULL)
		most = least;
	if (least.length == 0 && most.length == 0)
		return false;
	if (least.length > 0 && !text_number(least, 0, SCORE_MAX, &range->least))
		return false;
	if (most.length > 0 && !text_number(most, range->least, SCORE_MAX, &range->most))
		return false;
	return true;
}

static bool
read_range(const struct call *call, enum option option, struct range *range)
{
	*range = (struct range){ 0, UINT64_MAX };
	if (!request_has(&call->request, option))
		return true;
	const struct text text = call->request.options[option];
	if (parse_range(text, range))
		return true;
	return WORK_FAIL(call->work, ERROR_USAGE,
	    "%s must be a range, low to high, such as 100-150, 100- or -150, not %s",
	    option_names[option], quote(text).text);
}

/* Reads overlap= and message=, which say more of how the words of with= lie. */
static bool
read_layout(struct contents *contents, const struct new_board *new_board, const struct call *call)
{
	const struct request *request = &call->request;
	bool may_overlap = true;

	if (!request_flag(request, OPTION_OVERLAP, &may_overlap, call->work))
		return false;
	contents->apart = !may_overlap;
	if (!request_has(request, OPTION_MESSAGE))
		return true;
	if (contents->with_count == 0 || new_board->draft.dice.count > 0)
		return WORK_FAIL(call->work, ERROR_USAGE,
		    "message= needs with=, and size= or shape= in place of dice");
	struct word *message = WORK_NEW(call->work, struct word, 1);
	if (message == NULL)
		return false;
	contents->message = message;
	return request_fold_word(new_board->context.lexicon.folding,
	    request->options[OPTION_MESSAGE], message, call->work);
}

static bool
read_conditions(
    struct conditions *conditions, const struct new_board *new_board, const struct call *call)
{
	const struct request *request = &call->request;
	struct work *work = call->work;

	*conditions = (struct conditions){ .contents = new_board->contents };
	if (!read_layout(&conditions->contents, new_board, call))
		return false;
	if (!read_range(call, OPTION_COUNT, &conditions->count))
		return false;
	if (!read_range(call, OPTION_SCORE, &conditions->score))
		return false;
	if (!request_number(
	        request, OPTION_LONGEST, 1, WORD_LETTERS_MAX, &conditions->longest, work))
		return false;
	if (!request_number(request, OPTION_TRIES, 1, SCORE_MAX, &conditions->tries, work))
		return false;
	if (!request_flag(request, OPTION_COVER, &conditions->cover, work))
		return false;
	if (!request_has(request, OPTION_MULTIPLIERS))
		return true;
	return multipliers_read(&conditions->multipliers, request->options[OPTION_MULTIPLIERS],
	    &new_board->draft, new_board->random, work);
}

/* Solves the finished board once more, for show=lengths. */
static bool
count_lengths(struct totals *totals, struct board *board, struct request_context *context,
    const struct call *call)
{
	board_survey(board);
	if (!search_begin(
	        &context->search, board, &context->rules, &call->executor->scratch, call->work))
		return false;
	context->search.counts_lengths = true;
	return solve_totals(&context->search, &context->lexicon, totals);
}

static void
write_paths(struct buffer *out, const struct planted *words, uint32_t count)
{
	char bytes[WORD_BYTES_MAX];

	for (uint32_t i = 0; i < count; i++) {
		reply_data(out, word_to_utf8(words[i].word, bytes));
		reply_path(out, (struct cells){ words[i].path, words[i].tile_count });
		reply_end(out);
	}
}

static bool
run_roll(struct call *call)
{
	struct conditions conditions;
	struct rolled rolled;
	struct new_board new_board;
	struct totals lengths = { 0 };
	show_set shown;
	bool with_paths = false;

	if (!request_show(call, SHOW_LENGTHS, &shown))
		return false;
	if (!request_flag(&call->request, OPTION_PATHS, &with_paths, call->work))
		return false;
	if (!new_board_begin(&new_board, call, true))
		return false;
	if (!read_conditions(&conditions, &new_board, call))
		return false;
	if (!roll(&rolled, &new_board.draft, &conditions, &new_board.evaluator, &new_board.random))
		return false;
	if (shown != 0 && !count_lengths(&lengths, rolled.board, &new_board.context, call))
		return false;
	if (with_paths)
		write_paths(call->out, rolled.words, conditions.contents.with_count);
	if (!new_board_finish(&new_board, call, rolled.board, &rolled.summary))
		return false;
	reply_lengths(call->out, &lengths);
	return reply_end(call->out);
}

const struct command command_roll = {
	.synopsis = "[options] [show=lengths]",
	.summary = "shake a new board, perhaps one that meets conditions",
	.details =
	    "dice=1987|classic|big|master|superbig, or size=RxC, or shape=.xx./xxxx\n"
	    "count=MIN-MAX score=MIN-MAX longest=N with=WORD cover=yes avoid=DICT\n"
	    "avoid=@offensive or avoid=@rude keeps those built-in lists off the board.\n"
	    "with=cat,dog plants several; once=yes has each lie in one place; paths=yes says where.\n"
	    "overlap=no gives each its own cells; message=LETTERS goes in the first cells that are left.\n"
	    "dice=AAEEGN,ABBJOO,... or letters=E12,T9 are your own; multipliers=2L,3W scatters those.\n"
	    "Under fill=yes, with= makes a Strands puzzle, whose first word is the spangram.\n"
	    "The same seed= gives the same board. tries=N sets the effort.\n",
	.replaces_board = true,
	.run = run_roll,
};

/* ---- BEST ---- */

/* Where the better boards go as they are found. */
struct progress {
	const struct call *call;
	size_t sent; /* bytes */
};

/* Sends lines at once if it can. The client may not be reading, so all of them count as held. */
static bool
send_lines(struct progress *progress, struct buffer *lines)
{
	const struct call *call = progress->call;

	if (lines->failed)
		return FAIL_NO_MEMORY(&call->work->error);
	progress->sent += buffer_length(lines);
	if (!session_reserve(call->session, progress->sent, &call->work->error))
		return false;
	if (call->sender != NULL)
		call->sender->send(call->sender->context, lines);
	else
		buffer_add(call->out, buffer_text(lines));
	return true;
}

static void
write_met_board(struct buffer *out, const struct met_board *met)
{
	reply_data(out, TEXT(""));
	board_write(&met->draft.board, out);
	REPLY_NUMBER(out, FIELD_SCORE, met->summary.score);
	REPLY_NUMBER(out, FIELD_COUNT, met->summary.count);
	REPLY_NUMBER(out, FIELD_TRIES, met->tries);
	reply_end(out);
}

/*
 * The search calls this for each board that is better than all before it. None is sent until
 * limit= boards are known, so that the last lines of a reply never have one board twice.
 */
static bool
send_improvement(void *progress, const struct best_search *search)
{
	struct buffer line = { 0 };

	if (search->ranking.count < search->limit)
		return true;
	write_met_board(&line, search->ranking.each[0].board);
	const bool ok = send_lines(progress, &line);
	buffer_free(&line);
	return ok;
}

static bool
read_search(struct best_search *search, const struct new_board *new_board, const struct call *call)
{
	static const char *const goals[] = { [GOAL_SCORE] = "score", [GOAL_COUNT] = "count" };
	const struct request *request = &call->request;
	struct work *work = call->work;
	uint64_t target = UINT64_MAX, limit = 1;
	int goal = GOAL_SCORE;

	if (!request_choice(request, OPTION_GOAL, goals, COUNT_OF(goals), &goal, work))
		return false;
	if (!request_number(request, OPTION_TARGET, 0, SCORE_MAX, &target, work))
		return false;
	if (!request_number(request, OPTION_LIMIT, 1, BEST_LIMIT_MAX, &limit, work))
		return false;
	search->annealing =
	    (struct annealing){ &new_board->draft, request_has(request, OPTION_FROM),
		    new_board->contents, (enum goal_kind)goal, target, new_board->random };
	search->limit = (size_t)limit;
	search->crew = call->executor->service->settings.crew;
	search->tries_max = UINT64_MAX;
	return request_number(request, OPTION_TRIES, 1, SCORE_MAX, &search->tries_max, work);
}

static bool
run_best(struct call *call)
{
	static const char *const causes[] = {
		[STOPPED_TRIES] = "tries", [STOPPED_TARGET] = "target", [STOPPED_TIME] = "time"
	};
	struct progress progress = { call, 0 };
	struct best_search search = { .improved = send_improvement, .context = &progress };
	struct new_board new_board;

	if (!new_board_begin(&new_board, call, false))
		return false;
	if (!read_search(&search, &new_board, call))
		return false;
	if (!work_require_worker(call->work))
		return false;
	if (!best_find(&search, &new_board.evaluator))
		return false;
	/* The one best board was the last improvement, and so has been sent. */
	for (size_t i = search.ranking.count; search.limit > 1 && i > 0; i--)
		write_met_board(call->out, search.ranking.each[i - 1].board);
	struct met_board *best = search.ranking.each[0].board;
	if (!new_board_finish(&new_board, call, &best->draft.board, &best->summary))
		return false;
	REPLY_NUMBER(call->out, FIELD_TRIES, search.tries);
	REPLY_STRING(call->out, FIELD_STOPPED, causes[search.stopped]);
	return reply_end(call->out);
}

const struct command command_best = {
	.synopsis = "[options]",
	.summary = "search for the board with the highest score",
	.details =
	    "size=RxC, or shape=.xx./xxxx, or from=BOARD; goal=score|count; seed=\n"
	    "dice= letters= with= once= and avoid= are as for ROLL.\n"
	    "It sends each better board as it finds it, and stops at target=N, after\n"
	    "tries=N, or at the time limit.\n"
	    "With limit=N, the last N lines are the N best boards that it met, the best last.\n",
	.replaces_board = true,
	.open_ended = true,
	.run = run_best,
};

/* ---- PROVE ---- */

enum { PROVEN_LINE_EFFORT = 80 };

/* Reads score=MIN- or count=MIN-. */
static bool
read_bound(struct proof *proof, const struct call *call)
{
	const bool counts = request_has(&call->request, OPTION_COUNT);
	const enum option option = counts ? OPTION_COUNT : OPTION_SCORE;
	struct text text = request_text(&call->request, option);

	if (counts == request_has(&call->request, OPTION_SCORE))
		return WORK_FAIL(call->work, ERROR_USAGE,
		    "PROVE needs one of score=MIN- and count=MIN-, such as score=500-");
	proof->goal = counts ? GOAL_COUNT : GOAL_SCORE;
	if (!text_drop_end(&text, "-") || !text_number(text, 0, SCORE_MAX, &proof->least))
		return WORK_FAIL(call->work, ERROR_USAGE,
		    "%s must be a least value and a dash, such as 500-, not %s",
		    option_names[option], quote(call->request.options[option]).text);
	return true;
}

static bool
read_part(struct part *part, const struct call *call)
{
	uint64_t number = 1, parts = 1;

	if (request_has(&call->request, OPTION_PART) &&
	    !part_read(call->request.options[OPTION_PART], &number, &parts, &call->work->error))
		return false;
	*part = (struct part){ (int64_t)number - 1, (int64_t)number, (int64_t)parts };
	return true;
}

/* Begins a draft of that size, with the tiles of letters= or else those of the dictionary. */
static bool
read_proof_draft(
    struct draft *draft, const struct request_context *context, const struct call *call)
{
	const struct request *request = &call->request;
	struct board shape;

	if (!request_has(request, OPTION_SIZE))
		return WORK_FAIL(call->work, ERROR_USAGE, "PROVE needs a size, such as size=3x3");
	if (!read_size(&shape, request->options[OPTION_SIZE], call->work))
		return false;
	if (!draft_begin(draft, &shape, call->work))
		return false;
	if (request_has(request, OPTION_LETTERS))
		return bag_read(
		    &draft->bag, request->options[OPTION_LETTERS], context->notation, call->work);
	return bag_fill(&draft->bag, &context->lexicon, context->notation, call->work);
}

static bool
write_proof(const struct proof *proof, const struct call *call)
{
	struct buffer *out = call->out;

	for (size_t i = 0; i < proof->count; i++) {
		const struct proven_board *board = &proof->boards[i];
		proof_lay(proof, board);
		reply_data(out, TEXT(""));
		board_write(&proof->draft->board, out);
		REPLY_NUMBER(out, FIELD_SCORE, board->score);
		REPLY_NUMBER(out, FIELD_COUNT, board->count);
		reply_end(out);
		if (!work_spend(call->work, PROVEN_LINE_EFFORT))
			return false;
	}
	reply_ok(out);
	REPLY_NUMBER(out, FIELD_COUNT, proof->count);
	return reply_end(out);
}

static bool
run_prove(struct call *call)
{
	struct request_context context;
	struct draft draft;
	struct proof proof = { &draft, .terms_most = PROOF_TERMS_MAX };
	struct evaluator evaluator = { &context.lexicon, &context.rules, &call->executor->scratch,
		.work = call->work };

	if (!context_begin(&context, call))
		return false;
	if (!read_proof_draft(&draft, &context, call))
		return false;
	if (!read_bound(&proof, call))
		return false;
	if (!read_part(&proof.part, call))
		return false;
	if (!work_require_worker(call->work))
		return false;
	if (!prove(&proof, &evaluator))
		return false;
	return write_proof(&proof, call);
}

const struct command command_prove = {
	.synopsis = "size=RxC score=MIN- [letters=A,E,S,T] [part=K/N]",
	.summary = "list every board that reaches a score",
	.details =
	    "Each comes once, however it is turned, and the best first. The board has up to 16 cells.\n"
	    "count=MIN- in place of score= goes by words.\n"
	    "part=K/N searches one of N parts, which together cover every board once.\n"
	    "A 3x3 takes some seconds; bogglec prove runs as many parts as it needs.\n",
	.run = run_prove,
};
