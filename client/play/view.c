/*
 * A round on the full screen: the timed turn, and then a review of the words that were missed.
 *
 * Both have the same view: two lines at the top, the board with a list of words beside it, three
 * lines below those, and a line that names the keys.
 */
#include "client/play/play.h"

#include <sys/param.h>
#include <sys/ttydefaults.h>

#include <inttypes.h>
#include <stdio.h>

#include "client/output.h"
#include "client/play/screen.h"
#include "proto/clock.h"

/* ---- Drawing the view ---- */

#define NO_CHOICE SIZE_MAX
#define ESCAPE 0x1B

enum {
	MARGIN = 1,
	TOP_ROWS = 3,
	BOTTOM_ROWS = 5,
	GAP = 3,
	LIST_WIDTH_LEAST = 14,
	WIDTH_LEAST = 45
};

enum line { LINE_TITLE, LINE_SCORE, LINE_FIRST, LINE_SECOND, LINE_THIRD, LINE_KEYS, VIEW_LINES };

struct view {
	struct tiles tiles;
	int tile_width;

	struct view_line {
		struct buffer text;
		enum look look;
	} lines[VIEW_LINES];
	char clock[32];
	bool is_typing; /* so the cursor is at the end of the first line */
	bool hides_board;
	struct path lit; /* the cells that are highlighted */
	const struct round_words *words;
	size_t choice; /* the word that is lit; without one, the last words are shown */

	/* Set by view_draw(). */
	bool fits;
	size_t list_rows, list_room; /* the words in a column of the list, and in all of it */
	int width;
};

static void
view_begin(struct view *view, struct text board)
{
	*view = (struct view){ tiles_of(board), 1, .choice = NO_CHOICE };
	for (size_t i = 0; i < view->tiles.count; i++)
		view->tile_width = MAX(view->tile_width, (int)text_width(view->tiles.each[i]));
}

static void
view_free(struct view *view)
{
	tiles_free(&view->tiles);
	for (enum line line = 0; line < VIEW_LINES; line++)
		buffer_free(&view->lines[line].text);
}

/* Empties a line, and returns its text to be appended to. */
static struct buffer *
view_line(struct view *view, enum line line, enum look look)
{
	view->lines[line].look = look;
	buffer_truncate(&view->lines[line].text, 0);
	return &view->lines[line].text;
}

/* The size of screen that is needed. `pitch` is the rows and columns that each cell takes. */
static struct spot
size_for(const struct view *view, struct spot pitch)
{
	return (struct spot){ TOP_ROWS + ((int)view->tiles.rows - 1) * pitch.row + 1 + BOTTOM_ROWS,
		MAX(WIDTH_LEAST,
		    MARGIN + (int)view->tiles.columns * pitch.column + GAP + LIST_WIDTH_LEAST) };
}

static bool
fits(const struct view *view, struct spot pitch, struct spot size)
{
	const struct spot needed = size_for(view, pitch);

	return needed.row <= size.row && needed.column <= size.column;
}

static bool
is_lit(const struct view *view, size_t cell)
{
	for (size_t i = 0; i < view->lit.steps; i++)
		if (view->lit.cells[i] == cell)
			return true;
	return false;
}

static void
draw_tiles(const struct view *view, struct spot pitch)
{
	const int padding = pitch.column > view->tile_width + 1;
	char text[512];

	for (size_t cell = 0; cell < view->tiles.count; cell++) {
		const struct text tile = view->hides_board ? TEXT("·") : view->tiles.each[cell];
		const struct spot spot = { TOP_ROWS + (int)(cell / view->tiles.columns) * pitch.row,
			MARGIN + (int)(cell % view->tiles.columns) * pitch.column };
		const enum look look = view->hides_board || text_is(tile, ".") ? LOOK_DIM
		    : is_lit(view, cell)                                       ? LOOK_LIT
		                                                               : LOOK_BOLD;
		snprintf(text, sizeof(text), "%*s%.*s%*s", padding, "", TEXT_ARGS(tile),
		    view->tile_width - (int)text_width(tile) + padding, "");
		screen_put(spot, look, text_of(text));
	}
}

