/* The verbs that answer for a board. */
#include "base/sort.h"
#include "proto/error.h"
#include "proto/picture.h"
#include "search/coverage.h"
#include "search/referee.h"
#include "search/solve.h"
#include "search/strands.h"
#include "verbs/context.h"
#include "verbs/reply.h"

/* The help on the options that context_select() reads. */
#define HELP_SELECTION \
	"except=cat,dog,@rude leaves those words out. prefix=LETTERS keeps those that\n" \
	"begin so; start=N and through=N, those with a path from, or through, that cell.\n"

/* The effort of writing one cell of a board as text. */
enum { BOARD_CELL_EFFORT = 4 };

/* ---- BOARD ---- */

static bool
replace_board(struct request_context *context, const struct call *call)
{
	struct text text;

	if (!request_join(&call->request, &text, call->work))
		return false;
	if (!board_read(&context->board, text, context->notation, call->work))
		return false;
	if (!work_spend(call->work, BOARD_CELL_EFFORT * (size_t)context->board.cells))
		return false;
	return session_set_board(
	    call->session, &context->board, text, context->notation, call->work);
}

static bool
run_board(struct call *call)
{
	struct request_context context;

	if (!context_begin(&context, call))
		return false;
	if (call->request.count > 0) {
		if (!replace_board(&context, call))
			return false;
	} else {
		if (!context_current_board(&context, call))
			return false;
		if (!work_spend(call->work, BOARD_CELL_EFFORT * (size_t)context.board.cells))
			return false;
	}
	reply_ok(call->out);
	reply_size(call->out, &context.board);
	reply_board(call->out, &context.board);
	return reply_end(call->out);
}

const struct command command_board = {
	.synopsis = "[board]",
	.summary = "set the board, or show it",
	.details = "Write rows with / between them (CA/TS), a square run of letters (cats),\n"
	           "or a size first (2x3 catdog). ? is any letter and . is a hole.\n"
	           "Other tiles: [TH], [A|B], [RE-], [-ING], [E:DW], [E:3L], [EN:8].\n",
	.replaces_board = true,
	.run = run_board,
};

/* ---- WORD ---- */

static bool
write_ruling(
    struct buffer *out, const struct ruling *ruling, show_set shown, const struct lexicon *lexicon)
{
	char bytes[WORD_BYTES_MAX];

	reply_ok(out);
	reply_word(out, &ruling->word);
	REPLY_YES_NO(out, FIELD_FOUND, ruling->verdict == VERDICT_UNIQUE);
	if (ruling->verdict == VERDICT_UNIQUE) {
		REPLY_NUMBER(out, FIELD_POINTS, ruling->points);
		reply_path(out, (struct cells){ ruling->trace.path, ruling->trace.steps });
		if (shown != 0)
			reply_word_details(out, shown, lexicon, ruling->number,
			    word_to_utf8(&ruling->word, bytes));
	} else {
		REPLY_STRING(out, FIELD_REASON, verdict_name(ruling->verdict));
	}
	return reply_end(out);
}

static bool
run_word(struct call *call)
{
	struct request_context context;
	struct ruling ruling;
	show_set shown;

	if (!request_show(call, SHOW_OF_WORDS, &shown))
		return false;
	if (!context_search(&context, call, false))
		return false;
	if (!context_judge(&context, call, &ruling))
		return false;
	if (!context_apply_except(call, &context.lexicon, &ruling))
		return false;
	return write_ruling(call->out, &ruling, shown, &context.lexicon);
}

const struct command command_word = {
	.synopsis = "word [path=0,1,2] [except=cat,dog] [show=rank,tier,spelling]",
	.summary = "check one word, and score it",
	.details =
	    "Cells count from 0, in reading order. With path=, that path is checked and scored.\n"
	    "A refusal's reason is not-letters, too-short, too-long, not-on-board, bad-path\n"
	    "or not-in-dict. A good word that is in except= is a repeat; or rude, under except=@rude.\n",
	.run = run_word,
};

/* ---- SCORE ---- */

static bool
run_score(struct call *call)
{
	struct request_context context;
	struct totals totals;
	show_set shown;

	if (!request_show(call, SHOW_LENGTHS, &shown))
		return false;
	if (!context_search(&context, call, true))
		return false;
	if (!context_select(&context, call))
		return false;
	context.search.counts_lengths = shown != 0;
	if (!solve_totals(&context.search, &context.lexicon, &totals))
		return false;
	reply_ok(call->out);
	reply_totals(call->out, &totals);
	reply_lengths(call->out, &totals);
	return reply_end(call->out);
}

