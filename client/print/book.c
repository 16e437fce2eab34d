/* Prints pages as one file. PDF is the work of librsvg's converter. */
#include "client/print/book.h"

#include <sys/wait.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "proto/files/file.h"

/* With it, a page is as wide as A4 and as high as Letter, and prints on both at its true size. */
#define MARGIN 12.0

#define CONVERTER "rsvg-convert"

enum { PAGES_MAX = 10000, PAGE_NAME_BYTES = 24, EXIT_NOT_RUN = 127 };

struct book
book_begin(const struct client *client)
{
	const bool is_pdf = client->flags & FLAG(PDF), has_keys = client->flags & FLAG(KEY);
	const bool shows_answers = has_keys || (client->flags & FLAG(SOLVE));

	if (is_pdf && output_is_terminal())
		fail(
		    "usage", "a PDF cannot be shown on a terminal; save it, as with: > sheets.pdf");
	return (struct book){ is_pdf || (client->flags & FLAG(SVG)), is_pdf,
		.has_puzzles = !shows_answers || (is_pdf && has_keys), .has_keys = shows_answers };
}

struct buffer *
book_add_page(struct book *book, bool is_key)
{
	struct buffer *out = is_key ? &book->keys : &book->puzzles;

	if (book->count++ == PAGES_MAX)
		fail("limit", "a file can have %d pages; ask for fewer", PAGES_MAX);
	buffer_add_byte(out, '\0');
	return out;
}

/* ---- SVG ---- */

/* Takes that many pages, and writes them one below another, with that margin around them all. */
static void
write_svg(struct buffer *out, struct text *pages, size_t count, double margin)
{
	const double pitch = PAGE_HEIGHT + 2 * MARGIN, width = PAGE_WIDTH + 2 * margin;
	const double height = (double)(count - 1) * pitch + PAGE_HEIGHT + 2 * margin;
	struct text page;

	buffer_printf(out,
	    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
	    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0fmm\" height=\"%.0fmm\" viewBox=\"0 0 %.0f %.0f\" "
	    "font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n"
	    "<rect width=\"100%%\" height=\"100%%\" fill=\"white\"/>\n",
	    width, height, width, height);
	for (size_t i = 0; i < count && text_split(pages, '\0', &page); i++) {
		buffer_printf(out, "<g transform=\"translate(%.0f %.0f)\">\n", margin,
		    margin + (double)i * pitch);
		buffer_add(out, page);
		buffer_add_string(out, "</g>\n");
	}
	buffer_add_string(out, "</svg>\n");
}

/* ---- PDF ---- */

/* The converter takes a file for each page, so they go to a folder that lasts only while it runs.
 */
struct conversion {
	char path[PATH_MAX];
	int folder;
	char (*names)[PAGE_NAME_BYTES];
	size_t count;
};

/* Returns 0, or an errno. */
static int
save_page(struct conversion *conversion, struct text *pages)
{
	char *name = conversion->names[conversion->count++];
	struct buffer svg = { 0 };
	int cause = 0;

	snprintf(name, PAGE_NAME_BYTES, "%zu", conversion->count);
	write_svg(&svg, pages, 1, MARGIN);
	const int fd = openat(conversion->folder, name, O_WRONLY | O_CREAT | O_EXCL, 0600);
	if (svg.failed)
		cause = ENOMEM;
	else if (fd < 0 || !file_write(fd, buffer_text(&svg)))
		cause = errno;
	if (fd >= 0)
		close(fd);
	buffer_free(&svg);
	return cause;
}

/* Runs in the child. The converter writes straight to our standard output. */
static _Noreturn void
exec_converter(const struct conversion *conversion, const sigset_t *mask)
{
	char program[] = CONVERTER, format[] = "--format=pdf";
	char **argv = require_memory(calloc(conversion->count + 3, sizeof(*argv)));

	argv[0] = program;
	argv[1] = format;
	for (size_t i = 0; i < conversion->count; i++)
		argv[2 + i] = conversion->names[i];
	sigprocmask(SIG_SETMASK, mask, NULL);
	if (fchdir(conversion->folder) == 0)
		execvp(program, argv);
	_exit(EXIT_NOT_RUN);
}

/* Returns its status, as waitpid() gives it; or -1. */
static int
run_converter(const struct conversion *conversion, const sigset_t *mask)
{
	const pid_t child = fork();
	int status = -1;

	if (child == 0)
		exec_converter(conversion, mask);
	if (child > 0)
		waitpid(child, &status, 0);
	return status;
}

static void
make_folder(struct conversion *conversion)
{
	const char *named = getenv("TMPDIR");
	const char *within = named != NULL && named[0] != '\0' ? named : "/tmp";

	snprintf(conversion->path, sizeof(conversion->path), "%s/bogglec.XXXXXX", within);
	conversion->folder = mkdtemp(conversion->path) != NULL
	    ? open(conversion->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
	    : -1;
	if (conversion->folder < 0)
		fail("helper", "cannot make a folder in %s: %s; set TMPDIR to another",
		    quote_name(within).text, strerror(errno));
}

static void
remove_folder(const struct conversion *conversion)
{
	for (size_t i = 0; i < conversion->count; i++)
		unlinkat(conversion->folder, conversion->names[i], 0);
	close(conversion->folder);
	rmdir(conversion->path);
}

/* Signals wait until the folder is gone. Ctrl-C still ends the converter at once. */
static void
print_pdf(struct text pages, size_t count)
{
	struct conversion conversion = { .names = require_memory(calloc(count, PAGE_NAME_BYTES)) };
	sigset_t all, before;
	int cause = 0;

	sigfillset(&all);
	sigdelset(&all, SIGTSTP);
	sigprocmask(SIG_BLOCK, &all, &before);
	make_folder(&conversion);
	while (cause == 0 && conversion.count < count)
		cause = save_page(&conversion, &pages);
	const int status = cause == 0 ? run_converter(&conversion, &before) : 0;
	remove_folder(&conversion);
	free(conversion.names);
	sigprocmask(SIG_SETMASK, &before, NULL);
	if (cause != 0)
		fail("helper", "cannot write in %s: %s", quote_name(conversion.path).text,
		    strerror(cause));
	if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_NOT_RUN)
		fail("helper", "--pdf needs " CONVERTER "; install librsvg2-bin, or use --svg");
	if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPIPE)
		raise(SIGPIPE);
	if (status != 0)
		fail("helper", CONVERTER " failed, and the PDF is not whole");
}

void
book_end(struct book *book)
{
	require_buffer(&book->keys);
	buffer_add(&book->puzzles, buffer_text(&book->keys));
	require_buffer(&book->puzzles);
	struct text pages = buffer_text(&book->puzzles);

	text_skip(&pages, TEXT("\0"));
	if (book->is_pdf)
		print_pdf(pages, book->count);
	else if (book->is_wanted)
		write_svg(output(), &pages, book->count, 0);
	buffer_free(&book->puzzles);
	buffer_free(&book->keys);
}
