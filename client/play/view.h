/*
 * What is on the screen, both during a round and after it: two lines at the top, the board with a
 * list of words beside it, three lines below those, and the keys.
 */
#ifndef CLIENT_PLAY_VIEW_H
#define CLIENT_PLAY_VIEW_H

#include "client/output/tiles.h"
#include "client/play/round.h"
#include "client/play/screen.h"

enum line { LINE_TITLE, LINE_SCORE, LINE_FIRST, LINE_SECOND, LINE_THIRD, LINE_KEYS, VIEW_LINES };

#define NO_CHOICE SIZE_MAX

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
	struct path lit;
	const struct round_words *words;
	size_t choice; /* the word that is lit; without one, the last words are shown */

	/* Set by view_draw(). */
	bool fits;
	size_t list_rows, list_room;
	int width;
};

void view_begin(struct view *view, struct text board);
void view_free(struct view *view);

/* Empties a line, and returns its text to be appended to. */
struct buffer *view_line(struct view *view, enum line line, enum look look);

/* On a screen that is too small, it only says so. */
void view_draw(struct view *view);

#endif