const struct command command_score = {
	.synopsis = "[board] [show=lengths]",
	.summary = "total the board's score and words",
	.details =
	    "A word counts once, at its best path. show=lengths counts the words of each length.\n" HELP_SELECTION,
	.run = run_score,
};

/* ---- SOLVE ---- */

enum { SOLVE_LINE_EFFORT = 6 };

/* Writes a word's line. These are most of a reply, so it reserves room once for all the fields. */
static inline void
write_found(struct buffer *out, const struct found *found, bool ends_line)
{
	const struct text label = field_schema(FIELD_POINTS)->label, word = found->word;
	char *end = buffer_reserve(out,
	    word.length + FOUND_SLACK + label.length + NUMBER_BYTES_MAX +
	        reply_path_bytes(found->path));

	if (end == NULL)
		return;
	end = text_put(end, TEXT("* "));
	/* A copy of a fixed size is faster, and a found word has that much memory after it. */
	if (word.length <= FOUND_SLACK)
		memcpy(end, word.at, FOUND_SLACK);
	else
		memcpy(end, word.at, word.length);
	end = number_write(text_put(end + word.length, label), found->points);
	if (found->path.count > 0)
		end = reply_write_path(end, found->path);
	*end = '\n';
	buffer_commit(out, end + ends_line);
}

static bool
write_words(struct call *call, const struct solution *solution, const struct lexicon *lexicon,
    show_set shown)
{
	struct buffer *out = call->out;
	struct work *work = call->work;

	for (size_t i = 0, count = solution->count; i < count; i++) {
		const struct found *found = &solution->words[i];
		write_found(out, found, shown == 0);
		if (shown != 0) {
			reply_word_details(out, shown, lexicon, found->number, found->word);
			reply_end(out);
		}
		if (!work_spend(work,
		        SOLVE_LINE_EFFORT + found->path.count +
		            (shown != 0 ? WORD_DETAILS_EFFORT : 0)))
			return false;
	}
	return true;
}

/* Reads sort=, limit= and paths=. */
static bool
read_listing(struct listing *listing, const struct call *call)
{
	static const char *const orders[] = { [ORDER_POINTS] = "points",
		[ORDER_ALPHA] = "alpha",
		[ORDER_LENGTH] = "length",
		[ORDER_RANK] = "rank" };
	const struct request *request = &call->request;
	int order = ORDER_POINTS;

	if (!request_choice(request, OPTION_SORT, orders, COUNT_OF(orders), &order, call->work))
		return false;
	*listing = (struct listing){ (enum order)order, .limit = SCORE_MAX };
	if (!request_number(request, OPTION_LIMIT, 0, SCORE_MAX, &listing->limit, call->work))
		return false;
	return request_flag(request, OPTION_PATHS, &listing->with_paths, call->work);
}

static bool
run_solve(struct call *call)
{
	struct request_context context;
	struct solution solution;
	struct listing listing;
	show_set shown;

	if (!read_listing(&listing, call))
		return false;
	if (!request_show(call, SHOW_OF_WORDS | SHOW_LENGTHS, &shown))
		return false;
	if (!context_search(&context, call, true))
		return false;
	if (!context_select(&context, call))
		return false;
	context.search.counts_lengths = (shown & SHOW_LENGTHS) != 0;
	if (!solve_words(&context.search, &context.lexicon, &listing, &solution))
		return false;
	if (!write_words(call, &solution, &context.lexicon, shown & SHOW_OF_WORDS))
		return false;
	reply_ok(call->out);
	reply_totals(call->out, &solution.totals);
	reply_lengths(call->out, &solution.totals);
	return reply_end(call->out);
}

const struct command command_solve = {
	.synopsis = "[board] [sort=points|alpha|length|rank] [limit=N] [paths=yes]",
	.summary = "list the board's words",
	.details =
	    "limit= cuts the list, never the totals. show=rank,tier,spelling,lengths adds those.\n" HELP_SELECTION
	    "skill=0..100 gives what such a player would find: the same for the same seed=.\n",
	.run = run_solve,
};

/* ---- CELLS ---- */

