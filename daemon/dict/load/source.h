/* A source says which file a dictionary comes from, and how to read it: the argument of --dict. */
#ifndef DICT_LOAD_SOURCE_H
#define DICT_LOAD_SOURCE_H

#include "base/arena.h"
#include "dict/dict.h"
#include "proto/files/list.h"

#define DICT_EMPTY "empty"

enum { RANK_FILES_MAX = 32, COMMON_DEFAULT = 30000 };

enum names { NAMES_BY_LIST, NAMES_KEEP, NAMES_SKIP };

/* An option that was not given is NULL, or zero. */
struct source {
	const char *spec; /* all of it, as it was written */
	const char *name;
	const char *path; /* NULL for the empty dictionary */
	const char *block, *block_exact, *fold;
	const char *ranks[RANK_FILES_MAX]; /* commonest first */
	size_t rank_count;
	const char *default_ranks; /* SCOWL's folder, which serves if it is there */
	uint64_t common;
	const char *definitions;
	struct list_options options;
	bool stems_only;
	struct folding folding; /* without the table of fold= */
	bool language_assumed;  /* as lang= was not given */
	enum names names;
};

/* Reads [NAME=]FILE[,key=value]...; the strings go into the arena. */
bool source_parse(
    struct source *source, struct text spec, struct arena *arena, struct error *error);

/* The system's English list. */
bool source_default(struct source *source, struct error *error);
struct source source_empty(void);

/* A dictionary with what the source says of it, and as yet nothing from a file. */
struct dict source_dict(const struct source *source);

#endif