/* Down each column and then across, a screenful at a time. */
static void
draw_list(struct view *view, struct spot corner, struct spot size)
{
	const struct round_words *words = view->words;
	char points[32];
	int width = 0;

	for (size_t i = 0; i < words->count; i++)
		width = MAX(width,
		    (int)text_width(text_of(words->each[i].spelt)) +
		        snprintf(NULL, 0, " %" PRIu64, words->each[i].points));
	view->list_rows = (size_t)(size.row - BOTTOM_ROWS - corner.row);
	view->list_room =
	    view->list_rows * (size_t)MAX(1, (size.column - corner.column + GAP) / (width + GAP));
	const size_t first = view->choice != NO_CHOICE
	    ? view->choice - view->choice % view->list_room
	    : words->count - MIN(words->count, view->list_room);
	for (size_t i = 0; i < MIN(words->count - first, view->list_room); i++) {
		const struct round_word *word = &words->each[first + i];
		const struct spot spot = { corner.row + (int)(i % view->list_rows),
			corner.column + (int)(i / view->list_rows) * (width + GAP) };
		snprintf(points, sizeof(points), " %" PRIu64, word->points);
		enum look look = word->is_bonus ? LOOK_DIM : LOOK_PLAIN;
		if (first + i == view->choice)
			look = LOOK_LIT;
		const struct spot end = screen_put(spot, look, text_of(word->spelt));
		screen_put(end, LOOK_DIM, text_of(points));
	}
}

/* Returns where the cursor goes. */
static struct spot
draw_lines(const struct view *view, struct spot size)
{
	struct spot cursor = { -1, 0 };

	for (enum line line = 0; line < VIEW_LINES; line++) {
		const int row =
		    line <= LINE_SCORE ? (int)line : size.row - (int)(VIEW_LINES - line);
		const struct spot end = screen_put((struct spot){ row, MARGIN },
		    view->lines[line].look, buffer_text(&view->lines[line].text));
		cursor = line == LINE_FIRST && view->is_typing ? end : cursor;
	}
	screen_put((struct spot){ 0, size.column - MARGIN - (int)strlen(view->clock) }, LOOK_BOLD,
	    text_of(view->clock));
	return cursor;
}

static void
draw_too_small(struct spot needed, struct spot size)
{
	char message[200];
	struct spot spot = { 0, 0 };
	struct text word;

	snprintf(message, sizeof(message),
	    "The terminal is too small: it is %dx%d, and this round needs %dx%d. Enlarge it, or end with Ctrl-D.",
	    size.column, size.row, needed.column, needed.row);
	for (struct text rest = text_of(message); text_token(&rest, &word); spot.column++) {
		if (spot.column > 0 && spot.column + (int)word.length > size.column)
			spot = (struct spot){ spot.row + 1, 0 };
		spot = screen_put(spot, LOOK_PLAIN, word);
	}
}

/* Draws the board with the widest spacing that fits. If none does, it only says so. */
static void
view_draw(struct view *view)
{
	const struct spot pitches[] = { { 2, view->tile_width + 3 }, { 1, view->tile_width + 2 },
		{ 1, view->tile_width + 1 } };
	const struct spot size = screen_clear(), *pitch = pitches;

	while (pitch + 1 < pitches + COUNT_OF(pitches) && !fits(view, *pitch, size))
		pitch++;
	view->fits = fits(view, *pitch, size);
	view->width = size.column - 2 * MARGIN;
	if (!view->fits) {
		draw_too_small(size_for(view, *pitch), size);
		screen_show((struct spot){ -1, 0 });
		return;
	}
	draw_tiles(view, *pitch);
	draw_list(view,
	    (struct spot){ TOP_ROWS, MARGIN + (int)view->tiles.columns * pitch->column + GAP },
	    size);
	screen_show(draw_lines(view, size));
}

/* ---- The turn: typing, hints, pauses and the clock ---- */

/* When the time is up, the player has stopped typing once no key comes for this long. */
#define TYPING_GAP SECOND

enum { TYPED_BYTES_MAX = WORD_BYTES_MAX, STRAY_KEYS_MAX = 40 };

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
explain_refusal(const struct round *round, struct text reason)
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

/* Lights the path of what is typed. If it has none, the last path stays lit. */
static void
light_typed(struct turn *turn)
{
	const bool is_empty = buffer_length(&turn->typed) == 0;
	struct path path = { .steps = 0 };

	if (!is_empty)
		path = round_trace(turn->round, buffer_text(&turn->typed));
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
		    explain_refusal(turn->round, answer.reason));
	} else {
		buffer_add(out, answer.reason);
	}
	buffer_truncate(&turn->typed, 0);
}