enum { CELLS_LINE_EFFORT = 20 };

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
run_cells(struct call *call)
{
	struct request_context context;
	struct coverage coverage;

	if (!context_search(&context, call, true))
		return false;
	if (!context_select(&context, call))
		return false;
	if (!coverage_find(&context.search, &context.lexicon, &coverage))
		return false;
	if (!work_spend(call->work, (size_t)context.board.cells * CELLS_LINE_EFFORT))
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
	.run = run_cells,
};

/* ---- TALLY ---- */

enum { PLAYER_EFFORT = 100, TALLY_LINE_EFFORT = 12 };

/* What the data lines of a TALLY say. */
struct tally_format {
	const struct lexicon *lexicon;
	bool by_word; /* a line for each word, and not for each player */
	show_set shown;
};

static bool
is_player_name(struct text name)
{
	return name.length > 0 && name.length <= NAME_BYTES_MAX && quote_is_visible(name) &&
	    text_span_until(name, TEXT(",=")) == name.length;
}

/* Adds the words of "name:word,word" to the round, and leaves only the name in the argument. */
static bool
read_player(struct round *round, struct text *argument, uint32_t player, struct work *work)
{
	const struct text whole = *argument;
	struct text list = whole, word;

	text_split(&list, ':', argument);
	if (list.at == NULL || !is_player_name(*argument))
		return WORK_FAIL(work, ERROR_USAGE,
		    "%s is not a player; write name:word,word, with a name of up to %d printable bytes, and no : , or =",
		    quote(whole).text, NAME_BYTES_MAX);
	for (const bool has_words = list.length > 0; has_words && text_split(&list, ',', &word);) {
		round->claims =
		    work_extend(work, round->claims, round->count, sizeof(struct claim));
		if (round->claims == NULL)
			return false;
		if (!work_spend(work, 4 * (word.length + 1)))
			return false;
		round->claims[round->count++] = (struct claim){ word, .player = player };
	}
	return work_spend(work, PLAYER_EFFORT + 4 * argument->length);
}

static bool
check_names_differ(const struct request *request, struct work *work)
{
	struct text *names = WORK_NEW(work, struct text, request->count);

	if (names == NULL)
		return false;
	memcpy(names, request->arguments, request->count * sizeof(*names));
	if (!sort_within(work, names, request->count, sizeof(*names), text_compare_at))
		return false;
	for (size_t i = 1; i < request->count; i++)
		if (text_equal(names[i - 1], names[i]))
			return WORK_FAIL(work, ERROR_USAGE,
			    "two players are named %s; give each a name of its own",
			    quote(names[i]).text);
	return true;
}

static void
write_claim(struct buffer *out, struct text name, const struct claim *claim,
    const struct tally_format *format)
{
	reply_data(out, name);
	REPLY_TEXT(out, FIELD_WORD, claim->word.length > 0 ? claim->word : TEXT("-"));
	REPLY_NUMBER(out, FIELD_POINTS, claim->points);
	REPLY_STRING(out, FIELD_STATUS, verdict_name(claim->verdict));
	if (claim->verdict <= VERDICT_REPEAT)
		reply_word_details(out, format->shown, format->lexicon, claim->number, claim->word);
	reply_end(out);
}

/* Writes the player's line, or a line for each word, and moves past the player's claims. */
static bool
write_player(struct call *call, const struct round *round, uint32_t player, size_t *next,
    const struct tally_format *format)
{
	const struct text name = call->request.arguments[player];
	uint64_t score = 0, typed = 0, unique = 0, shared = 0;

	for (; *next < round->count && round->claims[*next].player == player; ++*next, typed++) {
		const struct claim *claim = &round->claims[*next];
		score = score_add(score, claim->points);
		unique += claim->verdict == VERDICT_UNIQUE;
		shared += claim->verdict == VERDICT_SHARED;
		if (format->by_word)
			write_claim(call->out, name, claim, format);
		if (!work_spend(call->work,
		        TALLY_LINE_EFFORT + (format->shown != 0 ? WORD_DETAILS_EFFORT : 0)))
			return false;
	}
	if (!format->by_word) {
		reply_data(call->out, name);
		REPLY_NUMBER(call->out, FIELD_SCORE, score);
		REPLY_NUMBER(call->out, FIELD_ACCEPTED, unique + shared);
		REPLY_NUMBER(call->out, FIELD_UNIQUE, unique);
		REPLY_NUMBER(call->out, FIELD_REJECTED, typed - unique - shared);
		reply_end(call->out);
	}
	if (!work_spend(call->work, TALLY_LINE_EFFORT))
		return false;
	return score_check(score, call->work);
}

