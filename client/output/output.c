#include "client/output/output.h"

#include <sys/ioctl.h>

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "proto/files/file.h"
#include "proto/util/clock.h"

#define PROGRESS_DELAY (250 * MILLISECOND)
#define PROGRESS_INTERVAL (100 * MILLISECOND)

enum { DEFAULT_WIDTH = 80 };

static struct {
	struct buffer pending;
	bool terminal;
	bool may_show_progress, showing_progress;
	uint64_t next_progress;
	void (*before_complaint)(void);
} out;

static bool
is_dumb_terminal(void)
{
	const char *term = getenv("TERM");

	return term != NULL && strcmp(term, "dumb") == 0;
}

void
output_init(void)
{
	/* Whatever our parent left it as: this is what makes `| head` quiet. */
	signal(SIGPIPE, SIG_DFL);
	out.terminal = isatty(STDOUT_FILENO);
	out.may_show_progress = isatty(STDERR_FILENO) && !is_dumb_terminal();
	out.next_progress = clock_now() + PROGRESS_DELAY;
	/* A closed descriptor must stay a failure, and not become the daemon's socket. */
	for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
		if (fcntl(fd, F_GETFD) < 0 &&
		    open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
			_exit(STATUS_ERROR);
}

struct buffer *
output(void)
{
	return &out.pending;
}

void
output_printf(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	buffer_vprintf(&out.pending, format, arguments);
	va_end(arguments);
}

static size_t
width_of(int fd)
{
	struct winsize size;

	return ioctl(fd, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : DEFAULT_WIDTH;
}

static void
clear_progress(void)
{
	if (out.showing_progress)
		fputs("\r\033[K", stderr);
	out.showing_progress = false;
}

void
progress_show(const char *format, ...)
{
	char line[MESSAGE_BYTES];
	va_list arguments;

	if (!out.may_show_progress || clock_now() < out.next_progress)
		return;
	va_start(arguments, format);
	vsnprintf(line, sizeof(line), format, arguments);
	va_end(arguments);
	/* A line that wrapped could not be wiped. */
	size_t length = strnlen(line, width_of(STDERR_FILENO) - 1);
	while (((uint8_t)line[length] & 0xC0) == 0x80)
		length--;
	fprintf(stderr, "\r%.*s\033[K", (int)length, line);
	out.showing_progress = true;
	out.next_progress = clock_now() + PROGRESS_INTERVAL;
}

static bool
write_pending(void)
{
	const struct text text = buffer_text(&out.pending);

	if (out.terminal && text.length > 0)
		clear_progress();
	buffer_consume(&out.pending, text.length);
	return file_write(STDOUT_FILENO, text);
}

void
output_flush(void)
{
	if (!out.pending.failed && write_pending())
		return;
	const int cause = out.pending.failed ? ENOMEM : errno;
	buffer_free(&out.pending);
	complain("cannot write the results: %s", strerror(cause));
	output_exit_failed();
}

void
output_exit_failed(void)
{
	write_pending();
	_exit(STATUS_ERROR);
}

void
output_finish(void)
{
	clear_progress();
	output_flush();
	buffer_free(&out.pending);
}

bool
output_is_terminal(void)
{
	return out.terminal;
}

bool
output_has_colour(void)
{
	const char *no_colour = getenv("NO_COLOR");

	return out.terminal && !is_dumb_terminal() && (no_colour == NULL || no_colour[0] == '\0');
}

size_t
output_width(void)
{
	return width_of(STDOUT_FILENO);
}

void
output_before_complaint(void (*call)(void))
{
	out.before_complaint = call;
}

/* The results so far go first, so that on a terminal a complaint stands where it belongs. */
void
complain(const char *format, ...)
{
	char message[MESSAGE_BYTES];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(message, sizeof(message), format, arguments);
	va_end(arguments);
	if (out.before_complaint != NULL)
		out.before_complaint();
	write_pending();
	clear_progress();
	fprintf(stderr, "bogglec: %s\n", message);
}

void *
require_memory(void *allocated)
{
	if (allocated != NULL)
		return allocated;
	complain("out of memory");
	output_exit_failed();
}
