/* The client's own files: decoded, and read as lists. Any fault in one ends the program. */
#ifndef CLIENT_INPUT_FILES_H
#define CLIENT_INPUT_FILES_H

#include "proto/files/list.h"

/* That of --encoding, for every file and for standard input; or NULL. */
extern const char *input_encoding;

/* The path "-" is standard input. This gives its name for a message. */
const char *input_name(const char *path);

/* Appends the file's text, as UTF-8. */
void input_read(const char *path, size_t mib_max, struct buffer *text);

/* Gives the reader the entries of its file. */
void input_read_list(const struct list_reader *reader);

/* Fails over an argument that is also the name of a file, as that may be what was meant. */
void input_refuse_file_name(const char *argument, const char *meaning, const char *other_way);

#endif
