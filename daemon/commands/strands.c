#include "search/strands/solver.h"
#include "service/reply.h"
#include "service/request_words.h"

enum { LIMIT_DEFAULT = 10, LINE_EFFORT = 200 };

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
	struct rules rules;
	uint64_t words = 0;

	*puzzle = (struct puzzle){ &context->search, &context->lexicon, .limit = LIMIT_DEFAULT };
	if (!request_number(
	        &call->request, OPTION_WORDS, 1, GRID_SMALL_CELLS, &words, call->work) ||
	    !request_number(
	        &call->request, OPTION_LIMIT, 1, SCORE_MAX, &puzzle->limit, call->work) ||
	    !rules_preset(&rules, TEXT("strands"), call->work) ||
	    !context_begin_under(context, call, &rules))
		return false;
	puzzle->strand_count = (uint32_t)words;
	/* Only ROLL heeds it. */
	context->rules.fill = false;
	return context_board(context, call, true) && context_begin_search(context, call) &&
	    request_with(context, call, &puzzle->known, &puzzle->known_count);
}

static bool
run(struct call *call)
{
	struct request_context context;
	struct fillings fillings;
	struct puzzle puzzle;
	bool is_complete;

	if (!read_puzzle(&puzzle, &context, call) ||
	    !strands_solve(&puzzle, &fillings, &is_complete))
		return false;
	for (size_t i = 0; i < fillings.count; i++) {
		if (!work_spend(call->work, LINE_EFFORT))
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
	.run = run,
};
