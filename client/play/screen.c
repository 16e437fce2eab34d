#include "client/play/screen.h"

#ifdef HAVE_NCURSES

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <sys/param.h>

#include <curses.h>
#include <dlfcn.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "client/output/output.h"
#include "proto/util/clock.h"

#define STRING(token) #token
#define LIBRARY(version) "libncursesw.so." STRING(version)

enum { ESCAPE_MILLISECONDS = 50 };

/* The library is loaded only here, so that no other command takes longer to start. */
/* clang-format off */
#define FUNCTIONS(X) \
	X(cbreak) X(curs_set) X(delscreen) X(endwin) X(flushinp) X(getmaxx) X(getmaxy) \
	X(has_colors) X(init_pair) X(keypad) X(mvwaddnstr) X(newterm) X(nodelay) X(noecho) \
	X(set_escdelay) X(start_color) X(tigetstr) X(use_default_colors) X(wattr_set) X(werase) \
	X(wgetch) X(wmove) X(wrefresh)
/* clang-format on */

static struct {
#define DECLARE(name) __typeof__(name) *(name);
	FUNCTIONS(DECLARE)
	WINDOW **window;
} curses;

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

static bool
load(void)
{
	void *library = dlopen(LIBRARY(NCURSES_VERSION_MAJOR), RTLD_NOW | RTLD_NODELETE);
	bool ok = library != NULL && (curses.window = dlsym(library, "stdscr")) != NULL;

#define FIND(name) ok = ok && (curses.name = (__typeof__(name) *)dlsym(library, #name)) != NULL;
	FUNCTIONS(FIND)
	if (!ok)
		complain("warning: playing line by line, as ncurses is missing: %s", dlerror());
	return ok;
}

/* They are held whenever ncurses is at work, so that their handler may call it. */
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
		curses.endwin();
	signal(number, SIG_DFL);
	raise(number);
}

/* ncurses sees to SIGTSTP and SIGWINCH. A signal that our parent has us ignore stays so. */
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
prepare(void)
{
	curses.cbreak();
	curses.noecho();
	curses.keypad(window, true);
	curses.nodelay(window, true);
	curses.set_escdelay(ESCAPE_MILLISECONDS);
	has_colour = output_has_colour() && curses.has_colors() && curses.start_color() == OK &&
	    curses.use_default_colors() == OK;
	for (short look = 0; has_colour && look < LOOKS; look++)
		if (styles[look].colour >= 0)
			curses.init_pair(look, styles[look].colour, -1);
}

bool
screen_open(void)
{
	if (!output_is_terminal() || !isatty(STDIN_FILENO) || !load())
		return false;
	/* All of our text is UTF-8, whatever the locale says. */
	if (setlocale(LC_CTYPE, "C.UTF-8") == NULL)
		setlocale(LC_CTYPE, "");
	/* A job in the background stops here, where a signal can still end it. */
	tcdrain(STDIN_FILENO);
	hold_signals(SIG_BLOCK);
	catch_signals();
	SCREEN *terminal = curses.newterm(NULL, stdout, stdin);
	if (terminal != NULL && curses.tigetstr("cup") != NULL) {
		window = *curses.window;
		prepare();
	} else if (terminal != NULL) {
		curses.endwin();
		curses.delscreen(terminal);
	}
	hold_signals(SIG_UNBLOCK);
	return window != NULL;
}

void
screen_close(void)
{
	hold_signals(SIG_BLOCK);
	if (window != NULL) {
		curses.flushinp();
		curses.endwin();
	}
	window = NULL;
	hold_signals(SIG_UNBLOCK);
}

struct spot
screen_clear(void)
{
	hold_signals(SIG_BLOCK);
	curses.werase(window);
	return (struct spot){ curses.getmaxy(window), curses.getmaxx(window) };
}

struct spot
screen_put(struct spot spot, enum look look, struct text text)
{
	const int edge = curses.getmaxx(window);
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
	curses.wattr_set(
	    window, style->attributes, (short)(has_colour && style->colour >= 0 ? look : 0), NULL);
	curses.mvwaddnstr(window, spot.row, spot.column, text.at, (int)fitting);
	return end;
}

void
screen_show(struct spot cursor)
{
	curses.curs_set(cursor.row >= 0);
	curses.wmove(window, MAX(cursor.row, 0), cursor.column);
	curses.wrefresh(window);
	hold_signals(SIG_UNBLOCK);
}

/* The bytes of a letter may come apart, as over a slow link. Bad UTF-8 is dropped. */
static int32_t
take_byte(int byte)
{
	static char bytes[4];
	static size_t count;

	count = (byte & 0xC0) == 0x80 && count < sizeof(bytes) ? count : 0;
	bytes[count++] = (char)byte;
	const int32_t rune = text_rune(&(struct text){ bytes, count });
	count = rune < 0 ? count : 0;
	return rune < 0 ? '\f' : rune;
}

/* What means nothing to us is a form feed. */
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
	const int code = curses.wgetch(window);
	hold_signals(SIG_UNBLOCK);
	for (size_t i = 0; i < COUNT_OF(keys); i++)
		if (keys[i].code == code)
			return keys[i].meaning;
	return code <= UINT8_MAX ? take_byte(code) : '\f';
}

int32_t
screen_read(uint64_t wait)
{
	struct pollfd input = { STDIN_FILENO, POLLIN, 0 };
	int32_t key = has_resumed ? SCREEN_NOTHING : take_key();

	if (key == SCREEN_NOTHING && !has_resumed &&
	    poll(&input, 1, (int)howmany(wait, MILLISECOND)) != 0 && !has_resumed)
		key = input.revents & ~POLLIN ? SCREEN_GONE : take_key();
	if (key != SCREEN_NOTHING || !has_resumed)
		return key == '\f' ? SCREEN_NOTHING : key;
	has_resumed = false;
	return SCREEN_RESUMED;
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
