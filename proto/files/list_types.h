/* What a caller tells the list reader, and the entries that it gets back. See list.h. */
#ifndef PROTO_FILES_LIST_TYPES_H
#define PROTO_FILES_LIST_TYPES_H

#include "proto/buffer.h"
#include "proto/error.h"

/* What the list is for. */
enum list_use {
	LIST_WORDS,
	LIST_RANKS,
	LIST_DEFINITIONS,
	LIST_BLOCKED,
	LIST_PHRASES, /* to hide in a word search */
	LIST_PLAYED,  /* a player's words; the referee judges them, however odd they look */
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

/* The value of counts= for a list whose numbers do not say how common its words are. */
#define LIST_NO_COUNTS "none"

/* The options that the user gave for the file. One that was not given is zero. */
struct list_options {
	enum list_format format;
	enum list_header header;
	const char *column, *counts, *order, *clues; /* each a name, or a number from 1 */
	const char *encoding;
	uint64_t skip;
};

/* In a definition, this byte separates one sense from the next. */
#define LIST_NEXT_SENSE '\x1E'

/* Its texts are valid only until take() returns. */
struct list_entry {
	struct text word;
	size_t line;
	struct text definition;
	bool is_counted;
	double commonness; /* larger is commoner */
};

struct list_reader {
	enum list_use use;
	struct list_options options;
	const char *path;
	bool joins_phrases; /* join=yes, so a file of phrases is no mistake */
	/* Takes an entry. If it fails, it has set the error, and the reading stops. */
	bool (*take)(void *context, const struct list_entry *entry, struct error *error);
	void *context;
	struct buffer *account; /* receives how the file was read, for the log; or NULL */
};

#endif
