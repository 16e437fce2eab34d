#include "client/play/full_screen.h"

#include "client/output/draw.h"
#include "client/output/output.h"
#include "client/play/review.h"
#include "client/play/summary.h"
#include "client/play/turn.h"

static const struct round *current;

/* An error, such as a lost daemon, ends the program; the player's words are not lost with it. */
static void
give_up(void)
{
	output_before_complaint(NULL);
	screen_close();
	summary_print_found(current);
}

bool
full_screen_play(struct round *round)
{
	struct view view;

	if (!screen_open())
		return false;
	current = round;
	output_before_complaint(give_up);
	view_begin(&view, round->board);
	buffer_printf(view_line(&view, LINE_TITLE, LOOK_BOLD), "%s%s%s", round->game,
	    round->is_rolled ? ", seed=" : "", round->is_rolled ? round->seed : "");
	turn_play(round, &view);
	round_finish(round);
	if (view.fits)
		review_show(round, &view);
	view_free(&view);
	output_before_complaint(NULL);
	screen_close();
	draw_board(round->board);
	summary_print(round);
	return true;
}