static bool
read_tally_format(struct tally_format *format, const struct call *call)
{
	if (!request_flag(&call->request, OPTION_WORDS, &format->by_word, call->work))
		return false;
	if (!request_show(call, SHOW_OF_WORDS, &format->shown))
		return false;
	if (format->shown != 0 && !format->by_word)
		return WORK_FAIL(
		    call->work, ERROR_USAGE, "show= is for each word; give words=yes too");
	return true;
}

static bool
run_tally(struct call *call)
{
	struct request *request = &call->request;
	struct round round = { .claims = NULL };
	struct request_context context;
	struct referee referee;
	struct tally_format format = { .lexicon = &context.lexicon };
	size_t next = 0;

	for (uint32_t player = 0; player < request->count; player++)
		if (!read_player(&round, &request->arguments[player], player, call->work))
			return false;
	if (!check_names_differ(request, call->work))
		return false;
	if (!read_tally_format(&format, call))
		return false;
	if (!context_search(&context, call, false))
		return false;
	if (!referee_begin(&referee, &context.search, &context.rules, &context.lexicon))
		return false;
	if (!round_judge(&round, &referee))
		return false;
	for (uint32_t player = 0; player < request->count; player++)
		if (!write_player(call, &round, player, &next, &format))
			return false;
	reply_ok(call->out);
	REPLY_NUMBER(call->out, FIELD_MISSED, round.missed);
	return reply_end(call->out);
}

const struct command command_tally = {
	.synopsis = "name:word,word ... [words=yes [show=rank,tier,spelling]]",
	.summary = "referee a round",
	.details =
	    "The rule shared= says what a word scores when several players found it.\n"
	    "words=yes gives a line for each word: unique, shared, repeat, or why it was refused.\n",
	.run = run_tally,
};

/* ---- DRAW ---- */

enum { DRAW_CELL_EFFORT = 40 };

/* Finds the word's path, under loose rules, so that a word that would not count is drawn too. */
static bool
trace_word(struct request_context *context, const struct call *call, struct ruling *ruling)
{
	struct rules *rules = &context->rules;

	*rules = rules_for_any_length(rules);
	rules->lookup = false;
	/* A search refuses multipliers if letters have no values, so give it some. */
	if (context->board.has_multipliers && !rules_have_values(rules) &&
	    !rules_read_values(&rules->values, TEXT("A0"), context->lexicon.folding, call->work))
		return false;
	if (!context_begin_search(context, call))
		return false;
	return context_judge(context, call, ruling);
}

/* Draws the board, which is given as text too, with the path marked on it. */
static bool
write_rows(const struct call *call, const struct board *board, struct text text, struct cells path)
{
	struct mark marks[WORD_LETTERS_MAX];
	struct picture picture = { text, marks,
		picture_mark_path(marks, path.each, path.count, NULL), .margin = "*" };
	const size_t row_effort =
	    picture_measure(&picture) + (size_t)board->columns * DRAW_CELL_EFFORT;

	while (picture_write_row(&picture, call->out))
		if (!work_spend(call->work, row_effort))
			return false;
	return true;
}

static bool
write_picture(const struct call *call, const struct board *board, struct cells path)
{
	struct buffer text = { 0 };

	if (!work_spend(call->work, BOARD_CELL_EFFORT * (size_t)board->cells))
		return false;
	board_write(board, &text);
	if (text.failed) {
		buffer_free(&text);
		return FAIL_NO_MEMORY(&call->work->error);
	}
	const bool ok = write_rows(call, board, buffer_text(&text), path);
	buffer_free(&text);
	return ok;
}

