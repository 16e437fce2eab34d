#include "client/play/by_lines.h"

#include <sys/param.h>

#include <inttypes.h>
#include <termios.h>
#include <unistd.h>

#include "client/input/lines.h"
#include "client/output/draw.h"
#include "client/output/fail.h"
#include "client/play/summary.h"
#include "proto/files/decode.h"
#include "proto/util/clock.h"

/* Standard output has only results, unless it is a terminal. */
static void
show_board(const struct round *round)
{
	if (output_is_terminal())
		draw_board(round->board);
	else if (round->is_rolled)
		complain("the board is %.*s, from seed=%s", TEXT_ARGS(round->board), round->seed);
	if (!output_is_terminal() || !isatty(STDIN_FILENO))
		return;
	if (round->duration > 0)
		output_printf("The round lasts %g s. ", clock_seconds(round->duration));
	output_printf("Type a word on each line; Ctrl-D ends the round.\n");
}

static void
guess(struct round *round, struct text line)
{
	const struct answer answer = round_guess(round, decode_trim(line));

	if (answer.kind == ANSWER_YES) {
		output_printf("%.*s YES %" PRIu64 "\n", TEXT_ARGS(answer.word),
		    round->found.each[round->found.count - 1].points);
	} else if (answer.kind == ANSWER_NO) {
		output_printf("%.*s NO %.*s\n", TEXT_ARGS(answer.word), TEXT_ARGS(answer.reason));
	} else {
		output_printf("- - -\n");
		complain("%s: %.*s", quote(line).text, TEXT_ARGS(answer.reason));
	}
}

/* Waits for up to a second. */
static bool
is_input_ready(uint64_t time_left)
{
	struct pollfd input = { STDIN_FILENO, POLLIN, 0 };

	output_flush();
	return poll(&input, 1, (int)howmany(MIN(time_left, SECOND), MILLISECOND)) > 0;
}

void
by_lines_play(struct round *round)
{
	const uint64_t end = round->duration > 0 ? clock_now() + round->duration : UINT64_MAX;
	struct input_lines input = { .ended = false };
	struct text line;

	show_board(round);
	for (uint64_t now; (now = clock_now()) < end;)
		if (input_lines_take(&input, &line))
			guess(round, line);
		else if (input.ended)
			break;
		else if (is_input_ready(end - now))
			input_lines_read(&input);
		else
			round_keep_alive(round);
	/* Half a word must not reach the shell. */
	if (!input.ended && isatty(STDIN_FILENO))
		tcflush(STDIN_FILENO, TCIFLUSH);
	input_lines_free(&input);
	round_finish(round);
	if (output_is_terminal()) {
		output_printf("\n");
		summary_print(round);
	} else if (round->has_opponent) {
		complain("the opponent found %" PRIu64 ", and scored %" PRIu64,
		    round->opponent_count, round->opponent_score);
	}
	output_printf(
	    "%" PRIu64 " %zu %" PRIu64 "\n", round->score, round->found.count, round->board_count);
}
