#include "client/play/turn.h"

#include <sys/param.h>

#include <inttypes.h>
#include <stdio.h>
#include <sys/ttydefaults.h>

#include "proto/util/clock.h"

/* A typist who is caught by the end has stopped after so long without a key. */
#define TYPING_GAP SECOND

enum { TYPED_BYTES_MAX = WORD_BYTES_MAX, ESCAPE = 0x1B, STRAY_KEYS_MAX = 40 };

struct turn {
	struct round *round;
	struct view *view;
	struct buffer typed;
	bool is_traced;          /* all of what is typed lies on the board */
	struct round_words hint; /* one word, or none */
	size_t hinted_letters;
	uint64_t elapsed;
	bool is_paused, is_over;
};

static const char *
explain(const struct round *round, struct text reason)
{
	static const char *const reasons[] = { "not-letters", "too-short", "too-long",
		"not-on-board", "not-in-dict", "repeat" };
	static const char *const sentences[COUNT_OF(reasons)] = { "is not all letters",
		"is too short", "is too long", "is not on the board", "is not in the dictionary",
		"is a repeat: you have it already" };
	const int index = text_choice(reason, reasons, COUNT_OF(reasons));

	if (round->has_one_tier && text_is(reason, "not-in-dict"))
		return "is not one of this round's words";
	return index >= 0 ? sentences[index] : "does not count";
}

/* Letters that are not on the board leave lit those that were. */
static void
trace(struct turn *turn)
{
	const bool is_empty = buffer_length(&turn->typed) == 0;
	const struct path path = is_empty ? (struct path){ .steps = 0 }
	                                  : round_trace(turn->round, buffer_text(&turn->typed));

	turn->is_traced = is_empty || path.steps > 0;
	if (turn->is_traced)
		turn->view->lit = path;
}

static void
submit(struct turn *turn)
{
	const struct round_words *found = &turn->round->found;
	const struct answer answer = round_guess(turn->round, buffer_text(&turn->typed));
	struct buffer *out =
	    view_line(turn->view, LINE_SECOND, answer.kind == ANSWER_YES ? LOOK_GOOD : LOOK_BAD);

	if (answer.kind == ANSWER_YES) {
		const struct round_word *word = &found->each[found->count - 1];
		buffer_printf(out, "%s +%" PRIu64, word->spelt, word->points);
		if (turn->hint.count > 0 && strcmp(word->word, turn->hint.each->word) == 0) {
			round_words_free(&turn->hint);
			view_line(turn->view, LINE_THIRD, LOOK_PLAIN);
		}
	} else if (answer.kind == ANSWER_NO) {
		buffer_printf(out, "%s %s",
		    quote_bare(text_is(answer.word, "-") ? buffer_text(&turn->typed) : answer.word)
		        .text,
		    explain(turn->round, answer.reason));
	} else {
		buffer_add(out, answer.reason);
	}
	buffer_truncate(&turn->typed, 0);
}

/* It gives a letter more each time, but not the last. */
static void
hint(struct turn *turn)
{
	struct buffer *out = view_line(turn->view, LINE_THIRD, LOOK_PLAIN);
	bool is_answered = true;

	if (turn->hint.count == 0) {
		is_answered = round_ask_hint(turn->round, &turn->hint);
		turn->hinted_letters = 0;
	}
	if (turn->hint.count == 0) {
		buffer_add_string(out,
		    is_answered ? "No word is left to find."
		                : "The daemon could give no hint; try again.");
		return;
	}
	const size_t first = path_of(text_of(turn->hint.each->path)).cells[0],
	             columns = turn->round->path_style.columns;
	struct text rest = text_of(turn->hint.each->word);
	turn->hinted_letters++;
	buffer_add_string(out, "Hint:");
	for (size_t i = 0; rest.length > 0; i++) {
		const int32_t letter = text_rune(&rest);
		buffer_add_byte(out, ' ');
		buffer_add_rune(
		    out, i < turn->hinted_letters && rest.length > 0 ? (uint32_t)letter : '_');
	}
	buffer_printf(out, ", from row %zu, column %zu", first / columns + 1, first % columns + 1);
}

