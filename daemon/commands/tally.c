#include "base/sort.h"
#include "proto/util/quote.h"
#include "referee/round.h"
#include "service/reply.h"
#include "service/request_context.h"
#include "service/shown.h"

enum { PLAYER_EFFORT = 100, LINE_EFFORT = 12 };

struct report {
	const struct lexicon *lexicon;
	bool by_word;
	shown_set shown;
};

static bool
is_player_name(struct text name)
{
	return name.length > 0 && name.length <= NAME_BYTES_MAX && quote_is_visible(name) &&
	    text_span_until(name, TEXT(",=")) == name.length;
}

/* Leaves only the player's name in the argument. */
static bool
read_player(struct round *round, struct text *argument, uint32_t player, struct work *work)
{
	const struct text whole = *argument;
	struct text list = whole, word;

	if (!text_split(&list, ':', argument) || list.at == NULL || !is_player_name(*argument))
		return WORK_FAIL(work, ERROR_USAGE,
		    "%s is not a player; write name:word,word, with a name of up to %d printable bytes, and no : , or =",
		    quote(whole).text, NAME_BYTES_MAX);
	for (const bool has_words = list.length > 0; has_words && text_split(&list, ',', &word);) {
		round->claims =
		    work_extend(work, round->claims, round->count, sizeof(struct claim));
		if (round->claims == NULL || !work_spend(work, 4 * (word.length + 1)))
			return false;
		round->claims[round->count++] = (struct claim){ word, .player = player };
	}
	return work_spend(work, PLAYER_EFFORT + 4 * argument->length);
}

static bool
check_names_differ(const struct request *request, struct work *work)
{
	struct text *names = WORK_NEW(work, struct text, request->count);

	if (names == NULL ||
	    !sort_within(work, memcpy(names, request->arguments, request->count * sizeof(*names)),
	        request->count, sizeof(*names), text_compare_at))
		return false;
	for (size_t i = 1; i < request->count; i++)
		if (text_equal(names[i - 1], names[i]))
			return WORK_FAIL(work, ERROR_USAGE,
			    "two players are named %s; give each a name of its own",
			    quote(names[i]).text);
	return true;
}

static void
write_claim(
    struct buffer *out, struct text name, const struct claim *claim, const struct report *report)
{
	reply_data(out, name);
	REPLY_TEXT(out, FIELD_WORD, claim->word.length > 0 ? claim->word : TEXT("-"));
	REPLY_NUMBER(out, FIELD_POINTS, claim->points);
	REPLY_STRING(out, FIELD_STATUS, verdict_name(claim->verdict));
	if (claim->verdict <= VERDICT_REPEAT)
		shown_write_word(out, report->shown, report->lexicon, claim->number, claim->word);
	reply_end(out);
}

/* Writes the player's line, or a line for each word, and moves past the player's claims. */
static bool
write_player(struct call *call, const struct round *round, uint32_t player, size_t *next,
    const struct report *report)
{
	const struct text name = call->request.arguments[player];
	uint64_t score = 0, typed = 0, unique = 0, shared = 0;

	for (; *next < round->count && round->claims[*next].player == player; ++*next, typed++) {
		const struct claim *claim = &round->claims[*next];
		score = score_add(score, claim->points);
		unique += claim->verdict == VERDICT_UNIQUE;
		shared += claim->verdict == VERDICT_SHARED;
		if (report->by_word)
			write_claim(call->out, name, claim, report);
		if (!work_spend(call->work, LINE_EFFORT + (report->shown != 0 ? SHOWN_EFFORT : 0)))
			return false;
	}
	if (!report->by_word) {
		reply_data(call->out, name);
		REPLY_NUMBER(call->out, FIELD_SCORE, score);
		REPLY_NUMBER(call->out, FIELD_ACCEPTED, unique + shared);
		REPLY_NUMBER(call->out, FIELD_UNIQUE, unique);
		REPLY_NUMBER(call->out, FIELD_REJECTED, typed - unique - shared);
		reply_end(call->out);
	}
	return work_spend(call->work, LINE_EFFORT) && score_check(score, call->work);
}

static bool
read_report(struct report *report, const struct call *call)
{
	return request_flag(&call->request, OPTION_WORDS, &report->by_word, call->work) &&
	    shown_read(call, SHOW_OF_WORDS, &report->shown) &&
	    (report->shown == 0 || report->by_word ||
	        WORK_FAIL(call->work, ERROR_USAGE, "show= is for each word; give words=yes too"));
}

static bool
run(struct call *call)
{
	struct request *request = &call->request;
	struct round round = { .claims = NULL };
	struct request_context context;
	struct referee referee;
	struct report report = { .lexicon = &context.lexicon };
	size_t next = 0;

	for (uint32_t player = 0; player < request->count; player++)
		if (!read_player(&round, &request->arguments[player], player, call->work))
			return false;
	if (!check_names_differ(request, call->work) || !read_report(&report, call) ||
	    !context_search(&context, call, false) ||
	    !referee_begin(&referee, &context.search, &context.rules, &context.lexicon) ||
	    !round_judge(&round, &referee))
		return false;
	for (uint32_t player = 0; player < request->count; player++)
		if (!write_player(call, &round, player, &next, &report))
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
	.run = run,
};
