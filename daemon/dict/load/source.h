/* A source says which file a dictionary comes from, and how to read it: the argument of --dict. */
#ifndef DICT_LOAD_SOURCE_H
#define DICT_LOAD_SOURCE_H

#include "base/arena.h"
#include "dict/dict.h"
#include "proto/files/list.h"

#define DICT_EMPTY "empty"

enum { REPEATED_MAX = 32, COMMON_DEFAULT = 30000 };

enum names { NAMES_BY_LIST, NAMES_KEEP, NAMES_SKIP };

enum compounds { COMPOUNDS_BY_LIST, COMPOUNDS_YES, COMPOUNDS_NO };

/* The values of an option that may be repeated. */
struct paths {
	const char *each[REPEATED_MAX];
	size_t count;
};

/* An option that was not given is NULL, or zero. */
struct source {
	const char *spec; /* all of it, as it was written */
	const char *name;
	const char *path;    /* NULL for the empty dictionary */
	const char *package; /* Debian's, for an @ list; else NULL */
	bool is_scowl;       /* so the path is a folder */
	struct paths also, block, ranks;
	const char *block_exact, *fold;
	enum compounds compounds;
	uint64_t common;
	const char *definitions;
	struct list_options options;
	bool stems_only;
	struct folding folding; /* without the table of fold= */
	bool language_assumed;  /* as lang= was not given */
	enum names names;
};

/* Reads [NAME=]FILE|@CODE[,key=value]...; the strings go into the arena. */
bool source_parse(
    struct source *source, struct text spec, struct arena *arena, struct error *error);

/* @en; or without SCOWL, the system's own list. */
bool source_default(struct source *source, struct arena *arena, struct error *error);
struct source source_empty(void);

/* A dictionary with what the source says of it, and as yet nothing from a file. */
struct dict source_dict(const struct source *source);

#endif