static void
erase(struct buffer *typed)
{
	const struct text text = buffer_text(typed);
	size_t length = text.length;

	while (length > 0 && (text_byte(text, --length) & 0xC0) == 0x80)
		continue;
	buffer_truncate(typed, length);
}

static void
edit(struct turn *turn, int32_t key)
{
	struct buffer *typed = &turn->typed;

	if ((key == '\n' || key == ' ') && buffer_length(typed) > 0)
		submit(turn);
	else if (key == SCREEN_ERASE)
		erase(typed);
	else if (key == ESCAPE || key == CTRL('u') || key == CTRL('w'))
		buffer_truncate(typed, 0);
	else if (key > ' ' && (key < 0x7F || key > 0xA0) && buffer_length(typed) < TYPED_BYTES_MAX)
		buffer_add_rune(typed, (uint32_t)key);
	trace(turn);
}

static void
react(struct turn *turn, int32_t key)
{
	if (key == SCREEN_NOTHING)
		round_keep_alive(turn->round);
	else if (key == SCREEN_GONE || key == CTRL('d'))
		turn->is_over = true;
	else if (key == SCREEN_RESUMED || turn->is_paused || key == '\t')
		turn->is_paused = key == SCREEN_RESUMED || !turn->is_paused;
	else if (key == '?' && turn->view->fits)
		hint(turn);
	else if (turn->view->fits)
		edit(turn, key);
}

static void
show(struct turn *turn)
{
	const struct round *round = turn->round;
	struct view *view = turn->view;
	const uint64_t seconds = round->duration > 0
	    ? howmany(round->duration - turn->elapsed, SECOND)
	    : turn->elapsed / SECOND;
	struct buffer *out = view_line(view, LINE_SCORE, LOOK_PLAIN);

	snprintf(view->clock, sizeof(view->clock), " %" PRIu64 ":%02" PRIu64, seconds / 60,
	    seconds % 60);
	buffer_printf(out, "Score %" PRIu64 "   Words %zu of %" PRIu64, round->score,
	    round->found.count, round->board_count);
	/* The opponent's words come in at an even pace. */
	if (round->has_opponent)
		buffer_printf(out, "   Opponent's words %.0f",
		    (double)round->opponent_count *
		        (round->duration > 0 ? (double)turn->elapsed / (double)round->duration
		                             : 1));
	view->hides_board = turn->is_paused;
	view->is_typing = !turn->is_paused;
	if (turn->is_paused)
		buffer_add_string(
		    view_line(view, LINE_FIRST, LOOK_BOLD), "Paused. Press any key to go on.");
	else
		buffer_printf(view_line(view, LINE_FIRST, turn->is_traced ? LOOK_BOLD : LOOK_BAD),
		    "> %s", buffer_string(&turn->typed));
	view_draw(view);
}

/* Keys that were meant for the round must not work what follows it. */
static void
wait_for_typist(void)
{
	for (size_t i = 0; i < STRAY_KEYS_MAX && screen_read(TYPING_GAP) != SCREEN_NOTHING; i++)
		continue;
}

void
turn_play(struct round *round, struct view *view)
{
	const uint64_t duration = round->duration > 0 ? round->duration : UINT64_MAX;
	struct turn turn = { round, view, .is_traced = true };

	view->words = &round->found;
	buffer_add_string(
	    view_line(view, LINE_KEYS, LOOK_DIM), "Enter submit  ? hint  Tab pause  Ctrl-D end");
	for (uint64_t last = clock_now(); !turn.is_over && turn.elapsed < duration;) {
		show(&turn);
		const bool runs = !turn.is_paused && view->fits;
		const int32_t key = screen_read(runs && round->duration > 0
		        ? (duration - turn.elapsed - 1) % SECOND + 1
		        : SECOND / 2);
		const uint64_t now = clock_now();
		turn.elapsed = runs && key != SCREEN_RESUMED
		    ? MIN(turn.elapsed + now - last, duration)
		    : turn.elapsed;
		last = now;
		react(&turn, key);
	}
	buffer_add_string(
	    view_line(view, LINE_SECOND, LOOK_BAD), turn.is_over ? "" : "Time is up.");
	show(&turn);
	if (!turn.is_over)
		wait_for_typist();
	buffer_free(&turn.typed);
	round_words_free(&turn.hint);
}
