/*
 * The whole terminal, through ncurses: the only code that knows it. The terminal is given back
 * before a signal stops or ends the program.
 */
#ifndef CLIENT_PLAY_SCREEN_H
#define CLIENT_PLAY_SCREEN_H

#include "proto/text.h"

enum look { LOOK_PLAIN, LOOK_BOLD, LOOK_DIM, LOOK_LIT, LOOK_GOOD, LOOK_BAD, LOOKS };

/* What screen_read() gives, if it is no character. */
enum screen_event {
	SCREEN_NOTHING = -16, /* the time passed, or the size changed */
	SCREEN_RESUMED,       /* after Ctrl-Z */
	SCREEN_GONE,          /* the terminal has hung up */
	SCREEN_ERASE,
	SCREEN_UP,
	SCREEN_DOWN,
	SCREEN_LEFT,
	SCREEN_RIGHT,
	SCREEN_PAGE_UP,
	SCREEN_PAGE_DOWN,
};

/* A place on the screen, counted from 0; or a size. */
struct spot {
	int row, column;
};

/* Returns false if ncurses cannot drive the terminal, or the build has no ncurses. */
bool screen_open(void);
void screen_close(void);

/* Begins a new picture, and returns the screen's size. */
struct spot screen_clear(void);

/* What passes the right edge is cut off. Returns where the text ends. */
struct spot screen_put(struct spot spot, enum look look, struct text text);

/* The cursor is hidden, if its row is negative. */
void screen_show(struct spot cursor);

/* Waits up to so long for a character or an event. */
int32_t screen_read(uint64_t wait);

#endif
