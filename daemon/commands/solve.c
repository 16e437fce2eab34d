#include "service/reply.h"
#include "service/request_context.h"

enum { LINE_EFFORT = 6 };

static bool
write_totals(struct buffer *out, const struct totals *totals)
{
	reply_ok(out);
	reply_totals(out, totals);
	return reply_end(out);
}

/* This is most of what a SOLVE sends, so it checks for room once, and not for each field. */
static void
write_word(struct buffer *out, const struct found *found)
{
	const struct text label = field_schema(FIELD_POINTS)->label;
	char *end = buffer_reserve(out, found->word.length + label.length + NUMBER_BYTES_MAX + 3);

	if (end == NULL)
		return;
	end = mempcpy(mempcpy(end, "* ", 2), found->word.at, found->word.length);
	end = number_write(mempcpy(end, label.at, label.length), found->points);
	*end = '\n';
	buffer_commit(out, end + (found->path.count == 0));
	if (found->path.count > 0) {
		reply_path(out, found->path);
		reply_end(out);
	}
}

static bool
write_words(struct call *call, const struct solution *solution)
{
	for (size_t i = 0; i < solution->count; i++) {
		write_word(call->out, &solution->words[i]);
		if (!work_spend(call->work, LINE_EFFORT + solution->words[i].path.count))
			return false;
	}
	return true;
}

static bool
run(struct call *call)
{
	static const char *const orders[] = {
		[ORDER_POINTS] = "points", [ORDER_ALPHA] = "alpha", [ORDER_LENGTH] = "length"
	};
	const struct request *request = &call->request;
	struct request_context context;
	struct solution solution;
	struct listing listing = { .limit = SCORE_MAX };
	int order = ORDER_POINTS;

	if (!request_choice(request, OPTION_SORT, orders, COUNT_OF(orders), &order, call->work))
		return false;
	listing.order = (enum order)order;
	return request_number(request, OPTION_LIMIT, 0, SCORE_MAX, &listing.limit, call->work) &&
	    request_flag(request, OPTION_PATHS, &listing.with_paths, call->work) &&
	    context_search(&context, call, true) &&
	    solve_words(&context.search, &context.lexicon, &listing, &solution) &&
	    write_words(call, &solution) && write_totals(call->out, &solution.totals);
}

const struct command command_solve = {
	.synopsis = "[board] [sort=points|alpha|length] [limit=N] [paths=yes]",
	.summary = "list the board's words",
	.details = "limit= cuts the list, never the totals.\n",
	.run = run,
};
