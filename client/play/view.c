#include "client/play/view.h"

#include <sys/param.h>

#include <inttypes.h>
#include <stdio.h>

enum {
	MARGIN = 1,
	TOP_ROWS = 3,
	BOTTOM_ROWS = 5,
	GAP = 3,
	LIST_WIDTH_LEAST = 14,
	WIDTH_LEAST = 45
};

void
view_begin(struct view *view, struct text board)
{
	*view = (struct view){ tiles_of(board), 1, .choice = NO_CHOICE };
	for (size_t i = 0; i < view->tiles.count; i++)
		view->tile_width = MAX(view->tile_width, (int)text_width(view->tiles.each[i]));
}

void
view_free(struct view *view)
{
	tiles_free(&view->tiles);
	for (enum line line = 0; line < VIEW_LINES; line++)
		buffer_free(&view->lines[line].text);
}

struct buffer *
view_line(struct view *view, enum line line, enum look look)
{
	view->lines[line].look = look;
	buffer_truncate(&view->lines[line].text, 0);
	return &view->lines[line].text;
}

/* The screen that is needed, if each cell takes so many rows and columns. */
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
		screen_put(screen_put(spot,
		               first + i == view->choice ? LOOK_LIT
		                   : word->is_bonus      ? LOOK_DIM
		                                         : LOOK_PLAIN,
		               text_of(word->spelt)),
		    LOOK_DIM, text_of(points));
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

void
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
