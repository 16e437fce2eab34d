/* The whole terminal, through ncurses. In a build without ncurses, the screen never opens. */
#include "client/play/screen.h"

#ifdef HAVE_NCURSES

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <sys/param.h>

#include <curses.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "client/output.h"
#include "proto/clock.h"

enum { ESCAPE_MILLISECONDS = 50, NO_MEANING = '\f' };

static const struct style {
	attr_t attributes;
	short colour; /* or -1 */
} styles[LOOKS] = {
	[LOOK_PLAIN] = { A_NORMAL, -1 },
	[LOOK_BOLD] = { A_BOLD, -1 },
	[LOOK_DIM] = { A_DIM, -1 },
	[LOOK_LIT] = { A_BOLD | A_REVERSE, COLOR_CYAN },
	[LOOK_GOOD] = { A_BOLD, COLOR_GREEN },
	[LOOK_BAD] = { A_BOLD, COLOR_RED },
};

static const int fatal_signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };

static WINDOW *window; /* while the screen is open */
static bool has_colour;
static volatile sig_atomic_t has_resumed;

/*
 * Blocks or unblocks the fatal signals. They are blocked whenever ncurses is at work, so that their
 * handler can safely call it.
 */
static void
hold_signals(int how)
{
	sigset_t set;

	sigemptyset(&set);
	for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
		sigaddset(&set, fatal_signals[i]);
	sigprocmask(how, &set, NULL);
}

static void
on_signal(int number)
{
	if (number == SIGCONT) {
		has_resumed = true;
		return;
	}
	/* After Ctrl-Z the terminal is the shell's, and has been restored. */
	if (window != NULL && tcgetpgrp(STDIN_FILENO) == getpgrp())
		endwin();
	signal(number, SIG_DFL);
	raise(number);
}

