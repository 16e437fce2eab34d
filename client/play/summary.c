#include "client/play/summary.h"

#include <sys/param.h>

#include <inttypes.h>

#include "client/output/style.h"

enum { MISSED_SHOWN = 5, SENSE_INDENT = 4 };

void
summary_add_own(struct buffer *out, const struct round *round)
{
	buffer_printf(out,
	    "You found %zu of %" PRIu64 " words, and scored %" PRIu64 " of %" PRIu64 ".",
	    round->found.count, round->board_count, round->score, round->board_score);
}

void
summary_add_opponent(struct buffer *out, const struct round *round)
{
	static const char *const rules[] = { "cancel", "keep", "double", "first" };
	static const char *const effects[COUNT_OF(rules)] = { ", which cancel", ", which both keep",
		"; the rest count twice", ", which are yours" };
	const int rule = text_choice(text_of(round->shared), rules, COUNT_OF(rules));
	const char *outcome = round->score > round->opponent_score ? "You win"
	    : round->score < round->opponent_score                 ? "You lose"
	                                                           : "A draw";

	buffer_printf(out,
	    "%s, %" PRIu64 " to %" PRIu64 ". The opponent found %" PRIu64 "; both had %" PRIu64
	    "%s.",
	    outcome, round->score, round->opponent_score, round->opponent_count,
	    round->shared_count, rule >= 0 ? effects[rule] : "");
}

/* Words of one rank, as all are in a list with no ranks, go by their points. */
void
summary_add_heading(struct buffer *out, const struct round *round)
{
	const struct round_words *missed = &round->missed;

	if (missed->count > 0)
		buffer_printf(out, "The %s that you missed:",
		    missed->each[0].rank < missed->each[missed->count - 1].rank ? "commonest"
		                                                                : "best");
}

static void
print_missed(struct round *round, const struct round_word *word)
{
	struct buffer sense = { 0 };
	struct wrap wrap = wrap_begin(SENSE_INDENT);
	struct text token;

	round_define(round, word, &sense);
	output_printf(
	    "  %s%s%s %" PRIu64 "  ", style(BOLD), word->spelt, style(PLAIN), word->points);
	path_describe(output(), text_of(word->path), round->path_style);
	if (buffer_length(&sense) > 0)
		output_printf("\n%*s", SENSE_INDENT, "");
	for (struct text rest = buffer_text(&sense); text_token(&rest, &token);)
		wrap_add(&wrap, token);
	output_printf("\n");
	buffer_free(&sense);
}

void
summary_print(struct round *round)
{
	summary_add_own(output(), round);
	output_printf("\n");
	if (round->has_opponent) {
		summary_add_opponent(output(), round);
		output_printf("\n");
	}
	summary_add_heading(output(), round);
	output_printf("%s", round->missed.count > 0 ? "\n" : "");
	for (size_t i = 0; i < MIN(round->missed.count, MISSED_SHOWN); i++)
		print_missed(round, &round->missed.each[i]);
}

void
summary_print_found(const struct round *round)
{
	struct wrap wrap = wrap_begin(1);

	output_printf("On %.*s you had found %zu, and scored %" PRIu64 ".\n",
	    TEXT_ARGS(round->board), round->found.count, round->score);
	for (size_t i = 0; i < round->found.count; i++) {
		output_printf("%s", i == 0 ? " " : "");
		wrap_add(&wrap, text_of(round->found.each[i].spelt));
		output_printf("%s", i + 1 == round->found.count ? "\n" : "");
	}
}
