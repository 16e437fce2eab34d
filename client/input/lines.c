#include "client/input/lines.h"

#include <errno.h>
#include <unistd.h>

#include "client/output/fail.h"
#include "proto/bounds.h"

enum { READ_BYTES = 64 << 10 };

void
input_lines_read(struct input_lines *input)
{
	char *room = require_memory(buffer_reserve(&input->bytes, READ_BYTES));
	const ssize_t count = read(STDIN_FILENO, room, READ_BYTES);

	if (count < 0 && errno != EAGAIN && errno != EINTR)
		fail("input", "cannot read standard input: %s", strerror(errno));
	if (count > 0)
		buffer_commit(&input->bytes, room + count);
	input->ended = count == 0;
}

/* Of a line past the daemon's limit, only enough is kept for the daemon to refuse it. */
bool
input_lines_take(struct input_lines *input, struct text *line)
{
	for (;;) {
		const struct text all = buffer_text(&input->bytes);
		const char *newline =
		    memchr(all.at + input->scanned, '\n', all.length - input->scanned);
		const bool skipped = input->skipping;
		input->scanned = all.length;
		if (newline == NULL && all.length <= REQUEST_BYTES_MAX + 1 &&
		    (!input->ended || all.length == 0))
			return false;
		*line = newline != NULL ? text_first(all, (size_t)(newline - all.at)) : all;
		buffer_consume(&input->bytes, line->length + (newline != NULL));
		input->scanned = 0;
		input->skipping = newline == NULL;
		if (!skipped)
			return true;
	}
}