static bool
run_draw(struct call *call)
{
	const bool has_word = call->request.count > 0;
	struct request_context context;
	struct ruling ruling = { .verdict = VERDICT_UNIQUE };
	bool with_path = false;

	if (!has_word && request_has(&call->request, OPTION_PATH))
		return WORK_FAIL(call->work, ERROR_USAGE, "path= is for a word; give that too");
	if (has_word && text_has(call->request.arguments[0], '/'))
		return WORK_FAIL(call->work, ERROR_USAGE,
		    "DRAW takes a word, and %s looks like a board; put board= before it",
		    quote(call->request.arguments[0]).text);
	if (!request_flag(&call->request, OPTION_PATHS, &with_path, call->work))
		return false;
	if (!context_begin(&context, call))
		return false;
	if (!context_board(&context, call, false))
		return false;
	if (has_word && !trace_word(&context, call, &ruling))
		return false;
	const struct cells path = { ruling.trace.path,
		ruling.verdict == VERDICT_UNIQUE ? ruling.trace.steps : 0 };
	if (!write_picture(call, &context.board, path))
		return false;
	reply_ok(call->out);
	reply_size(call->out, &context.board);
	if (with_path && path.count > 0) {
		reply_word(call->out, &ruling.word);
		reply_path(call->out, path);
	}
	if (ruling.verdict != VERDICT_UNIQUE)
		REPLY_STRING(call->out, FIELD_REASON, verdict_name(ruling.verdict));
	return reply_end(call->out);
}

const struct command command_draw = {
	.synopsis = "[word [path=0,1,2] [paths=yes]]",
	.summary = "draw the board, and a word's path on it",
	.details = "Any word that can be traced will do; for another, the status has the reason.\n"
	           "With paths=yes the status has the word and its path, too.\n",
	.run = run_draw,
};

/* ---- STRANDS ---- */

enum { STRANDS_LIMIT_DEFAULT = 10, STRANDS_LINE_EFFORT = 200 };

/* Writes one solution: its words, and then their paths, with a / between two paths. */
static void
write_filling(struct buffer *out, const struct filling *filling)
{
	const uint8_t *cell = filling->cells;

	reply_data(out, filling->words);
	reply_key(out, FIELD_PATHS);
	for (uint32_t i = 0; i < filling->count; i++)
		for (uint32_t step = 0; step < filling->steps[i]; step++) {
			buffer_add_string(out, step > 0 ? "," : i > 0 ? "/" : "");
			buffer_add_number(out, *cell++);
		}
	reply_end(out);
}

static bool
read_puzzle(struct puzzle *puzzle, struct request_context *context, const struct call *call)
{
	const struct request *request = &call->request;
	struct rules rules;
	uint64_t words = 0;

	*puzzle =
	    (struct puzzle){ &context->search, &context->lexicon, .limit = STRANDS_LIMIT_DEFAULT };
	if (!request_number(request, OPTION_WORDS, 1, GRID_SMALL_CELLS, &words, call->work))
		return false;
	puzzle->strand_count = (uint32_t)words;
	if (!request_number(request, OPTION_LIMIT, 1, SCORE_MAX, &puzzle->limit, call->work))
		return false;
	if (!rules_preset(&rules, TEXT("strands"), call->work))
		return false;
	if (!context_begin_with_rules(context, call, &rules))
		return false;
	context->rules.fill = false; /* that rule is only for ROLL */
	if (!context_board(context, call, true))
		return false;
	if (!context_begin_search(context, call))
		return false;
	return context_read_with(context, call, &puzzle->known, &puzzle->known_count);
}

static bool
run_strands(struct call *call)
{
	struct request_context context;
	struct fillings fillings;
	struct puzzle puzzle;
	bool is_complete;

	if (!read_puzzle(&puzzle, &context, call))
		return false;
	if (!strands_solve(&puzzle, &fillings, &is_complete))
		return false;
	for (size_t i = 0; i < fillings.count; i++) {
		if (!work_spend(call->work, STRANDS_LINE_EFFORT))
			return false;
		write_filling(call->out, fillings.each[i]);
	}
	reply_ok(call->out);
	REPLY_NUMBER(call->out, FIELD_COUNT, fillings.count);
	REPLY_YES_NO(call->out, FIELD_COMPLETE, is_complete);
	return reply_end(call->out);
}

const struct command command_strands = {
	.synopsis = "[board] [words=N] [with=known,words] [limit=10]",
	.summary = "solve a Strands puzzle: fill the board with words",
	.details =
	    "Each line is one way, the likeliest first. It begins with the spangram, which touches\n"
	    "two opposite sides, and may be up to three common words run together.\n"
	    "words= counts the spangram too. The rules start from the preset strands.\n",
	.run = run_strands,
};