/* ncurses handles SIGTSTP and SIGWINCH. A signal that we inherit as ignored stays ignored. */
static void
catch_signals(void)
{
	struct sigaction action = { .sa_handler = on_signal, .sa_flags = SA_RESTART }, old;

	sigfillset(&action.sa_mask);
	for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
		if (sigaction(fatal_signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
			sigaction(fatal_signals[i], &action, NULL);
	sigaction(SIGCONT, &action, NULL);
}

static void
set_modes(void)
{
	cbreak();
	noecho();
	keypad(window, true);
	nodelay(window, true);
	set_escdelay(ESCAPE_MILLISECONDS);
	if (!output_has_colour() || !has_colors())
		return;
	if (start_color() != OK)
		return;
	if (use_default_colors() != OK)
		return;
	has_colour = true;
	for (enum look look = 0; look < LOOKS; look++)
		if (styles[look].colour >= 0)
			init_pair((short)look, styles[look].colour, -1);
}

bool
screen_open(void)
{
	if (!output_is_terminal() || !isatty(STDIN_FILENO))
		return false;
	/* All of our text is UTF-8, whatever the locale says. */
	if (setlocale(LC_CTYPE, "C.UTF-8") == NULL)
		setlocale(LC_CTYPE, "");
	/* A job in the background stops here, where a signal can still end it. */
	tcdrain(STDIN_FILENO);
	hold_signals(SIG_BLOCK);
	catch_signals();
	SCREEN *terminal = newterm(NULL, stdout, stdin);
	if (terminal != NULL && tigetstr("cup") != NULL) {
		window = stdscr;
		set_modes();
	} else if (terminal != NULL) {
		endwin();
		delscreen(terminal);
	}
	hold_signals(SIG_UNBLOCK);
	return window != NULL;
}

void
screen_close(void)
{
	hold_signals(SIG_BLOCK);
	if (window != NULL) {
		flushinp();
		endwin();
	}
	window = NULL;
	hold_signals(SIG_UNBLOCK);
}

struct spot
screen_clear(void)
{
	hold_signals(SIG_BLOCK);
	werase(window);
	return (struct spot){ getmaxy(window), getmaxx(window) };
}

struct spot
screen_put(struct spot spot, enum look look, struct text text)
{
	const int edge = getmaxx(window);
	const struct style *style = &styles[look];
	struct spot end = spot;
	size_t fitting = 0;

	for (struct text rest = text; rest.length > 0;) {
		text_rune(&rest);
		end.column += (int)text_width(
		    text_after(text_first(text, text.length - rest.length), fitting));
		if (end.column > edge)
			break;
		fitting = text.length - rest.length;
	}
	wattr_set(
	    window, style->attributes, (short)(has_colour && style->colour >= 0 ? look : 0), NULL);
	mvwaddnstr(window, spot.row, spot.column, text.at, (int)fitting);
	return end;
}

void
screen_show(struct spot cursor)
{
	curs_set(cursor.row >= 0);
	wmove(window, MAX(cursor.row, 0), cursor.column);
	wrefresh(window);
	hold_signals(SIG_UNBLOCK);
}

/*
 * Gathers the bytes of a character, which may come apart over a slow link. Returns NO_MEANING until
 * the character is whole. Bad UTF-8 is dropped.
 */
static int32_t
take_byte(int byte)
{
	static char bytes[4];
	static size_t count;

	count = (byte & 0xC0) == 0x80 && count < sizeof(bytes) ? count : 0;
	bytes[count++] = (char)byte;
	const int32_t rune = text_rune(&(struct text){ bytes, count });
	count = rune < 0 ? count : 0;
	return rune < 0 ? NO_MEANING : rune;
}

/*
 * Does not wait. Returns SCREEN_NOTHING if there is no key, and NO_MEANING for one that we ignore.
 */
static int32_t
take_key(void)
{
	static const struct key {
		int code;
		int32_t meaning;
	} keys[] = { { ERR, SCREEN_NOTHING }, { '\r', '\n' }, { KEY_ENTER, '\n' },
		{ '\b', SCREEN_ERASE }, { 0x7F, SCREEN_ERASE }, { KEY_BACKSPACE, SCREEN_ERASE },
		{ KEY_DC, SCREEN_ERASE }, { KEY_UP, SCREEN_UP }, { KEY_DOWN, SCREEN_DOWN },
		{ KEY_LEFT, SCREEN_LEFT }, { KEY_RIGHT, SCREEN_RIGHT },
		{ KEY_PPAGE, SCREEN_PAGE_UP }, { KEY_NPAGE, SCREEN_PAGE_DOWN } };

	hold_signals(SIG_BLOCK);
	const int code = wgetch(window);
	hold_signals(SIG_UNBLOCK);
	for (size_t i = 0; i < COUNT_OF(keys); i++)
		if (keys[i].code == code)
			return keys[i].meaning;
	if (code > UINT8_MAX)
		return NO_MEANING;
	return take_byte(code);
}

/* Returns SCREEN_NOTHING at once if the program has been resumed. */
static int32_t
wait_for_key(uint64_t wait)
{
	struct pollfd input = { STDIN_FILENO, POLLIN, 0 };

	if (has_resumed)
		return SCREEN_NOTHING;
	const int32_t key = take_key();
	if (key != SCREEN_NOTHING || has_resumed)
		return key;
	const int ready = poll(&input, 1, (int)howmany(wait, MILLISECOND));
	if (ready == 0 || has_resumed)
		return SCREEN_NOTHING;
	if (input.revents & ~POLLIN)
		return SCREEN_GONE;
	return take_key();
}

int32_t
screen_read(uint64_t wait)
{
	const int32_t key = wait_for_key(wait);

	if (key == SCREEN_NOTHING && has_resumed) {
		has_resumed = false;
		return SCREEN_RESUMED;
	}
	return key == NO_MEANING ? SCREEN_NOTHING : key;
}

#else /* As the screen never opens, the rest are never called. */

bool
screen_open(void)
{
	return false;
}

void
screen_close(void)
{
}

struct spot
screen_clear(void)
{
	return (struct spot){ 0, 0 };
}

struct spot
screen_put(struct spot spot, enum look look, struct text text)
{
	(void)look;
	(void)text;
	return spot;
}

void
screen_show(struct spot cursor)
{
	(void)cursor;
}

int32_t
screen_read(uint64_t wait)
{
	(void)wait;
	return SCREEN_GONE;
}

#endif