/* Shows one more letter of the hinted word each time, but never its last letter. */
static void
give_hint(struct turn *turn)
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
erase_letter(struct buffer *typed)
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
		erase_letter(typed);
	else if (key == ESCAPE || key == CTRL('u') || key == CTRL('w'))
		buffer_truncate(typed, 0);
	else if (key > ' ' && (key < 0x7F || key > 0xA0) && buffer_length(typed) < TYPED_BYTES_MAX)
		buffer_add_rune(typed, (uint32_t)key);
	light_typed(turn);
}

static void
handle_key(struct turn *turn, int32_t key)
{
	if (key == SCREEN_NOTHING)
		round_keep_alive(turn->round);
	else if (key == SCREEN_GONE || key == CTRL('d'))
		turn->is_over = true;
	else if (key == SCREEN_RESUMED || turn->is_paused || key == '\t')
		turn->is_paused = key == SCREEN_RESUMED || !turn->is_paused;
	else if (key == '?' && turn->view->fits)
		give_hint(turn);
	else if (turn->view->fits)
		edit(turn, key);
}

static void
show_turn(struct turn *turn)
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

/* Drops keys that were meant for the turn, so that they do not act on the review. */
static void
wait_for_typist(void)
{
	for (size_t i = 0; i < STRAY_KEYS_MAX && screen_read(TYPING_GAP) != SCREEN_NOTHING; i++)
		continue;
}

/* Returns when the time is up, or the player ends the round. */
static void
play_turn(struct round *round, struct view *view)
{
	const uint64_t duration = round->duration > 0 ? round->duration : UINT64_MAX;
	struct turn turn = { round, view, .is_traced = true };

	view->words = &round->found;
	buffer_add_string(
	    view_line(view, LINE_KEYS, LOOK_DIM), "Enter submit  ? hint  Tab pause  Ctrl-D end");
	for (uint64_t last = clock_now(); !turn.is_over && turn.elapsed < duration;) {
		show_turn(&turn);
		const bool runs = !turn.is_paused && view->fits;
		/* Wake when the clock next changes. */
		const uint64_t wait = runs && round->duration > 0
		    ? (duration - turn.elapsed - 1) % SECOND + 1
		    : SECOND / 2;
		const int32_t key = screen_read(wait);
		const uint64_t now = clock_now();
		if (runs && key != SCREEN_RESUMED)
			turn.elapsed = MIN(turn.elapsed + now - last, duration);
		last = now;
		handle_key(&turn, key);
	}
	buffer_add_string(
	    view_line(view, LINE_SECOND, LOOK_BAD), turn.is_over ? "" : "Time is up.");
	show_turn(&turn);
	if (!turn.is_over)
		wait_for_typist();
	buffer_free(&turn.typed);
	round_words_free(&turn.hint);
}

/* ---- The review: each missed word, with its path and its sense ---- */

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
move_choice(struct view *view, int32_t key)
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
is_leave_key(int32_t key)
{
	return key == 'q' || key == 'Q' || key == ESCAPE || key == CTRL('d') || key == SCREEN_GONE;
}

/* Returns when the player leaves. */
static void
show_review(struct round *round, struct view *view)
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
	for (int32_t key = SCREEN_NOTHING; !is_leave_key(key); key = screen_read(SECOND)) {
		move_choice(view, key);
		show_choice(round, view);
		view_draw(view);
	}
}

/* ---- The whole round ---- */

static const struct round *current; /* for leave_on_error() */

/* Before an error ends the program, gives the terminal back and prints the player's words. */
static void
leave_on_error(void)
{
	output_before_complaint(NULL);
	screen_close();
	summary_print_found(current);
}

bool
play_full_screen(struct round *round)
{
	struct view view;

	if (!screen_open())
		return false;
	current = round;
	output_before_complaint(leave_on_error);
	view_begin(&view, round->board);
	buffer_printf(view_line(&view, LINE_TITLE, LOOK_BOLD), "%s%s%s", round->game,
	    round->is_rolled ? ", seed=" : "", round->is_rolled ? round->seed : "");
	play_turn(round, &view);
	round_finish(round);
	if (view.fits)
		show_review(round, &view);
	view_free(&view);
	output_before_complaint(NULL);
	screen_close();
	draw_board(round->board);
	summary_print(round);
	return true;
}
