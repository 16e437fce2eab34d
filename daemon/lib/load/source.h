/*
 * A source says which files a dictionary comes from, and how to read them. A user writes it as a
 * spec: [NAME=]FILE[,key=value]..., where FILE may be @CODE for a list that the system has.
 */
#ifndef LOAD_SOURCE_H
#define LOAD_SOURCE_H

#include "base/work.h"
#include "dict/dict.h"
#include "dict/fold.h"
#include "load/inputs.h"
#include "proto/error.h"
#include "proto/files/list.h"

#define DICT_EMPTY "empty"

enum {
	REPEATED_MAX = 32,      /* values of one option */
	COMMON_DEFAULT = 30000, /* for common= */
};

/* names= and compounds=. Without the option, it depends on the kind of list. */
enum names { NAMES_BY_LIST, NAMES_KEEP, NAMES_SKIP };

enum compounds { COMPOUNDS_BY_LIST, COMPOUNDS_YES, COMPOUNDS_NO };

/* The values of an option that may be repeated. */
struct paths {
	const char *each[REPEATED_MAX];
	size_t count;
};

/* An option that was not given is NULL, or zero. */
struct source {
	const char *const *words; /* to use in place of a file; or NULL */
	size_t word_count;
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
	bool stems_only;        /* affixes=no */
	struct folding folding; /* without the table of fold= */
	bool language_assumed;  /* lang= was not given */
	enum names names;
};

/* Reads a spec. The source's strings go into the arena. */
bool source_parse(
    struct source *source, struct text spec, struct arena *arena, struct error *error);

/* The list to use if the user names none: @en, or the system's own list if SCOWL is missing. */
bool source_default(struct source *source, struct arena *arena, struct error *error);

/* The source of a dictionary with no words. */
struct source source_empty(void);

/* Begins a dictionary with the source's name and options, and no words yet. */
struct dict source_dict(const struct source *source);

/*
 * Reads the value of fold=, which is pairs such as "Ё:Е+Ъ:" or a file of them, and gives the
 * folding a table. The caller must free() that.
 */
bool fold_pairs_load(
    struct folding *folding, const char *option, struct inputs *inputs, struct error *error);

/* The same, given a pair on each line: "Ё:Е", "Ё Е" or "Ъ:". */
bool fold_pairs_parse(struct folding *folding, struct text lines, struct error *error);

#endif
