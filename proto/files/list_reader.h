/* What a caller tells the reader of lists, and the entries that it gets back. */
#ifndef PROTO_FILES_LIST_READER_H
#define PROTO_FILES_LIST_READER_H

#include "proto/error.h"
#include "proto/util/buffer.h"

/* What the list is for. */
enum list_use {
	LIST_WORDS,
	LIST_RANKS,
	LIST_DEFINITIONS,
	LIST_BLOCKED,
	LIST_PHRASES, /* to hide in a word search */
	LIST_PLAYED,  /* whatever a player typed is to be judged, so it is never unclear */
};

enum list_format {
	FORMAT_ANY,
	FORMAT_LINES,
	FORMAT_WORDS,
	FORMAT_GLOSSARY,
	FORMAT_TABLE,
	FORMAT_JSON,
	FORMAT_HUNSPELL, /* which the daemon reads itself */
};

enum list_header { HEADER_ANY, HEADER_YES, HEADER_NO };

/* As counts=, for a list whose numbers do not say how common its words are. */
#define LIST_NO_COUNTS "none"

/* What the user said of the file. All zero is nothing. */
struct list_options {
	enum list_format format;
	enum list_header header;
	const char *column, *counts, *order; /* each a name, or a number from 1 */
	const char *encoding;
	uint64_t skip;
};

/* Sets the option of that key: format, header, column and so on. The value must outlast it. */
bool list_set_option(
    struct list_options *options, struct text key, const char *value, struct error *error);

/* In a definition, this parts one sense from the next. */
#define LIST_NEXT_SENSE '\x1E'

/* Its texts are good only during the call that is given it. */
struct list_entry {
	struct text word;
	size_t line;
	struct text definition;
	bool is_counted;
	double commonness; /* more is commoner */
};

struct list_reader {
	enum list_use use;
	struct list_options options;
	const char *path;
	bool joins_phrases; /* so a file of phrases is no mistake */
	/* Takes an entry. If it fails, it has set the error, and the reading stops. */
	bool (*take)(void *context, const struct list_entry *entry, struct error *error);
	void *context;
	struct buffer *account; /* how the file was read, for the log; or NULL */
};

#endif
