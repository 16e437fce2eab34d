#include "generate/roll.h"

#include "proto/util/quote.h"
#include "service/new_board.h"
#include "service/reply.h"
#include "service/shown.h"

/* MIN-MAX, MIN-, -MAX, or one number for both. */
static bool
read_range(const struct call *call, enum option option, struct range *range)
{
	*range = (struct range){ 0, UINT64_MAX };
	if (!request_has(&call->request, option))
		return true;
	const struct text text = call->request.options[option];
	struct text most = text, least;
	text_split(&most, '-', &least);
	most = most.at != NULL ? most : least;
	return (least.length + most.length > 0 &&
	           (least.length == 0 || text_number(least, 0, SCORE_MAX, &range->least)) &&
	           (most.length == 0 ||
	               text_number(most, range->least, SCORE_MAX, &range->most))) ||
	    WORK_FAIL(call->work, ERROR_USAGE,
	        "%s must be a range, low to high, such as 100-150, 100- or -150, not %s",
	        option_names[option], quote(text).text);
}

static bool
read_conditions(
    struct conditions *conditions, const struct new_board *new_board, const struct call *call)
{
	const struct request *request = &call->request;

	*conditions = (struct conditions){ .contents = new_board->contents };
	return read_range(call, OPTION_COUNT, &conditions->count) &&
	    read_range(call, OPTION_SCORE, &conditions->score) &&
	    request_number(
	        request, OPTION_LONGEST, 1, WORD_LETTERS_MAX, &conditions->longest, call->work) &&
	    request_number(request, OPTION_TRIES, 1, SCORE_MAX, &conditions->tries, call->work) &&
	    request_flag(request, OPTION_COVER, &conditions->cover, call->work) &&
	    (!request_has(request, OPTION_MULTIPLIERS) ||
	        multipliers_read(&conditions->multipliers, request->options[OPTION_MULTIPLIERS],
	            &new_board->draft, new_board->random, call->work));
}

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
		reply_data(out, word_spell(words[i].word, bytes));
		reply_path(out, (struct cells){ words[i].path, words[i].steps });
		reply_end(out);
	}
}

static bool
run(struct call *call)
{
	struct conditions conditions;
	struct rolled rolled;
	struct new_board new_board;
	struct totals lengths = { 0 };
	shown_set shown;
	bool with_paths = false;

	if (!shown_read(call, SHOW_LENGTHS, &shown) ||
	    !request_flag(&call->request, OPTION_PATHS, &with_paths, call->work) ||
	    !new_board_begin(&new_board, call, true) ||
	    !read_conditions(&conditions, &new_board, call) ||
	    !roll(
	        &rolled, &new_board.draft, &conditions, &new_board.evaluator, &new_board.random) ||
	    (shown != 0 && !count_lengths(&lengths, rolled.board, &new_board.context, call)))
		return false;
	write_paths(call->out, rolled.words, with_paths ? conditions.contents.with_count : 0);
	if (!new_board_finish(&new_board, call, rolled.board, &rolled.summary))
		return false;
	shown_write_lengths(call->out, &lengths);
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
	    "dice=AAEEGN,ABBJOO,... or letters=E12,T9 are your own; multipliers=2L,3W scatters those.\n"
	    "Under fill=yes, with= makes a Strands puzzle, whose first word is the spangram.\n"
	    "The same seed= gives the same board. tries=N sets the effort.\n",
	.replaces_board = true,
	.run = run,
};
