#include "client/play/review.h"

#include <sys/param.h>
#include <sys/ttydefaults.h>

#include "client/play/summary.h"
#include "proto/util/clock.h"

enum { ESCAPE = 0x1B };

/* Over two lines, the second of which may be cut off. */
static void
show_sense(struct view *view, struct text sense)
{
	struct buffer *out = view_line(view, LINE_SECOND, LOOK_PLAIN),
	              *rest = view_line(view, LINE_THIRD, LOOK_PLAIN);
	struct text word;

	while (text_token(&sense, &word)) {
		if ((int)(text_width(buffer_text(out)) + text_width(word)) > view->width)
			out = rest;
		buffer_printf(out, "%.*s ", TEXT_ARGS(word));
	}
}

static void
show_choice(struct round *round, struct view *view)
{
	struct buffer *out = view_line(view, LINE_FIRST, LOOK_BOLD), sense = { 0 };

	if (round->missed.count == 0) {
		buffer_add_string(out, "You missed nothing.");
		round_keep_alive(round);
	} else {
		const struct round_word *word = &round->missed.each[view->choice];
		view->lit = path_of(text_of(word->path));
		buffer_printf(out, "You missed %s  ", word->spelt);
		path_describe(out, text_of(word->path), round->path_style);
		buffer_add_string(
		    out, round_opponent_has(round, word) ? "  (the opponent had it)" : "");
		round_define(round, word, &sense);
	}
	show_sense(view, buffer_text(&sense));
	buffer_free(&sense);
}

static void
move(struct view *view, int32_t key)
{
	const size_t last = MAX(view->words->count, 1) - 1;
	const size_t stride = key == SCREEN_UP || key == SCREEN_DOWN ? 1
	    : key == SCREEN_LEFT || key == SCREEN_RIGHT              ? view->list_rows
	                                                             : view->list_room;

	if (key == SCREEN_UP || key == SCREEN_LEFT || key == SCREEN_PAGE_UP)
		view->choice -= MIN(view->choice, stride);
	else if (key == SCREEN_DOWN || key == SCREEN_RIGHT || key == SCREEN_PAGE_DOWN || key == ' ')
		view->choice = MIN(view->choice + stride, last);
}

static bool
leaves(int32_t key)
{
	return key == 'q' || key == 'Q' || key == ESCAPE || key == CTRL('d') || key == SCREEN_GONE;
}

void
review_show(struct round *round, struct view *view)
{
	summary_add_own(view_line(view, LINE_TITLE, LOOK_BOLD), round);
	if (round->has_opponent)
		summary_add_opponent(view_line(view, LINE_SCORE, LOOK_BOLD), round);
	else
		summary_add_heading(view_line(view, LINE_SCORE, LOOK_PLAIN), round);
	buffer_add_string(
	    view_line(view, LINE_KEYS, LOOK_DIM), "Arrows choose  Space more  q leave");
	view->clock[0] = '\0';
	view->is_typing = view->hides_board = false;
	view->lit.steps = 0;
	view->words = &round->missed;
	view->choice = 0;
	for (int32_t key = SCREEN_NOTHING; !leaves(key); key = screen_read(SECOND)) {
		move(view, key);
		show_choice(round, view);
		view_draw(view);
	}
}
