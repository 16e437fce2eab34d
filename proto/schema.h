/*
 * The schema: each verb, the options that it takes, and the fields of its reply with their types.
 * Its rows are in schema.def. The daemon's parser and replies, and the client's JSON and
 * completion, follow from them; tests hold HELP and the manual to them.
 */
#ifndef PROTO_SCHEMA_H
#define PROTO_SCHEMA_H

#include "proto/util/text.h"

enum rule {
#define RULE(name, ...) RULE_##name,
#include "proto/schema.def"
	RULE_KEYS,
};

/* A rule key has the same number as an option. */
enum option {
#define RULE(name, ...) OPTION_##name,
#include "proto/schema.def"
#define OPTION(name, ...) OPTION_##name,
#include "proto/schema.def"
	OPTIONS,
};

enum field {
	FIELD_NONE,
#define RULE(name, ...) FIELD_RULE_##name,
#include "proto/schema.def"
#define FIELD(name, ...) FIELD_##name,
#include "proto/schema.def"
	FIELDS,
};

enum verb {
#define VERB(name, ...) VERB_##name,
#include "proto/schema.def"
	VERBS,
	VERB_UNKNOWN = VERBS,
};

enum field_type {
	TYPE_STRING, /* whatever it looks like: a seed may be all digits */
	TYPE_NUMBER,
	TYPE_NUMBERS, /* with commas between them */
	TYPE_STRINGS, /* likewise */
	TYPE_PATHS,   /* 0,1/2,3 */
	TYPE_COUNTS,  /* 4:20,5:14; or - for none */
	TYPE_YES_NO,
	TYPE_LINE, /* all of a data line, spaces included */
};

/* TYPE_OF_FIELD_SCORE and so on, for checks at compile time. */
enum {
#define FIELD(name, key, type, ...) TYPE_OF_FIELD_##name = (type),
#include "proto/schema.def"
};

/* A set of options has a bit for each. */
typedef uint64_t option_set;
_Static_assert(OPTIONS <= 8 * sizeof(option_set), "option_set has too few bits");

#define OPTION_BIT(option) ((option_set)1 << (option))
#define TAKES(name) OPTION_BIT(OPTION_##name)
#define TAKES_RULE_KEYS (OPTION_BIT(RULE_KEYS) - 1)
#define TAKES_TIER (TAKES(ONLY) | TAKES(COMMON))
#define TAKES_SEARCH (TAKES_RULE_KEYS | TAKES(RULES) | TAKES(DICT) | TAKES(TIME) | TAKES_TIER)
#define TAKES_SELECTION (TAKES(EXCEPT) | TAKES(PREFIX) | TAKES(START) | TAKES(THROUGH))
#define TAKES_NEW_BOARD \
	(TAKES(DICE) | TAKES(SIZE) | TAKES(SHAPE) | TAKES(LETTERS) | TAKES(SEED) | TAKES(WITH) | \
	    TAKES(ONCE) | TAKES(AVOID) | TAKES(TRIES))
#define TAKES_LIST_OPTIONS \
	(TAKES(FORMAT) | TAKES(COLUMN) | TAKES(HEADER) | TAKES(SKIP) | TAKES(ENCODING))
#define MAY_BE_EMPTY TAKES(EXCEPT)

/* What show= adds to a word. */
#define FIELDS_SHOWN FIELD_RANK, FIELD_TIER, FIELD_SPELLING

#define ANY_NUMBER SIZE_MAX

enum { LINE_FIELDS_MAX = 16 };

struct field_schema {
	struct text label; /* as a reply has it: a space, the key and "=" */
	enum field_type type;
	const char *json_key; /* set if another field has this key: in JSON, a key has one type */
};

struct verb_schema {
	const char *name;
	size_t arguments_least, arguments_most;
	option_set options;
	/*
	 * The fields that each kind of line may have, in their order, up to a FIELD_NONE. The first
	 * of a data line is written without its key.
	 */
	enum field data[LINE_FIELDS_MAX], status[LINE_FIELDS_MAX];
	bool reports_rule_keys; /* they follow those in `status` */
	bool lists_strings;     /* in JSON each data line is a string, and not an object */
	bool omits_empty_list;  /* in JSON, as its data lines are asked for */
	const char *json_list;  /* the key of the data lines in JSON */
};

extern const char *const option_names[OPTIONS];
extern const struct verb_schema verb_schemas[VERBS + 1]; /* VERB_UNKNOWN has an empty one */

/* It is in the header so that the label of a known field is a constant. */
static inline const struct field_schema *
field_schema(enum field field)
{
	static const struct field_schema schemas[FIELDS] = {
		[FIELD_NONE] = { { " =", 2 }, .type = TYPE_STRING },
#define ROW(key, of_type, ...) { { " " key "=", sizeof(key) + 1 }, .type = (of_type), __VA_ARGS__ },
#define RULE(name, ...) [FIELD_RULE_##name] = ROW(__VA_ARGS__)
#define FIELD(name, ...) [FIELD_##name] = ROW(__VA_ARGS__)
#include "proto/schema.def"
#undef ROW
	};

	return &schemas[field];
}

static inline struct text
field_key(enum field field)
{
	const struct text label = field_schema(field)->label;

	return (struct text){ label.at + 1, label.length - 2 };
}

static inline enum field
field_of_rule(enum rule rule)
{
	return (enum field)(FIELD_NONE + 1 + rule);
}

enum verb verb_find(struct text name);

/* The option of that set which has the key; or OPTIONS. */
enum option option_find(struct text key, option_set among);

/*
 * What a key means in a reply to that verb; or FIELD_NONE. A key that the verb does not list is
 * looked for among all of the fields, as a later daemon may send it.
 */
enum field field_find(enum verb verb, struct text key);

#endif
