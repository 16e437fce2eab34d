/* Reads the user's files and standard input. Any fault in them ends the program. */
#ifndef CLIENT_INPUT_H
#define CLIENT_INPUT_H

#include <iconv.h>

#include "proto/buffer.h"
#include "proto/files/list.h"

/* ---- Whole files ---- */

/* The value of --encoding, for every file and for standard input; or NULL. */
extern const char *input_encoding;

/* The path "-" is standard input. This gives its name for a message. */
const char *input_name(const char *path);

/* Appends the file's text, as UTF-8. */
void input_read(const char *path, size_t mib_max, struct buffer *text);

/* Reads the reader's file as a list, and gives the reader each entry. */
void input_read_list(const struct list_reader *reader);

/* The same, for a file whose text the caller has read already. */
void input_parse_list(const struct list_reader *reader, struct text text);

/*
 * Fails if the argument is also the name of a file, as the user may have meant that. For the
 * message, `meaning` is what else it could be, and `other_way` is how to ask for that.
 */
void input_refuse_file_name(const char *argument, const char *meaning, const char *other_way);

/* ---- Standard input, line by line ---- */

/* Whether it is a terminal or /dev/null, and not a pipe, a socket or a file. */
bool input_is_device(void);

/*
 * The lines as they come, in bounded memory. They are UTF-8, unless a BOM or --encoding says
 * otherwise. All zero is ready for use.
 */
struct input_lines {
	struct buffer bytes;
	size_t scanned; /* the bytes that are known to hold no newline */
	bool ended;
	bool skipping; /* the rest of a line that was too long */
	char line_end; /* 0 until the first is seen */

	enum { INPUT_UNKNOWN, INPUT_UTF8, INPUT_CONVERTED } form;
	const char *encoding;
	iconv_t converter;
	struct buffer unconverted;
};

/* Reads once, which waits unless there is something to read. */
void input_lines_read(struct input_lines *input);

/* Takes the next line, if all of it has come. It is good until the next read. */
bool input_lines_take(struct input_lines *input, struct text *line);
void input_lines_free(struct input_lines *input);

#endif
