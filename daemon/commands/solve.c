#include "service/reply.h"
#include "service/request_selection.h"
#include "service/shown.h"

enum { LINE_EFFORT = 6 };

static bool
write_totals(struct buffer *out, const struct totals *totals)
{
	reply_ok(out);
	reply_totals(out, totals);
	shown_write_lengths(out, totals);
	return reply_end(out);
}

/* This is most of what a SOLVE sends, so it checks for room once, and not for each field. */
static inline void
write_word(struct buffer *out, const struct found *found, bool ends_line)
{
	const struct text label = field_schema(FIELD_POINTS)->label, word = found->word;
	char *end = buffer_reserve(out,
	    word.length + FOUND_SLACK + label.length + NUMBER_BYTES_MAX +
	        reply_path_bytes(found->path));

	if (end == NULL)
		return;
	end = mempcpy(end, "* ", 2);
	if (word.length <= FOUND_SLACK)
		memcpy(end, word.at, FOUND_SLACK);
	else
		memcpy(end, word.at, word.length);
	end = number_write(mempcpy(end + word.length, label.at, label.length), found->points);
	if (found->path.count > 0)
		end = reply_write_path(end, found->path);
	*end = '\n';
	buffer_commit(out, end + ends_line);
}

static bool
write_words(struct call *call, const struct solution *solution, const struct lexicon *lexicon,
    shown_set shown)
{
	struct buffer *out = call->out;
	struct work *work = call->work;

	for (size_t i = 0, count = solution->count; i < count; i++) {
		const struct found *found = &solution->words[i];
		write_word(out, found, shown == 0);
		if (shown != 0) {
			shown_write_word(out, shown, lexicon, found->number, found->word);
			reply_end(out);
		}
		if (!work_spend(
		        work, LINE_EFFORT + found->path.count + (shown != 0 ? SHOWN_EFFORT : 0)))
			return false;
	}
	return true;
}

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
	return request_number(request, OPTION_LIMIT, 0, SCORE_MAX, &listing->limit, call->work) &&
	    request_flag(request, OPTION_PATHS, &listing->with_paths, call->work);
}

static bool
run(struct call *call)
{
	struct request_context context;
	struct solution solution;
	struct listing listing;
	shown_set shown;

	if (!read_listing(&listing, call) ||
	    !shown_read(call, SHOW_OF_WORDS | SHOW_LENGTHS, &shown) ||
	    !context_search(&context, call, true) || !request_select(&context, call))
		return false;
	context.search.counts_lengths = (shown & SHOW_LENGTHS) != 0;
	return solve_words(&context.search, &context.lexicon, &listing, &solution) &&
	    write_words(call, &solution, &context.lexicon, shown & SHOW_OF_WORDS) &&
	    write_totals(call->out, &solution.totals);
}

const struct command command_solve = {
	.synopsis = "[board] [sort=points|alpha|length|rank] [limit=N] [paths=yes]",
	.summary = "list the board's words",
	.details =
	    "limit= cuts the list, never the totals. show=rank,tier,spelling,lengths adds those.\n" HELP_SELECTION
	    "skill=0..100 gives what such a player would find: the same for the same seed=.\n",
	.run = run,
};
